import { expect, it } from 'vitest'
import { detectLanguage } from './detect.ts'

it.each([
  ['vi', 'Giá vàng tăng'],
  ['vi', 'Giá vàng'],
  ['vi', 'Bão số 5 vào Thanh Hóa'.normalize('NFD')],
  ['vi', 'MESSI GHI BÀN, INTER MIAMI THẮNG ĐẬM'],
  ['vi', 'bão'],
  ['vi', 'Cà phê'],
  ['vi', 'Giá iPhone 15'],
  ['en', 'inflation'],
  ['en', 'Bitcoin'],
  ['en', 'The cat'],
  ['zh', '火山'],
  ['zh', 'OpenAI 发布 ChatGPT'],
  ['zh', '台積電赴 Arizona 設廠'],
  ['ja', '東京で桜が咲きました'],
  ['en', 'Storm closes ports'],
  ['en', 'Central bank raises interest rates again'],
  [
    'en',
    'Da Nang expects more visitors after the council of Đà Nẵng approved a new terminal for cruise ships.',
  ],
  ['zh', '央行宣布下调存款准备金率'],
  [
    'fr',
    'Le prix du blé a fortement augmenté cette semaine après une récolte décevante dans le nord du pays.',
  ],
  [
    'es',
    'El precio del trigo subió con fuerza esta semana tras una cosecha decepcionante en el norte del país.',
  ],
  [
    'de',
    'Der Weizenpreis ist in dieser Woche nach einer schlechten Ernte im Norden des Landes stark gestiegen.',
  ],
  ['th', 'ราคาข้าวปรับตัวสูงขึ้นในสัปดาห์นี้'],
  ['und', ' ... 123 '],
])('says %s for "%s"', (language, title) => {
  expect(detectLanguage({ title })).toEqual({ language, lacksAccents: false })
})

it.each(['Gia vang trong nuoc tang manh, nguoi dan xep hang tu sang som de mua.', 'gia vang'])(
  'knows Vietnamese without accents in "%s"',
  (body) => {
    expect(detectLanguage({ body })).toEqual({ language: 'vi', lacksAccents: true })
  },
)
