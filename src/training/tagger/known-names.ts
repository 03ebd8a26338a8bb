// Names whose kind is beyond doubt. They add to the labelled text's names as examples for the
// gazetteer, and are of the sorts that it lacks: firms, clubs, agencies, foreign places and people.

export type KnownNames = Record<'PER' | 'LOC' | 'ORG', string[]>

function list(names: string): string[] {
  return names.split(/,\s+/)
}

export const VIETNAMESE_NAMES: KnownNames = {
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

export const ENGLISH_NAMES: KnownNames = {
  PER: list(`Barack Obama, Joe Biden, Kamala Harris, JD Vance, Boris Johnson, Rishi Sunak, Sunak, Jeremy Corbyn,
    Merkel, Modi, Elon Musk, Lionel Messi, Guardiola, Klopp, Tuchel, Salah, Haaland, Verstappen, McIlroy,
    Carlos Alcaraz, Serena Williams, Taylor Swift, Beyoncé, Kim Kardashian, Spielberg, Meghan Markle`),
  LOC: list(
    `US, Israel, Palestine, Taiwan, Hollywood, Falklands, Sussex, Kyiv, Beijing, West Bank`,
  ),
  ORG: list(`Amazon, Facebook, Twitter, Instagram, TikTok, YouTube, Netflix, Disney, Uber, Nvidia, Intel, SpaceX,
    Pfizer, Airbus, Ford, Shell, BP, Tesco, Walmart, HSBC, Barclays, Qantas, Ryanair, Ferrari, McLaren,
    Manchester United, Manchester City, Tottenham, Everton, Aston Villa, Real Madrid, Bayern, Uefa, NBA, NFL,
    Hamas, Hezbollah, Taliban, NHS, FBI, Nasa, IMF, Ofcom, Treasury, Pentagon, Kremlin, Congress, Senate,
    Conservatives, Reform UK, SNP, Guardian, Sky News, New York Times, Washington Post, Harvard, Yale`),
}
