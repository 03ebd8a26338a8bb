import type { choosing as english } from '../en/choosing.ts'

export const choosing: typeof english = {
  lenses: {
    label: 'Hiện trên bài',
    names: {
      tags: 'Từ khóa',
      titleToContext: 'Trọng tâm',
      contextToTitle: 'Theo từng chữ',
      words: 'Từ loại, tên riêng',
    },
    titleToContext: 'Mức độ cả tiêu đề chú ý đến từng chữ trong bài (title-to-context attention).',
    contextToTitle:
      'Mức độ từng chữ trong bài chú ý đến chữ này của tiêu đề (context-to-title attention).',
    titleWord: 'Chữ trong tiêu đề',
    step: (step, phrase) => `Nơi mô hình nhìn vào ở bước ${step} khi viết “${phrase}”.`,
  },
  headlines: {
    heading: 'Thử một tiêu đề khác',
    intro:
      'Tiêu đề dẫn dắt cách mô hình đọc bài. Hãy đổi tiêu đề và xem từ khóa, mức chú ý thay đổi ra sao.',
    current: 'Tiêu đề hiện tại',
    other: 'Tiêu đề khác',
    untitled: '(không có tiêu đề)',
    placeholder: 'Viết một tiêu đề khác',
    use: 'Dùng tiêu đề này',
    currentTags: 'Từ khóa với tiêu đề hiện tại',
    otherTags: 'Từ khóa với tiêu đề khác',
    gained: 'mới',
    lost: 'bị bỏ',
    stripsLabel: 'Mức chú ý dọc theo bài với từng tiêu đề',
    stripsCaption: 'Những chỗ mỗi tiêu đề chú ý, từ chữ đầu tiên bên dưới nó đến cuối bài.',
    moversLabel: 'Những từ có mức chú ý thay đổi nhiều nhất',
    empty: 'Hãy viết tiêu đề thứ hai, từ khóa của nó sẽ hiện ở đây.',
    moversCaption: 'Những từ thay đổi nhiều nhất, cộng qua mọi lần xuất hiện.',
  },
  methods: {
    heading: 'So sánh các phương pháp',
    intro:
      'Mọi phương pháp trên cùng một bài. Dán các từ khóa đã đăng thật để chấm điểm từng danh sách.',
    published: 'Từ khóa đã đăng',
    publishedHint: 'Cách nhau bằng dấu phẩy, chấm phẩy hoặc xuống dòng',
    readAs: 'Các từ khóa đã đăng, như máy đọc được',
    hit: '✓ trùng',
    precision: 'Độ chính xác',
    recall: 'Độ phủ',
    f1: 'F1',
    list: {
      auto: { name: 'Keylens', about: 'Phương pháp tốt nhất hiện có, dùng ở trang biên tập.' },
      generator: { name: 'Bộ sinh', about: 'Riêng mạng sinh từ khóa theo tiêu đề.' },
      'title-rank': {
        name: 'Xếp hạng theo tiêu đề',
        about: 'TextRank có tính thêm chủ đề và tiêu đề.',
      },
      ksel: {
        name: 'KSeL',
        about: 'Cho hội thoại: những từ gần nghĩa với các câu bám sát chủ đề.',
      },
      gksel: { name: 'GKSeL', about: 'Cho hội thoại: kết hợp KSeL và TF-IDF trong một đồ thị.' },
      tfidf: { name: 'TF-IDF', about: 'Cụm từ gặp nhiều ở bài này mà hiếm ở nơi khác.' },
      textrank: { name: 'TextRank', about: 'Những từ ở trung tâm đồ thị các từ lân cận.' },
    },
  },
  relatedness: {
    lens: 'Mức liên quan của từng từ với tiêu đề.',
  },
  headline: {
    heading: 'Tiêu đề gợi ý',
    writing: 'Đang viết tiêu đề…',
    none: 'Không viết được tiêu đề từ văn bản này.',
    withheld: (clause) =>
      `Không gợi ý tiêu đề, vì thiếu ý “${clause}” thì tiêu đề có thể gây hiểu lầm.`,
    use: 'Dùng làm tiêu đề',
    how: 'Xem cách viết',
    intro:
      'Viết từ phần mở đầu của bài. Mỗi từ được chép từ bài hoặc sinh từ vốn từ của mô hình. Hãy đối chiếu với nội dung bài.',
    words: 'Các từ của tiêu đề gợi ý',
    senses: 'Những từ nhiều nghĩa',
    sensesIntro: 'Nghĩa mà mô hình chọn đứng đầu, mô tả bằng các nghĩa vị của HowNet.',
    allSenses: (count) => `Xem cả ${count} từ`,
  },
}
