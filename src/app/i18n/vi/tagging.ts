import { LIMITS } from '../../../engine/api.ts'
import type { tagging as english } from '../en/tagging.ts'

const PROBLEMS = {
  'unsupported-format':
    'Keylens không đọc được loại tệp này. Hãy lưu thành .docx, .xlsx hoặc .txt.',
  'too-large': 'Tệp vượt quá giới hạn. Hãy chia nhỏ tệp.',
  'not-utf8': 'Tệp không dùng bảng mã UTF-8. Hãy lưu lại bằng UTF-8.',
  damaged: 'Tệp bị hỏng. Hãy lưu hoặc xuất lại tệp.',
  'no-articles': 'Tệp không có bài nào.',
  'unclear-columns':
    'Không rõ cột nào chứa bài viết. Hãy chọn cột, hoặc đặt tên cột là “Tiêu đề” và “Nội dung”.',
  'bad-row': 'Không đọc được dòng này.',
}

const missingPack = (language: string): string =>
  `Máy này chưa có gói ${language} và không tải được gói đó. Hãy kết nối mạng rồi thử lại: gói sẽ được lưu để dùng ngoại tuyến.`

export const tagging: typeof english = {
  pages: {
    desk: 'Biên tập',
    attention: 'Mức chú ý',
    compare: 'So sánh',
    tour: 'Nguyên lý',
    batch: 'Nhiều bài',
    newsroom: 'Tòa soạn',
    device: 'Thiết bị',
  },
  backends: { webgpu: 'WebGPU', wasm: 'wasm' },
  shell: {
    interfaceLanguage: 'Ngôn ngữ giao diện',
    theme: { light: 'Giao diện sáng', dark: 'Giao diện tối' },
    starting: 'Đang khởi động…',
    stopped: 'Chưa chạy',
    runningOn: (backend) => `Chạy trên máy này bằng ${backend}`,
    offlineReady: 'dùng được ngoại tuyến',
    updateReady: 'Đã có phiên bản Keylens mới.',
    update: 'Cập nhật',
    hide: 'Ẩn',
    notSaved: 'bài chưa được lưu',
    viewFailed: 'Không tải được phần này. Hãy kiểm tra kết nối rồi tải lại trang.',
    reload: 'Tải lại',
  },
  saving: {
    denied:
      'Bài của bạn không được lưu vì bộ nhớ trình duyệt bị chặn hoặc đã đầy. Hãy xóa bớt bài cũ, hoặc xuất từ khóa trước khi đóng thẻ.',
    unreadable:
      'Một bài đã lưu bị hỏng hoặc thuộc phiên bản Keylens mới hơn. Bài đó được giữ nguyên.',
    discard: 'Xóa bài đó',
  },
  stories: {
    heading: 'Bài gần đây',
    none: 'Những bài bạn đã làm được lưu ở đây, trên máy này.',
    kept: (count) => `Máy này giữ ${count} bài gần nhất.`,
    tags: (count) => `${count} từ khóa`,
    delete: (name) => `Xóa “${name}”`,
  },
  analysis: {
    prompt: 'Dán hoặc viết một bài, từ khóa sẽ hiện ở đây.',
    reading: 'Đang đọc…',
    downloading: (language) => `Đang tải mô hình ${language}`,
    retry: 'Thử lại',
    notices: {
      'no-model':
        'Keylens chưa có mô hình cho ngôn ngữ này, nên các cụm từ chỉ được chọn theo thống kê.',
      'no-accents':
        'Có vẻ đây là tiếng Việt không dấu, nên các cụm từ chỉ được chọn theo thống kê.',
    },
  },
  faults: {
    'title-too-long': `Tiêu đề vượt giới hạn ${LIMITS.title} ký tự. Hãy rút ngắn để lấy từ khóa.`,
    'article-too-long': `Bài vượt giới hạn ${LIMITS.article.toLocaleString('vi')} ký tự. Hãy rút ngắn hoặc chia thành nhiều phần.`,
    'invalid-input': 'Không đọc được nội dung này như một bài viết.',
    'unsupported-language': 'Keylens chỉ gợi ý tiêu đề cho văn bản tiếng Trung.',
    'model-missing': 'Không tải được mô hình cho ngôn ngữ này. Hãy kiểm tra kết nối rồi thử lại.',
    'model-missing-vi': missingPack('tiếng Việt'),
    'model-missing-en': missingPack('tiếng Anh'),
    'model-missing-zh': missingPack('tiếng Trung'),
    'model-corrupt': 'Tệp mô hình bị hỏng nên không được dùng. Hãy thử lại để tải bản mới.',
    'model-too-new': 'Mô hình mới hơn trang này. Hãy tải lại để cập nhật Keylens.',
    'model-too-old': 'Mô hình cũ hơn trang này. Hãy nhờ người huấn luyện cập nhật nó.',
    'no-tagged-articles':
      'Không có bài nào có cả nội dung lẫn từ khóa. Hãy đặt từ khóa vào cột “từ khóa”.',
    'profile-damaged': 'Tệp bị hỏng hoặc không phải hồ sơ Keylens. Chưa có gì thay đổi.',
    'profile-too-new':
      'Hồ sơ thuộc phiên bản Keylens mới hơn. Hãy tải lại trang để cập nhật rồi mở lại. Chưa có gì thay đổi.',
    'insecure-address':
      'Không thể kiểm tra mô hình ở địa chỉ này. Hãy mở Keylens qua HTTPS hoặc localhost.',
    'engine-failed': 'Quá trình phân tích dừng đột ngột. Bài và từ khóa của bạn vẫn còn nguyên.',
  },
  desk: { text: 'Bài viết', tags: 'Từ khóa', why: 'Vì sao' },
  editor: {
    fields: { title: 'Tiêu đề', lead: 'Sapo', body: 'Nội dung' },
    placeholders: {
      title: 'Tiêu đề',
      lead: 'Sapo (không bắt buộc)',
      body: 'Dán hoặc viết bài vào đây. Nội dung không rời khỏi máy của bạn.',
    },
    sample: 'Bài mẫu',
    sampleHint: 'Viết riêng cho Keylens. Sự kiện và số liệu là hư cấu.',
    samples: 'Chọn bài mẫu',
    newArticle: 'Bài mới',
    language: 'Ngôn ngữ của bài',
    detect: 'Tự nhận diện ngôn ngữ',
    detected: (language) => `${language} (tự nhận diện)`,
    tagSelection: (text) => `Thêm từ khóa “${text}”`,
    replaced: 'Đây là bài mới. Bài trước nằm trong Bài gần đây.',
    sameStory: 'Vẫn là bài trước',
    tidied: {
      moved: 'Bài đã được chuyển xuống phần nội dung.',
      headline: 'Dòng đầu đã được đưa lên làm tiêu đề.',
      markdown: 'Markdown đã được chuyển thành văn bản thường.',
    },
    keepTidying: 'Giữ như vậy',
    undoTidying: 'Trả lại như cũ',
  },
  tags: {
    headings: { present: 'Có trong bài', absent: 'Gợi ý thêm' },
    lists: { present: 'Từ khóa có trong bài', absent: 'Từ khóa không có trong bài' },
    section: 'Chuyên mục',
    suggestedSection: (name) => `${name} (gợi ý)`,
    noSection: 'Chưa có',
    types: {
      topic: 'chủ đề',
      person: 'nhân vật',
      place: 'địa danh',
      organisation: 'tổ chức',
      event: 'sự kiện',
      product: 'sản phẩm',
    },
    suggested: 'gợi ý',
    none: 'Không có cụm nào đáng đề xuất.',
    accept: (text) => `Chọn “${text}”`,
    reject: (text) => `Loại “${text}”`,
    remove: (text) => `Bỏ “${text}”`,
    found: (present, absent) => `Từ khóa: ${present} có trong bài, ${absent} gợi ý thêm.`,
    acceptBest: 'Chọn các cụm tốt nhất',
    method: 'Phương pháp',
    runnerUp: 'dự bị',
    onlyExtracts: 'Phương pháp này chỉ chọn cụm từ có trong bài.',
    restore: (count) => `Khôi phục ${count} từ khóa đã loại`,
    more: 'Xem thêm ứng viên yếu hơn',
    fewer: 'Chỉ xem những cụm tốt nhất',
    keys: '↑ ↓ chuyển từ khóa, ← → chọn nút, Space để nhận, Delete để bỏ.',
    whyHint: 'Vì sao có từ khóa này?',
    yours: 'Từ khóa của bạn',
    noneAccepted:
      'Đánh dấu những từ khóa cần giữ. Khi chưa chọn, các cụm tốt nhất sẽ được sao chép hoặc xuất, trừ các cụm dự bị màu xám.',
    undo: 'Hoàn tác',
    redo: 'Làm lại',
    addLabel: 'Thêm từ khóa',
    add: 'Thêm',
    willAdd: (tags) => `${tags.length} từ khóa: ${tags.join(' · ')}`,
    addAsOne: 'Thêm thành một từ khóa',
    repeated: (text) => `Bạn đã có “${text}”.`,
    blocked: 'Tòa soạn đã chặn nên không được xuất',
    editHint: 'Bấm để sửa. Kéo, hoặc nhấn Shift và phím mũi tên, để đổi chỗ.',
    wording: 'Cách viết',
    type: 'Loại',
    moveEarlier: 'Đưa lên trước',
    moveLater: 'Đưa ra sau',
    save: 'Lưu',
  },
  exports: {
    copy: 'Sao chép',
    save: 'Xuất tệp',
    copied: 'Đã chép',
    copyDenied: 'Trình duyệt không cho sao chép. Hãy dùng Xuất tệp.',
    leftOut: {
      hashtags: (tags) => `Đã bỏ qua vì hashtag sẽ làm sai nghĩa: ${tags.join(' · ')}`,
      meta: (tags) =>
        `Chỉ có trong article:tag, vì keywords không chứa được dấu phẩy: ${tags.join(' · ')}`,
    },
    formats: {
      list: 'Cách nhau bằng dấu phẩy',
      hashtags: 'Hashtag',
      json: 'JSON',
      csv: 'CSV',
      meta: 'Thẻ meta HTML',
      jsonld: 'schema.org JSON-LD',
      ninjs: 'IPTC ninjs',
    },
  },
  batch: {
    heading: 'Gắn từ khóa cho nhiều bài',
    intro:
      'Thả các tài liệu, hoặc một bảng hàng nghìn bài. Tất cả được đọc và xử lý ngay trên máy này.',
    choose: 'Thả tệp vào đây, hoặc bấm để chọn',
    columnsHint:
      'Nếu bảng không có cột như “Tiêu đề” hoặc “Nội dung”, bạn sẽ tự chọn cột. Mọi cột được giữ nguyên khi xuất. Mỗi tệp tối đa 100 MB.',
    progress: 'Tiến độ',
    reading: 'Đang đọc tệp…',
    tally: (tagged, total) => `Đã xong ${tagged} trên ${total}`,
    failures: (count) => `${count} lỗi`,
    timeLeft: (time) => `còn khoảng ${time}`,
    stopped: (summary) => `Đã dừng: ${summary}`,
    unread: (count) => `Còn ${count} tệp chưa đọc xong. Chọn Làm nốt phần còn lại để tiếp tục.`,
    notSaved:
      'Bảng này không được lưu vì bộ nhớ trình duyệt bị chặn hoặc đã đầy. Hãy xuất bảng trước khi đóng thẻ.',
    place: (file, number) => `${file}, dòng ${number}`,
    back: 'Trở lại bảng',
    cancel: 'Hủy',
    resume: 'Làm nốt phần còn lại',
    clear: 'Xóa bảng',
    confirmClear: 'Xóa bảng cũng xóa phần bạn đã duyệt cho các dòng. Vẫn xóa?',
    search: 'Tìm tiêu đề, chuyên mục, từ khóa',
    failedOnly: 'Chỉ dòng lỗi',
    columns: ['Nguồn', 'Tiêu đề', 'Chuyên mục', 'Từ khóa'],
    row: (number) => `dòng ${number}`,
    open: 'Mở để biên tập',
    reviewed: 'Đã duyệt',
    notTagged: 'Chưa xử lý.',
    exporting: 'Đang xuất…',
    oneSheet: 'Excel: mọi dòng trong một trang tính',
    notExported: (detail) => `Không ghi được tệp Excel. (${detail})`,
    chooser: {
      question: (table) => `Những cột nào của ${table} chứa bài viết?`,
      title: 'Cột tiêu đề',
      body: 'Cột nội dung',
      tags: 'Cột từ khóa',
      none: 'Không có',
      read: 'Dùng các cột này',
    },
    problem: (code, detail) => `${PROBLEMS[code]} (${detail})`,
  },
  packs: {
    heading: 'Làm việc ngoại tuyến',
    intro:
      'Mỗi ngôn ngữ được lưu lại ngay lần đầu bạn dùng. Hãy lưu các ngôn ngữ khác trước khi mất mạng.',
    columns: ['Gói ngôn ngữ', 'Dung lượng', 'Trên máy này'],
    states: {
      absent: 'Chưa lưu',
      storing: 'Đang lưu…',
      stored: 'Đã lưu',
      failed: 'Không lưu được',
    },
    store: 'Lưu',
    remove: 'Gỡ',
    appStored:
      'Ứng dụng đã được lưu. Để mở trong cửa sổ riêng, hãy chọn Cài đặt trong menu trình duyệt.',
    appNotStored:
      'Ứng dụng chưa được lưu. Việc này cần địa chỉ HTTPS và trình duyệt cho phép lưu trữ.',
  },
  persistence: {
    heading: 'Giữ lại công việc của bạn',
    intro:
      'Trình duyệt có thể xóa dữ liệu của trang khi ổ đĩa đầy; Safari xóa sau bảy ngày không truy cập. Keylens đề nghị trình duyệt giữ lại.',
    asking: 'Đang chờ trình duyệt trả lời…',
    granted: 'Trình duyệt đã đồng ý giữ các bài, hồ sơ và gói ngôn ngữ của bạn.',
    refused:
      'Trình duyệt chưa đồng ý giữ các bài, hồ sơ và gói ngôn ngữ của bạn. Hãy xuất những gì không thể để mất. Cài đặt Keylens thường giúp được chấp thuận.',
    exportStories: 'Xuất các bài',
  },
  speed: {
    heading: 'Tốc độ trên máy này',
    intro:
      'Đo thời gian xử lý các bài mẫu trên từng nền tính toán, từ văn bản đến từ khóa và mức chú ý, khi mô hình đã tải xong.',
    columns: ['Nền tính toán', 'Trung vị', 'Chậm nhất', 'Số lần'],
    measure: 'Đo trên máy này',
    measuring: 'Đang đo…',
    notMeasured: 'Chưa đo',
    unavailable: 'Trình duyệt này không hỗ trợ',
    adapter: (name) => `Bộ điều hợp WebGPU: ${name}.`,
    choice: {
      heading: 'Mô hình chạy bằng gì',
      intro:
        'Khi bạn tạm nghỉ, Keylens đo tốc độ của chip đồ họa (WebGPU) và bộ xử lý (wasm), rồi dùng bên nhanh hơn.',
      single: (winner, webgpu, wasm) =>
        `Từng bài chạy bằng ${winner}: mô hình mất ${webgpu} với WebGPU và ${wasm} với wasm.`,
      batch: (winner, webgpu, wasm) =>
        `Hàng loạt chạy bằng ${winner}: mỗi bài mất ${webgpu} với WebGPU và ${wasm} với wasm.`,
      pending: 'Hiện đang dùng wasm. Cả hai sẽ được đo ở lần nghỉ đầu tiên sau khi xử lý một bài.',
      asked: (backend) => `Địa chỉ của trang này yêu cầu ${backend}, nên Keylens không đo.`,
      noGpu: 'Đang dùng wasm, vì trình duyệt này không có WebGPU.',
      software:
        'Đang dùng wasm, vì WebGPU ở đây chỉ là bản giả lập. Thời gian của nó không phản ánh GPU thật.',
      failed: 'Đang dùng wasm, vì WebGPU không vượt qua bài kiểm tra trên máy này.',
    },
  },
  privacy: {
    heading: 'Nội dung của bạn',
    intro:
      'Các bài, từ khóa và bảng nhiều bài chỉ được lưu trong trình duyệt này. Đã xóa thì không thể hoàn tác. Hồ sơ tòa soạn được xóa ở trang Tòa soạn.',
    erase: 'Xóa các bài và từ khóa',
    erased: 'Đã xóa.',
  },
}
