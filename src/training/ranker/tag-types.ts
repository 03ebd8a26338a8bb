// A known tag takes its type from the tagger's votes, which go wrong for about one common name in
// ten. These model-labelled corrections cover each language's 800 commonest names.

import { KEYPHRASE_TYPES, type KeyphraseType } from '../../ranking/keyphrase.ts'
import { findTag, indexOf, type KnownTagTables } from '../../ranking/known-tags/known-tags.ts'
import { phraseIdentity } from '../../text/phrases.ts'
import type { TrainedLanguage } from '../sources.ts'

/** Competitions, shows and works are topics. */
const CORRECTIONS: Record<TrainedLanguage, Record<KeyphraseType, string>> = {
  vi: {
    person: `McGregor, Jang Dong Gun, Thanh Thúy, Brooklyn Beckham, Dani Alves, Kendall Jenner, Mâu Thủy,
      Phan Văn Anh Vũ, Khánh Thi, Xuân Trường, Leonardo DiCaprio, Huy Khánh, Miranda Kerr, Lý Á Bằng,
      Ái Phương, Khánh Ly, Nhật Thủy, Thu Quỳnh, Trường Giang, Thái Hòa, Thủ tướng Phạm Minh Chính,
      Tổng thống Mỹ Donald Trump, HLV Mai Đức Chung, bầu Đức, Paul Pogba, Conor McGregor, Coutinho, Matic,
      Thủ tướng Nguyễn Xuân Phúc, hoa hậu Mỹ Linh, ca sĩ Tuấn Hưng, Hoa hậu Kỳ Duyên, Erik ten Hag,
      Kim Jong-nam, Bộ trưởng Nguyễn Mạnh Hùng, Thu Trang, Tổng bí thư Nguyễn Phú Trọng, Hồ Vĩnh Khoa,
      Tổng Bí thư Tô Lâm, Lương Mạnh Hải, Phí Phương Anh, HyunA, HLV Park Hang Seo, Messi, Lukaku,
      Tập Cận Bình, Tóc Tiên, Morata, Djokovic, Wenger, Cavani, Lady Gaga, Lee Hyori, Klopp, Jadon Sancho,
      Pogba, Nguyên Khang, Rihanna, Địch Lệ Nhiệt Ba, Midu, Antonio Conte, HLV Hữu Thắng, Seungri`,
    place: `Tp. Hồ Chí Minh, sao Hỏa, Iran, Vĩnh Phúc, Đăk Nông, Moscow, Đức`,
    organisation: `Hà Nội FC, Big Bang, Black Pink, Marvel, Heerenveen, EU, APEC, U22 Indonesia, Apple Inc,
      TVB, Quốc hội, NBA, OpenAI, Chính phủ, U22 Thái Lan, UFC, SNSD, Bộ Giáo dục và Đào tạo, OceanBank,
      Cơ quan Hàng không và Vũ trụ Hoa Kỳ NASA, Bộ Khoa học và Công nghệ, Thanh tra Chính phủ, 2NE1, 2PM,
      Victoria's Secret, U22 Campuchia, Công ty Meta, Nhà nước Hồi giáo, HDBank, MTV, EXO, T-ara,
      Leicester, Spice Girls, Cinemax`,
    topic: `Champions League, La Liga, The Voice, Roland Garros, Premier League, World Cup, Vietnam Idol,
      Europa League, Serie A, Grand Slam, Miss World, Haute Couture, The Face, Vpop, Miss Earth, Ligue 1,
      Bundesliga, Gangnam Style, Wonder Woman, The Voice Kids, Bitcoin, LHP Cannes, Người Nhện,
      Tuần thời trang Quốc tế Việt Nam`,
  },
  en: {
    person: `Pope Leo XIV, King Charles III, Queen Elizabeth II, Queen Elizabeth, Marine Le Pen, FKA twigs,
      Tiger Woods, JK Rowling`,
    place: `Rwanda, Middle East and North Africa, north of England, Democratic Republic of the Congo,
      United Arab Emirates`,
    organisation: `Meta, Fifa, Apple, Plaid Cymru, European Union, Chelsea, Nottingham Forest, Celtic,
      Crystal Palace, Paris Saint-Germain, West Ham United, Brentford, Warner Bros, Atlético Madrid,
      Juventus, Borussia Dortmund, Fulham, Napoli, Coventry City, Benfica, Leicester City, Millwall,
      Bayer Leverkusen, Sheffield Wednesday, Hull City, Atalanta, Sporting, House of Lords, HBO, USAid,
      Bank of England, Brighton & Hove Albion, Ministry of Defence, Office for National Statistics, MI5,
      JP Morgan, Competition and Markets Authority, Office for Budget Responsibility, Marks & Spencer,
      Reserve Bank of Australia, The CW, Anthropic`,
    topic: `Alzheimer's, Sinners, Harry Potter, James Bond, Champions League, Catholicism, La Liga, Islam,
      Europa League, Club World Cup, Scottish Premiership, Judaism, Ryder Cup, NCAA Tournament, League Two,
      The White Lotus, Adolescence, Champions Cup, Venice Biennale, World Snooker Championship, Teen Mom,
      Giro d'Italia, Wuthering Heights, Real Housewives of Atlanta, US immigration, Air Transport,
      Winter Olympics, Horse racing, Vaccines and Immunisation, Athletics, Six Nations, Rural Affairs,
      The Bachelor, The Bachelorette, Education Policy, Stranger Things, Saturday Night Live, MMA,
      The Traitors, Golden Globes, Met Gala, Cancer Research, Australian Open, American Idol, Teen Mom OG,
      Nintendo Switch, The Ellen DeGeneres Show, Premier League, Formula One, Women's Super League,
      Serie A, Prem Rugby, Super League, League One`,
  },
}

export function correctTypes(tables: KnownTagTables, language: TrainedLanguage): KnownTagTables {
  const known = { spellings: tables.spellings, tagIndex: indexOf(tables.tagHashes) }
  const types = tables.types.slice()
  KEYPHRASE_TYPES.forEach((type, code) => {
    for (const name of CORRECTIONS[language][type].split(/,\s+/)) {
      const tag = findTag(known, phraseIdentity(name))
      if (tag !== undefined) types[tag] = code
    }
  })
  return { ...tables, types }
}
