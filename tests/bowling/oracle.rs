//! A second scorer that shares no code or method with the library: it cuts the balls into frames,
//! then looks ahead for each bonus, as a bowler does with a pencil.

/// One ball: how many pins fell, or `None` for a foul.
pub type Throw = Option<u8>;

#[derive(Debug, Default)]
pub struct Sheet {
    /// The marks of each frame that has begun.
    pub marks: Vec<String>,
    /// The score of each frame that has one.
    pub scores: Vec<u16>,
    /// The frame, ball and pins standing that are next.
    pub next: Option<(u8, u8, u8)>,
}

pub fn score(rules: &str, throws: &[Throw]) -> Sheet {
    let per_frame = if matches!(rules, "candlepin" | "duckpin") { 3 } else { 2 };
    let strike_at = rules.strip_prefix("no-tap-").map_or(10, |pins| pins.parse().unwrap());
    let current_frame = rules == "current-frame";

    let mut sheet = Sheet::default();
    let mut values: Vec<u16> = Vec::new();
    let mut finished = Vec::new();
    'game: for frame in 1..=10 {
        let (start, mut marks, mut rack) = (values.len(), String::new(), Vec::<u8>::new());
        loop {
            let standing = 10 - rack.iter().sum::<u8>();
            let Some(&throw) = throws.get(values.len()) else {
                sheet.next = Some((frame, marks.len() as u8 + 1, standing));
                sheet.marks.extend((!marks.is_empty()).then_some(marks));
                break 'game;
            };
            let fell = throw.unwrap_or(0);
            let pins = if rack.is_empty() && fell >= strike_at { 10 } else { fell };
            marks.push(match (throw, rack.len()) {
                (None, _) => 'F',
                (_, 1) if pins == standing => '/',
                _ => b"-123456789X"[usize::from(pins)].into(),
            });
            values.push(pins.into());
            rack.push(pins);
            if pins == standing {
                rack.clear();
            }
            let done = if frame == 10 && !current_frame {
                marks.len() == if marks.contains(['X', '/']) { 3 } else { per_frame }
            } else {
                pins == standing || marks.len() == per_frame
            };
            if done {
                break;
            }
        }
        finished.push(start..values.len());
        sheet.marks.push(marks);
    }

    let frame_score = |(frame, balls): (usize, std::ops::Range<usize>)| {
        let own: u16 = values[balls.clone()].iter().sum();
        match (own, balls.len()) {
            (10, 1) if current_frame => Some(30),
            (10, 2) if current_frame => Some(10 + values[balls.start]),
            (10, 1 | 2) if frame < 9 => {
                Some(values.get(balls.start..balls.start + 3)?.iter().sum())
            }
            _ => Some(own),
        }
    };
    sheet.scores = finished.into_iter().enumerate().map_while(frame_score).collect();
    sheet
}

/// The final score if every ball still due takes `pick(standing)` pins.
pub fn finish(rules: &str, throws: &[Throw], pick: impl Fn(u8) -> u8) -> u16 {
    let mut throws = throws.to_vec();
    loop {
        let sheet = score(rules, &throws);
        let Some((_, _, standing)) = sheet.next else { return sheet.scores.iter().sum() };
        throws.push(Some(pick(standing)));
    }
}
