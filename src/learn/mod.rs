//! Getting better: the coach, the fewest clicks, drills, lessons and their schedule.

pub(crate) mod clicks;
pub(crate) mod coach;
pub(crate) mod drill;
pub(crate) mod lesson;
pub(crate) mod practice;
