import { expect, it } from 'vitest'
import { detectLanguage } from './language.ts'

it.each([
  ['vi', 'Giá vàng tăng'],
  ['vi', 'Giá vàng'],
  ['vi', 'Bão số 5 vào Thanh Hóa'.normalize('NFD')],
  ['vi', 'MESSI GHI BÀN, INTER MIAMI THẮNG ĐẬM'],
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

it('knows Vietnamese typed without accents', () => {
  const body = 'Gia vang trong nuoc tang manh, nguoi dan xep hang tu sang som de mua.'
  expect(detectLanguage({ body })).toEqual({ language: 'vi', lacksAccents: true })
})
