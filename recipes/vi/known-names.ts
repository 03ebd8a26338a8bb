// Model-written examples for the tagger's gazetteer.

import { list, type KnownNames } from '../../src/training/tagger/known-names.ts'

export const knownNames: KnownNames = {
  PER: list(`Donald Trump, Joe Biden, Vladimir Putin, Tập Cận Bình, Kim Jong-un, Macron, Merkel, Erdogan,
    Netanyahu, Elon Musk, Tim Cook, Bill Gates, Lionel Messi, Cristiano Ronaldo, Neymar, Mbappe, Rooney,
    Benzema, Salah, Guardiola, Klopp, Zidane, Wenger, Murray, Tiger Woods, Park Hang-seo, Công Phượng,
    Quang Hải, Taylor Swift, Brad Pitt, Angelina Jolie, Justin Bieber, Phạm Băng Băng, Song Hye Kyo,
    Hồ Ngọc Hà, Mỹ Tâm, Trấn Thành, Đàm Vĩnh Hưng, Hoài Linh, Ngô Thanh Vân`),
  LOC: list(`Mỹ, Nga, Pháp, Hàn Quốc, Tây Ban Nha, Thụy Sĩ, Argentina, Ấn Độ, Philippines, Myanmar,
    Afghanistan, Thổ Nhĩ Kỳ, Ba Lan, Ai Cập, Venezuela, Washington, Bắc Kinh, Bình Nhưỡng, Tehran, Berlin`),
  ORG: list(`Amazon, Intel, Xiaomi, Oppo, LG, Qualcomm, Netflix, Uber, Grab, Alibaba, SpaceX, Pfizer, Twitter,
    Airbus, Ford, Hyundai, Nissan, BMW, Disney, VinFast, Vingroup, Vinamilk, Vietjet, FPT, VNPT, EVN, BIDV,
    Techcombank, Sacombank, Agribank, VPBank, Petrolimex, Vietnam Airlines, Bamboo Airways, Masan, FLC,
    Liverpool, Man City, Man Utd, Tottenham, Juventus, PSG, Bayern, Atletico, Inter Milan, Dortmund, HAGL,
    SLNA, VFF, UEFA, AFC, ASEAN, UNESCO, IMF, OPEC, NASA, FBI, Fed, Taliban, Hamas, Liên Hợp Quốc, BBC,
    Bloomberg, Yonhap, TASS, Guardian, New York Times, Washington Post, Daily Mail, Forbes, VTV`),
}
