import type { extracting as english } from '../en/extracting.ts'

export const extracting: typeof english = {
  views: { label: 'Nội dung cần giải thích', method: 'Vì sao chọn', headline: 'Tiêu đề gợi ý' },
  graph: {
    heading: 'Đồ thị từ',
    intro:
      'Một từ được điểm nhờ đứng gần các từ quan trọng, nhờ chủ đề khác biệt so với cả bài, và nhờ liên quan tới tiêu đề.',
    label: 'Đồ thị các từ tốt nhất, nối với nhau khi đứng gần nhau',
    caption: 'Đường nối các từ lân cận. Chấm càng lớn, điểm càng cao.',
    parts: ['Từ lân cận', 'Chủ đề', 'Tiêu đề'],
    partsLabel: 'Ba phần đóng góp vào điểm của mỗi từ',
    partsCaption: 'Phần điểm còn lại được chia đều cho mọi từ.',
  },
  clusters: {
    heading: 'Nhóm từ và câu',
    intro:
      'Một từ được điểm theo từ loại, độ lớn của nhóm, và độ gần nghĩa với những câu bám sát chủ đề.',
    clusters: 'Các nhóm từ gần nghĩa',
    clustersCaption: 'Từ in đậm là tâm nhóm. Con số là tỉ lệ từ thuộc nhóm đó.',
    sentences: 'Trọng số của câu',
    heaviest: (shown, total) => `${shown} câu có trọng số cao nhất trong ${total} câu.`,
  },
  frequencies: {
    heading: 'Hay gặp và hiếm',
    intro:
      'Điểm của một từ là số lần nó xuất hiện trong bài nhân với độ hiếm của nó ở các bài khác. Cụm từ được điểm theo các từ của nó.',
    estimated:
      'Không có bài nào khác bằng ngôn ngữ này để đếm, nên từ càng dài được coi là càng hiếm.',
    label: 'Số lần xuất hiện nhân với độ hiếm của từng từ',
    caption: 'Vạch là điểm. Các con số là số lần × độ hiếm.',
  },
  neighbours: {
    heading: 'Từ và các từ lân cận',
    intro:
      'Một từ được điểm nhờ đứng gần nhiều từ cũng có điểm cao. Nghĩa của từ và tiêu đề không được tính đến.',
    label: 'Điểm và số từ lân cận của từng từ',
    caption: 'Vạch là điểm. Con số là số từ khác nhau đứng gần nó.',
  },
  likeness: {
    heading: 'Hai danh sách, một đồ thị',
    intro:
      'KSeL chọn mười từ theo nghĩa, TF-IDF chọn mười từ theo tần suất. Sau đó mỗi từ chuyển điểm cho các từ gần nghĩa với nó, ưu tiên từ hay gặp.',
    graphLabel: 'Đồ thị các từ được chọn, nối với nhau khi gần nghĩa',
    graphCaption: 'Mỗi từ nối với hai từ gần nghĩa nhất. Chấm càng lớn, điểm càng cao.',
    label: 'Điểm của từng từ và danh sách đã chọn nó',
    caption: 'Vạch là điểm, màu cho biết danh sách nào đã chọn từ đó.',
    both: 'Cả hai',
  },
}
