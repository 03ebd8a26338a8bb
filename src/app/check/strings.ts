// What the headline check says, in each language of the interface.

import { usePreferences, type InterfaceLanguage } from '../shell/preferences.ts'

const en = {
  heading: 'Headline check',
  fits: {
    close: 'Close to the story',
    loose: 'Loosely tied to the story',
    far: 'Far from the story',
  },
  fit: (share: string) => `Fit ${share}`,
  unsupported: 'Not found in the story:',
  missing: 'Leaves out:',
  words: 'Words of the headline',
  pick: 'Pick a word to see the sentence behind it.',
  found: (word: string) => `Best support for “${word}”`,
  closest: (word: string) => `“${word}” was not found. The closest sentence`,
  show: 'Show in the article',
  caveat: 'This compares the headline with the story. It cannot tell whether either is true.',
}

const vi: typeof en = {
  heading: 'Kiểm tra tiêu đề',
  fits: { close: 'Sát với bài', loose: 'Chưa sát với bài', far: 'Xa nội dung bài' },
  fit: (share) => `Độ khớp ${share}`,
  unsupported: 'Không thấy trong bài:',
  missing: 'Chưa nhắc đến:',
  words: 'Các từ của tiêu đề',
  pick: 'Chọn một từ để xem câu làm căn cứ.',
  found: (word) => `Căn cứ rõ nhất cho “${word}”`,
  closest: (word) => `Không thấy “${word}”. Câu gần nhất`,
  show: 'Xem trong bài',
  caveat: 'Mục này chỉ đối chiếu tiêu đề với bài, không xác nhận thông tin là đúng.',
}

const zh: typeof en = {
  heading: '标题核对',
  fits: { close: '贴近正文', loose: '与正文联系不紧', far: '偏离正文' },
  fit: (share) => `契合度 ${share}`,
  unsupported: '正文中未找到：',
  missing: '标题未提及：',
  words: '标题中的词语',
  pick: '选择一个词，查看它依据的句子。',
  found: (word) => `“${word}”的最佳依据`,
  closest: (word) => `未找到“${word}”。最接近的句子`,
  show: '在正文中查看',
  caveat: '这里只对照标题与正文，不能判断内容是否属实。',
}

const STRINGS: Record<InterfaceLanguage, typeof en> = { en, vi, zh }

export function useStrings(): typeof en {
  return usePreferences(({ ui }) => STRINGS[ui])
}
