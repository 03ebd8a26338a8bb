import type { profile as english } from '../en/profile.ts'

export const profile: typeof english = {
  known: 'từ khóa của tòa soạn',
  new: 'mới',
  unlisted: 'Không có trong danh mục nên bị bỏ qua',
  search: (count) => `Tìm trong ${count} mục`,
  notSaved:
    'Các thay đổi trong hồ sơ tòa soạn chưa được lưu: bộ nhớ của trình duyệt bị chặn hoặc đã đầy. Hãy xuất hồ sơ trước khi đóng thẻ.',
  notOpened: 'Không mở được hồ sơ tòa soạn đã lưu, nên hồ sơ chưa được áp dụng.',
  notices: {
    'empty-vocabulary':
      'Hồ sơ chỉ cho phép từ khóa trong danh mục, nhưng danh mục đang trống. Mọi từ khóa vẫn được đề xuất cho đến khi bạn thêm vào danh mục.',
    'none-listed':
      'Hồ sơ chỉ đề xuất từ khóa trong danh mục, và bài này không có từ khóa nào trong đó.',
    'other-pack':
      'Hồ sơ được học với phiên bản mô hình khác. Từ khóa và quy tắc vẫn được áp dụng; hãy học lại từ kho bài để có thứ hạng tốt nhất.',
  },
  archive: {
    heading: 'Dạy từ khóa của tòa soạn',
    intro:
      'Thả vào đây các bài đã gắn từ khóa. Keylens học từ khóa, cách viết và cách dùng của tòa soạn, ngay trên máy này.',
    choose: 'Thả kho bài vào đây, hoặc chọn tệp',
    chooseAnother: 'Thêm kho bài khác',
    hint: 'Bảng cần có các cột như “tiêu đề”, “nội dung” và “từ khóa”. Có thể bắt đầu với vài trăm bài gần đây.',
    stages: {
      opening: 'Đang mở tệp',
      reading: 'Bước 1/2: đọc từ khóa của tòa soạn',
      tagging: 'Bước 2/2: đối chiếu với từ khóa của Keylens',
    },
    learned: (tags, articles, language) => `${tags} từ khóa, học từ ${articles} bài (${language})`,
    scores: { before: 'Trước', after: 'Sau' },
    trial: (articles) =>
      `Mức khớp giữa năm từ khóa đầu và từ khóa của biên tập viên (F1@5, thang 100), trên ${articles} bài. Mỗi bài được tách khỏi phần dữ liệu học khi chấm điểm.`,
    noGain:
      'Điều chỉnh thứ hạng không cải thiện kết quả nên thứ hạng được giữ nguyên. Cách viết của tòa soạn vẫn được áp dụng.',
    leftOut: (count) =>
      `Bỏ qua ${count} bài không có từ khóa, khác ngôn ngữ, quá dài hoặc đã học rồi.`,
    list: 'Các kho bài đã học',
    unnamed: 'Kho bài trước đây',
    added: (count, examples) => `Thêm ${count} từ khóa mới (${examples})`,
    tooSmall: 'Quá ít bài để đo. Từ khóa và cách viết vẫn được áp dụng.',
    otherPack:
      'Được học với phiên bản mô hình khác. Từ khóa vẫn được áp dụng; hãy thả lại kho bài này để có thứ hạng tốt nhất.',
    confirmRemove:
      'Những gì học từ kho bài này sẽ bị xóa. Quy tắc và các kho bài khác được giữ nguyên.',
  },
  duplicates: {
    heading: 'Từ khóa có thể trùng',
    intro:
      'Mỗi cặp có thể chỉ cùng một đối tượng. Bấm vào từ khóa muốn giữ, từ còn lại sẽ thành tên gọi khác của nó.',
    keep: (tag, alias) => `Giữ “${tag}”, với tên gọi khác là “${alias}”`,
    more: (count) => `Xem thêm (còn ${count})`,
  },
  vocabulary: {
    heading: 'Danh mục từ khóa',
    intro:
      'Những từ khóa luôn viết theo một cách. Mỗi dòng một từ khóa, các tên gọi khác ghi sau dấu “=”. Để nhận lại mã trong CMS cùng từ khóa, thêm “[id: 42]”.',
    label: 'Từ khóa cho danh mục',
    example: 'TP.HCM = Sài Gòn, Thành phố Hồ Chí Minh',
    add: 'Thêm vào danh mục',
    listedOnly: 'Chỉ đề xuất từ khóa có trong danh mục',
  },
  blocklist: {
    heading: 'Danh sách chặn',
    intro:
      'Những từ khóa không bao giờ được đề xuất, dưới bất kỳ tên gọi nào. Ngăn cách bằng dấu phẩy hoặc xuống dòng; từ khóa có dấu phẩy thì đặt trong ngoặc kép.',
    label: 'Từ khóa cần chặn',
    example: 'tin nóng',
    add: 'Chặn',
  },
  file: {
    heading: 'Chia sẻ hồ sơ',
    intro:
      'Một tệp chứa tất cả những mục trên cùng các từ khóa bạn đã chọn hoặc loại khi biên tập, không chứa nội dung bài. Tệp này cũng dùng được ở dòng lệnh.',
    mayBeCleared: 'Trình duyệt có thể xóa dữ liệu đã lưu, kể cả hồ sơ này. Hãy xuất một bản sao.',
    export: 'Xuất hồ sơ',
    import: 'Nhập hồ sơ',
    remove: 'Xóa hồ sơ',
    decided: (count) => `Đã ghi nhận lựa chọn của bạn cho ${count} từ khóa.`,
    confirmReplace:
      'Tệp này sẽ thay thế hồ sơ trên máy. Hãy xuất hồ sơ hiện tại trước nếu còn cần.',
    confirmRemove: 'Không thể hoàn tác. Hãy xuất hồ sơ trước nếu còn cần.',
    unreadable:
      'Hồ sơ đã lưu bị hỏng hoặc thuộc phiên bản Keylens mới hơn. Hồ sơ được giữ nguyên, và mọi thay đổi chưa được lưu cho đến khi bạn xóa nó.',
    replace: 'Thay thế',
    discard: 'Xóa hẳn',
    keep: 'Giữ lại',
    download: 'Tải xuống',
  },
}
