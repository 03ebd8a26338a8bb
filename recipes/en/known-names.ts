// Model-written examples for the tagger's gazetteer.

import { list, type KnownNames } from '../../src/training/tagger/known-names.ts'

export const knownNames: KnownNames = {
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
