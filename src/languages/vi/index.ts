// Vietnamese. A token is a syllable, and the tagger joins syllables into words.

import { wordClasses, type PackedLanguage } from '../language.ts'
import { recognise } from './recognise.ts'

export const vietnamese: PackedLanguage = {
  code: 'vi',
  parts: ['tagger', 'generator', 'ranker', 'extractors'],
  recognise,
  stem: String,
  space: ' ',
  // VLSP's tag set.
  wordClasses: wordClasses({ noun: 'N Np Ny FW', verb: 'V Vy', adjective: 'A' }),
  stopWords: `trong một người ông bà anh chị em tôi họ ta chúng mình này ấy kia đây nào sao ai về đến
    tới còn hay hoặc tuy nhiên hơn nhất khá vài hai ba năm tháng ngày giờ lần khoảng gần ngoài giữa
    biết nói làm thấy đi ở bằng nhằm khiến ảnh xem thêm hôm nay hiện`,
  // Without accents, vâng is also vàng, and năm is nam.
  bare: { sparedWhenBare: 'vang nam hai ho noi tai dieu tu do bang chi'.split(' ') },
  honorifics: `ông, bà, anh, chị, em, cô, chú, cụ, bé, thầy, hlv, huấn luyện viên, cầu thủ, tiền đạo,
    tiền vệ, hậu vệ, thủ môn, tay vợt, ca sĩ, diễn viên, nghệ sĩ, nhạc sĩ, đạo diễn, hoa hậu, á hậu, mc,
    nsnd, nsưt, tổng thống, thủ tướng, phó thủ tướng, chủ tịch, chủ tịch nước, chủ tịch quốc hội,
    tổng bí thư, bí thư, bộ trưởng, thứ trưởng, ngoại trưởng, tướng, đại tướng, đại tá, giám đốc, ceo,
    tỷ phú, gs, pgs, ts, giáo sư, tiến sĩ, bác sĩ, luật sư, bị cáo, bị can`,
  furniture: {
    labels:
      '[aả]nh(?:minhhoạ)?|photo|video|clip|đồhoạ|ngu[oồ]n|tácgiả|xemth[eê]m|đọcthêm|(?:tin|bài)liênquan',
    buttons: 'chiasẻ|share',
    bylines: ['theo'],
    credits: /^\([^)]{2,20}\)-|\((?:ảnh|nguồn):[^)]*\)/gu,
  },
}
