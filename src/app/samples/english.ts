export const ENGLISH = [
  {
    title: 'Record heat wave strains Japan’s power grid as Tokyo hits 39 degrees',
    otherTitle: 'Rice farmers fear a poor harvest after weeks without rain',
    lead: 'Electricity demand climbed to its highest level in a decade on Tuesday, and hospitals reported a surge in heatstroke among elderly people.',
    body: `Temperatures in Tokyo passed 35 degrees Celsius for a ninth straight day, as a ridge of high pressure stalled over the Pacific coast. Forecasters expect the heat wave to last into next week, with little relief at night.

Air conditioning pushed the power grid close to its limit in the late afternoon, when solar power fades but offices and homes are still being cooled. Utilities restarted two ageing gas plants and paid factories to move production to the early morning. Wholesale electricity prices tripled within hours.

More than 900 people in the capital have been taken to hospital with heatstroke since the weekend. Over half were aged 65 or older, and many had been indoors with the air conditioning off to save money. Libraries and community centres are staying open late as cooling shelters.

The weather is also hurting agriculture. In Niigata, where reservoirs are a third full after weeks of drought, rice farmers fear a poor harvest and another rise in food prices.

Scientists say climate change is making extreme heat longer and more frequent across East Asia. The shortage has revived a debate in Japan over nuclear power, and over how quickly batteries and renewable energy can replace imported fossil fuels.`,
  },
  {
    title: 'Chipmakers turn to Vietnam as AI boom stretches supply chains',
    otherTitle: 'Universities race to train 50,000 engineers',
    lead: 'Foreign investment in semiconductor plants has doubled in a year, as manufacturers look for capacity outside China and Taiwan.',
    body: `Three new factories for packaging and testing chips are under construction in Bac Ninh, an hour’s drive from Hanoi. The first is due to open next spring and will supply memory modules for the data centres that run artificial intelligence.

Demand for AI servers has left the semiconductor industry short of advanced packaging, the step that joins processors and memory into one unit. At the same time, tariffs and export controls arising from the trade war between the United States and China have pushed companies to spread their supply chains across Southeast Asia.

Vietnam offers low costs, tax breaks and a young workforce, and it already assembles a large share of the world’s smartphones. Electronics make up about a third of its exports. Malaysia and India are courting the same investors with subsidies of their own.

The main obstacles are power and people. Blackouts in the north halted some assembly lines during a dry summer, and buyers increasingly insist on renewable energy. Universities in Hanoi and Ho Chi Minh City are racing to train 50,000 engineers, but lack laboratories and teachers with industry experience.

Economists caution that packaging earns only a small part of a chip’s value. The larger prize, they say, is chip design, where a handful of local startups have begun to win foreign customers.`,
  },
]
