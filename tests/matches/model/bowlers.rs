//! Who bowled each frame of a seat's game, and the handicap that USBC rule 111d gives them.

/// One person. Two of them may have the same name and handicap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Person {
    id: u32,
    pub handicap: i32,
}

#[derive(Clone, Debug)]
pub struct Bowlers {
    pub present: Person,
    /// The owner of each frame, from the first on. The frames after these are the present bowler's.
    owners: Vec<Person>,
    /// Whether frame 1 changed hands in play, so that somebody threw a ball and has no frame.
    shared_first_frame: bool,
    /// A match tells only three earlier bowlers apart. It keeps this many frames as one person's.
    merged_frames: usize,
}

impl Bowlers {
    pub fn new(handicap: i32) -> Self {
        let present = Person { id: 0, handicap };
        Self { present, owners: vec![], shared_first_frame: false, merged_frames: 0 }
    }

    /// How many frames were finished before the present bowler took over.
    pub fn earlier_frames(&self) -> usize {
        self.owners.len()
    }

    /// Each person who has frames in a game of this `length`, with how many.
    fn frames_of_each(&self, length: usize) -> Vec<(Person, i32)> {
        let mut counts: Vec<(Person, i32)> = vec![];
        for index in 0..length {
            let owner = *self.owners.get(index).unwrap_or(&self.present);
            match counts.iter_mut().find(|(person, _)| person.id == owner.id) {
                Some((_, count)) => *count += 1,
                None => counts.push((owner, 1)),
            }
        }
        counts
    }

    /// Each person brings their share for each of their frames, and drops their own fraction.
    pub fn handicap_of_game(&self, length: u8) -> i32 {
        let mut pins = 0;
        for (person, frames) in self.frames_of_each(length.into()) {
            pins += person.handicap * frames / i32::from(length);
        }
        pins
    }

    pub fn is_one_person(&self, length: u8) -> bool {
        self.frames_of_each(length.into()).len() == 1 && !self.shared_first_frame
    }

    /// The present bowler keeps the frames before `frame`, from 1, and a new one has the rest.
    pub fn hand_over(&mut self, frame: u8, is_in_play: bool, handicap: i32) {
        self.owners.resize(usize::from(frame) - 1, self.present);
        self.shared_first_frame |= frame == 1 && is_in_play;
        self.present = Person { id: self.present.id + 1, handicap };
        if let [_, second, _, _] = self.handovers()[..] {
            self.merged_frames = second;
        }
    }

    /// Only the first `finished` frames are still finished, and the rest are the present bowler's.
    pub fn cut_back(&mut self, finished: usize) {
        self.shared_first_frame |= finished == 0 && !self.owners.is_empty();
        self.owners.truncate(finished);
    }

    /// The game is the present bowler's alone.
    pub fn start_afresh(&mut self) {
        *self = Self::new(self.present.handicap);
    }

    /// How many frames were finished at each change of bowler that a match keeps.
    pub fn handovers(&self) -> Vec<usize> {
        let mut handovers = if self.shared_first_frame { vec![0] } else { vec![] };
        for (index, owner) in self.owners.iter().enumerate() {
            if self.owners.get(index + 1) != Some(owner) {
                handovers.push(index + 1);
            }
        }
        handovers.retain(|&finished| finished >= self.merged_frames);
        handovers
    }

    pub fn has_merged(&self) -> bool {
        self.merged_frames > 0
    }

    pub fn is_cut_into_merged_frames(&self) -> bool {
        self.owners.len() < self.merged_frames
    }
}
