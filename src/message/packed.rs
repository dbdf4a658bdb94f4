//! A list of texts, kept in one string.

/// Texts that `build.rs` has packed. A list of `&str` would hold thousands of pointers, and the
/// system would have to adjust each of them at every launch.
#[derive(Debug)]
pub(crate) struct PackedTexts {
    pub(crate) all: &'static str,
    /// Where each text begins and ends in `all`.
    pub(crate) spans: &'static [[usize; 2]],
}

impl PackedTexts {
    pub(crate) fn get(&self, index: usize) -> &'static str {
        self.text_at(self.spans[index])
    }

    /// The index of `text`, in a sorted list that has it.
    pub(super) fn position(&self, text: &str) -> usize {
        self.spans.partition_point(|&span| self.text_at(span) < text)
    }

    fn text_at(&self, [start, end]: [usize; 2]) -> &'static str {
        &self.all[start..end]
    }
}
