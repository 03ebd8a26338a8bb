import type { attention as english } from '../en/attention.ts'

export const attention: typeof english = {
  heading: 'Bài viết và tiêu đề gặp nhau ở đâu',
  open: 'Xem toàn bài',
  label: 'Bản đồ mức chú ý giữa tiêu đề và bài viết',
  directions: {
    toTitle: {
      name: 'Bài → tiêu đề',
      text: 'Màu cho biết mỗi phần của bài nói đến từ nào trong tiêu đề. Cột nhạt màu là từ mà bài hầu như không nhắc tới.',
      key: 'Độ mạnh của liên hệ',
    },
    fromTitle: {
      name: 'Tiêu đề → bài',
      text: 'Các vạch cho biết tiêu đề chú ý đến phần nào của bài. Mô hình dựa vào những phần này khi viết từ khóa.',
    },
  },
  zoom: 'Mức phóng',
  story: 'Toàn bài',
  levels: { passages: 'Đoạn', sentences: 'Câu', words: 'Từ', tokens: 'Chữ' },
  hints: {
    passages: 'Chọn một đoạn để xem từng câu.',
    sentences: 'Chọn một câu để xem từng từ.',
    words: 'Chọn một từ để xem từng chữ như mô hình đọc.',
    tokens: 'Chữ (token) là đơn vị mà mô hình đọc.',
  },
  whole: (count) => `${count} câu`,
  position: {
    passage: (number, total) => `Đoạn ${number} trong ${total}`,
    sentence: (number, total) => `Câu ${number} trong ${total}`,
  },
  stop: '.',
  previous: 'Trước',
  next: 'Sau',
  pooling: {
    passages:
      'Mỗi đường mảnh là một câu, tô theo từ liên hệ mạnh nhất với từ đó của tiêu đề. Mỗi vạch là tổng trên các chữ của đoạn, và phần mở đầu vốn được ưu tiên. Câu được trích chứa từ được chú ý nhất của đoạn.',
    sentences:
      'Mỗi ô là từ trong câu liên hệ mạnh nhất với từ đó của tiêu đề, mỗi vạch là tổng trên các chữ của câu. Dấu câu và từ nối được lược đi.',
    words:
      'Mỗi ô được cộng trên các chữ của từ ở tiêu đề và lấy trung bình trên các chữ của từ trong bài. Mỗi vạch là tổng trên các chữ của từ.',
    tokens: 'Không gộp gì cả: đây là số của chính mô hình, và mỗi hàng ô có tổng bằng 1.',
  },
  ownShare: (share) => `Trong 100% của các vạch, ${share} rơi vào chính tiêu đề.`,
  fromTitle: {
    passage: (numbers) => `Tiêu đề chú ý đến các câu ${numbers}`,
    sentence: (number) => `Tiêu đề chú ý đến câu ${number}`,
  },
  noStory: 'Chưa có nội dung nào khác để đối chiếu. Hãy thêm bài ở trang Biên tập.',
  caution:
    'Mức chú ý cho biết mô hình nhìn vào đâu, không cho biết tiêu đề hay từ khóa là đúng: một ô nổi bật có thể chỉ là từ cùng loại, chẳng hạn một con số khác.',
}
