//! A linear model fitted by least squares, with errors taken between groups of rows.

/// Added to the diagonal, so that a column with no data gets a weight of zero.
const RIDGE: f64 = 1e-3;

/// Rows in which most columns are zero.
#[derive(Default)]
pub(super) struct SparseRows {
    /// Each column that is not zero and its value, row after row.
    terms: Vec<(usize, f64)>,
    /// For each row: where its terms end, its group, and what was measured.
    rows: Vec<(usize, usize, f64)>,
}

impl SparseRows {
    pub(super) fn push(
        &mut self,
        group: usize,
        terms: impl Iterator<Item = (usize, f64)>,
        measured: f64,
    ) {
        self.terms.extend(terms);
        self.rows.push((self.terms.len(), group, measured));
    }

    fn each(&self) -> impl Iterator<Item = (usize, &[(usize, f64)], f64)> {
        self.rows.iter().scan(0, |start, &(end, group, measured)| {
            Some((group, &self.terms[std::mem::replace(start, end)..end], measured))
        })
    }
}

pub(super) struct LinearFit {
    /// The lower triangle whose product with its transpose is the columns' sums of products.
    root: Vec<Vec<f64>>,
    weights: Vec<f64>,
    /// For each group and column, the sum of the column's values times what the fit leaves over.
    residuals: Vec<Vec<f64>>,
}

impl LinearFit {
    pub(super) fn of(rows: &SparseRows, columns: usize, groups: usize) -> Self {
        let mut products = vec![vec![0.0; columns]; columns];
        let mut totals = vec![0.0; columns];
        for (_, terms, measured) in rows.each() {
            for &(column, value) in terms {
                totals[column] += value * measured;
                for &(other, other_value) in terms {
                    products[column][other] += value * other_value;
                }
            }
        }
        let root = cholesky(products);
        let weights = solve(&root, totals);
        let mut residuals = vec![vec![0.0; columns]; groups];
        for (group, terms, measured) in rows.each() {
            let fitted: f64 = terms.iter().map(|&(column, value)| weights[column] * value).sum();
            for &(column, value) in terms {
                residuals[group][column] += value * (measured - fitted);
            }
        }
        Self { root, weights, residuals }
    }

    /// The sum of each column's weight times its amount, and the standard error of that sum.
    pub(super) fn estimate(&self, amounts: &[f64]) -> (f64, f64) {
        let influence = solve(&self.root, amounts.to_vec());
        let squares = self.residuals.iter().map(|group| dot(group, &influence).powi(2));
        (dot(&self.weights, amounts), squares.sum::<f64>().sqrt())
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn cholesky(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for row in 0..matrix.len() {
        for col in 0..=row {
            let rest = matrix[row][col] - dot(&matrix[row][..col], &matrix[col][..col]);
            matrix[row][col] =
                if col == row { (rest.max(0.0) + RIDGE).sqrt() } else { rest / matrix[col][col] };
        }
    }
    matrix
}

fn solve(root: &[Vec<f64>], mut values: Vec<f64>) -> Vec<f64> {
    for (row, line) in root.iter().enumerate() {
        values[row] = (values[row] - dot(&line[..row], &values)) / line[row];
    }
    for (row, line) in root.iter().enumerate().rev() {
        values[row] /= line[row];
        for col in 0..row {
            values[col] -= line[col] * values[row];
        }
    }
    values
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_a_line_and_the_error_of_a_mean() {
        let mut rows = SparseRows::default();
        for x in 0..10 {
            for (group, noise) in [(0, 1.0), (1, -1.0)] {
                let terms = [(0, 1.0), (2, f64::from(x))];
                rows.push(group, terms.into_iter(), 5.0 + 2.0 * f64::from(x) + noise);
            }
        }
        let fit = LinearFit::of(&rows, 3, 2);
        let (slope, (mean, error)) =
            (fit.estimate(&[0.0, 0.0, 1.0]).0, fit.estimate(&[1.0, 0.0, 4.5]));
        assert!((slope - 2.0).abs() < 1e-3 && (mean - 14.0).abs() < 1e-3, "{slope} {mean}");
        assert!((error - 0.5_f64.sqrt()).abs() < 1e-3, "{error}");
    }
}
