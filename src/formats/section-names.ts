// The sections by the short names that a news site gives them.

import type { SectionId } from '../text/standard.ts'

type Names = Record<SectionId, string>

const ENGLISH: Names = {
  arts: 'Arts and culture',
  crime: 'Crime and justice',
  disaster: 'Disasters',
  economy: 'Economy',
  education: 'Education',
  environment: 'Environment',
  health: 'Health',
  'human-interest': 'Human interest',
  labour: 'Labour',
  lifestyle: 'Lifestyle',
  politics: 'Politics',
  religion: 'Religion',
  science: 'Science and tech',
  society: 'Society',
  sport: 'Sport',
  conflict: 'War and conflict',
  weather: 'Weather',
}

const VIETNAMESE: Names = {
  arts: 'Văn hóa, giải trí',
  crime: 'Pháp luật',
  disaster: 'Thiên tai, tai nạn',
  economy: 'Kinh tế',
  education: 'Giáo dục',
  environment: 'Môi trường',
  health: 'Sức khỏe',
  'human-interest': 'Chuyện đời thường',
  labour: 'Lao động, việc làm',
  lifestyle: 'Đời sống',
  politics: 'Chính trị',
  religion: 'Tôn giáo',
  science: 'Khoa học, công nghệ',
  society: 'Xã hội',
  sport: 'Thể thao',
  conflict: 'Chiến tranh, xung đột',
  weather: 'Thời tiết',
}

const CHINESE: Names = {
  arts: '文化娱乐',
  crime: '法治',
  disaster: '灾害事故',
  economy: '财经',
  education: '教育',
  environment: '环境',
  health: '健康',
  'human-interest': '人情趣闻',
  labour: '劳动就业',
  lifestyle: '生活休闲',
  politics: '政治',
  religion: '宗教',
  science: '科技',
  society: '社会',
  sport: '体育',
  conflict: '战争冲突',
  weather: '天气',
}

const NAMES: Partial<Record<string, Names>> = { vi: VIETNAMESE, zh: CHINESE }

/** In English, for a language that has no names here. */
export function sectionName(id: SectionId, language: string): string {
  return (NAMES[language] ?? ENGLISH)[id]
}
