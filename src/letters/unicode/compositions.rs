//! What each combining mark does to each letter, in lower-case Latin, Greek and Cyrillic.
//!
//! A test in `letter` checks this table against Unicode's normalisation data.

/// Each mark, with pairs of a letter without it and the same letter with it.
#[rustfmt::skip]
pub const COMPOSITIONS: &[(char, &str)] = &[
    // grave accent
    ('\u{300}', "aà eè iì nǹ oò uù wẁ yỳ âầ êề ôồ üǜ ăằ ēḕ ōṑ ơờ ưừ αὰ εὲ ηὴ ιὶ οὸ \
                 υὺ ωὼ ϊῒ ϋῢ еѐ иѝ ἀἂ ἁἃ ἐἒ ἑἓ ἠἢ ἡἣ ἰἲ ἱἳ ὀὂ ὁὃ ὐὒ ὑὓ ὠὢ ὡὣ ᾀᾂ ᾁᾃ \
                 ᾐᾒ ᾑᾓ ᾠᾢ ᾡᾣ ᾳᾲ ῃῂ ῳῲ"),
    // acute accent
    ('\u{301}', "aá cć eé gǵ ií kḱ lĺ mḿ nń oó pṕ rŕ sś uú wẃ yý zź âấ åǻ æǽ çḉ êế \
                 ïḯ ôố õṍ øǿ üǘ ăắ ēḗ ōṓ ũṹ ơớ ưứ αά εέ ηή ιί οό υύ ωώ ϊΐ ϋΰ ϒϓ гѓ \
                 кќ ἀἄ ἁἅ ἐἔ ἑἕ ἠἤ ἡἥ ἰἴ ἱἵ ὀὄ ὁὅ ὐὔ ὑὕ ὠὤ ὡὥ ᾀᾄ ᾁᾅ ᾐᾔ ᾑᾕ ᾠᾤ ᾡᾥ ᾳᾴ \
                 ῃῄ ῳῴ"),
    // circumflex accent
    ('\u{302}', "aâ cĉ eê gĝ hĥ iî jĵ oô sŝ uû wŵ yŷ zẑ ạậ ẹệ ọộ"),
    // tilde
    ('\u{303}', "aã eẽ iĩ nñ oõ uũ vṽ yỹ âẫ êễ ôỗ ăẵ ơỡ ưữ"),
    // macron
    ('\u{304}', "aā eē gḡ iī oō uū yȳ äǟ æǣ õȭ öȫ üǖ ǫǭ ȧǡ ȯȱ αᾱ ιῑ υῡ иӣ уӯ ḷḹ ṛṝ"),
    // breve
    ('\u{306}', "aă eĕ gğ iĭ oŏ uŭ ȩḝ αᾰ ιῐ υῠ аӑ еӗ жӂ ий уў ạặ"),
    // dot above
    ('\u{307}', "aȧ bḃ cċ dḋ eė fḟ gġ hḣ mṁ nṅ oȯ pṗ rṙ sṡ tṫ wẇ xẋ yẏ zż śṥ šṧ ſẛ \
                 ṣṩ iİ"),
    // diaeresis
    ('\u{308}', "aä eë hḧ iï oö tẗ uü wẅ xẍ yÿ õṏ ūṻ ιϊ υϋ ϒϔ аӓ её жӝ зӟ иӥ оӧ уӱ \
                 чӵ ыӹ эӭ ії әӛ өӫ"),
    // hook above
    ('\u{309}', "aả eẻ iỉ oỏ uủ yỷ âẩ êể ôổ ăẳ ơở ưử"),
    // ring above
    ('\u{30A}', "aå uů wẘ yẙ"),
    // double acute accent
    ('\u{30B}', "oő uű уӳ"),
    // caron
    ('\u{30C}', "aǎ cč dď eě gǧ hȟ iǐ jǰ kǩ lľ nň oǒ rř sš tť uǔ zž üǚ ʒǯ"),
    // double grave accent
    ('\u{30F}', "aȁ eȅ iȉ oȍ rȑ uȕ ѵѷ"),
    // inverted breve
    ('\u{311}', "aȃ eȇ iȋ oȏ rȓ uȗ"),
    // comma above
    ('\u{313}', "αἀ εἐ ηἠ ιἰ οὀ ρῤ υὐ ωὠ ᾳᾀ ῃᾐ ῳᾠ"),
    // reversed comma above
    ('\u{314}', "αἁ εἑ ηἡ ιἱ οὁ ρῥ υὑ ωὡ ᾳᾁ ῃᾑ ῳᾡ"),
    // horn
    ('\u{31B}', "oơ uư òờ óớ õỡ ùừ úứ ũữ ọợ ỏở ụự ủử"),
    // dot below
    ('\u{323}', "aạ bḅ dḍ eẹ hḥ iị kḳ lḷ mṃ nṇ oọ rṛ sṣ tṭ uụ vṿ wẉ yỵ zẓ âậ êệ ôộ \
                 ăặ ơợ ưự ṡṩ"),
    // diaeresis below
    ('\u{324}', "uṳ"),
    // ring below
    ('\u{325}', "aḁ"),
    // comma below
    ('\u{326}', "sș tț"),
    // cedilla
    ('\u{327}', "cç dḑ eȩ gģ hḩ kķ lļ nņ rŗ sş tţ ćḉ ĕḝ"),
    // ogonek
    ('\u{328}', "aą eę iį oǫ uų ōǭ"),
    // circumflex accent below
    ('\u{32D}', "dḓ eḙ lḽ nṋ tṱ uṷ"),
    // breve below
    ('\u{32E}', "hḫ"),
    // tilde below
    ('\u{330}', "eḛ iḭ uṵ"),
    // macron below
    ('\u{331}', "bḇ dḏ hẖ kḵ lḻ nṉ rṟ tṯ zẕ"),
    // greek perispomeni
    ('\u{342}', "αᾶ ηῆ ιῖ υῦ ωῶ ϊῗ ϋῧ ἀἆ ἁἇ ἠἦ ἡἧ ἰἶ ἱἷ ὐὖ ὑὗ ὠὦ ὡὧ ᾀᾆ ᾁᾇ ᾐᾖ ᾑᾗ ᾠᾦ \
                 ᾡᾧ ᾳᾷ ῃῇ ῳῷ"),
    // greek ypogegrammeni
    ('\u{345}', "άᾴ ήῄ αᾳ ηῃ ωῳ ώῴ ἀᾀ ἁᾁ ἂᾂ ἃᾃ ἄᾄ ἅᾅ ἆᾆ ἇᾇ ἠᾐ ἡᾑ ἢᾒ ἣᾓ ἤᾔ ἥᾕ ἦᾖ ἧᾗ \
                 ὠᾠ ὡᾡ ὢᾢ ὣᾣ ὤᾤ ὥᾥ ὦᾦ ὧᾧ ὰᾲ ὴῂ ὼῲ ᾶᾷ ῆῇ ῶῷ"),
];
