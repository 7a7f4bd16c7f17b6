//! The digit model: a small convolutional network that looks at one cell.
//!
//! `../training/train.py` writes its weights, and has the same layers.

use std::sync::LazyLock;

use super::numbers::mean;

/// The side of what the model sees, in pixels.
pub const GLIMPSE: usize = 32;
/// Greys from 0 to 255, row by row.
pub type Glimpse = [f32; GLIMPSE * GLIMPSE];

/// Keeps the grain of a blank cell from being blown up into ink.
const CONTRAST_FLOOR: f32 = 2.0;

/// What the model makes of a cell. Each number is a chance.
#[derive(Clone)]
pub struct Guess {
    /// That it has no large digit, and that it has each from 1 to 9.
    pub digits: [f32; 10],
    /// That its digit is turned anticlockwise by 0, 1, 2 or 3 quarters.
    pub turns: [f32; 4],
    pub notes: f32,
    pub handwriting: f32,
    pub cage: f32,
    pub mark: f32,
    pub falling_line: f32,
    pub rising_line: f32,
}

pub fn guess(glimpse: &Glimpse) -> Guess {
    static NETWORK: LazyLock<Network> = LazyLock::new(Network::unpack);
    let average = mean(glimpse.iter().copied());
    let spread = mean(glimpse.iter().map(|grey| (grey - average).powi(2))).sqrt();
    let standard = glimpse.iter().map(|grey| (grey - average) / (spread + CONTRAST_FLOOR));
    let outputs = NETWORK.run(standard.collect());
    let chance = |index: usize| 1.0 / (1.0 + libm::expf(-outputs[index]));
    Guess {
        digits: chances(&outputs[..10]),
        turns: chances(&outputs[10..14]),
        notes: chance(14),
        handwriting: chance(15),
        cage: chance(16),
        mark: chance(17),
        falling_line: chance(18),
        rising_line: chance(19),
    }
}

/// The chances of a cell that certainly holds this digit, or with 0, none.
pub fn surely(digit: usize) -> [f32; 10] {
    std::array::from_fn(|own| f32::from(own == digit))
}

/// The softmax.
fn chances<const N: usize>(scores: &[f32]) -> [f32; N] {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; N] = std::array::from_fn(|index| libm::expf(scores[index] - highest));
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// Each layer's number is how many outputs it has at each place.
struct Network {
    convolutions: (Layer<16>, Layer<24>, Layer<48>, Layer<64>),
    hidden: Layer<96>,
    last: Layer<20>,
}

impl Network {
    fn unpack() -> Self {
        let bytes = &mut include_bytes!("network.bin").as_slice();
        let network = Self {
            convolutions: (
                Layer::unpack(bytes, 9),
                Layer::unpack(bytes, 9 * 16),
                Layer::unpack(bytes, 9 * 24),
                Layer::unpack(bytes, 9 * 48),
            ),
            hidden: Layer::unpack(bytes, 4 * 4 * 64),
            last: Layer::unpack(bytes, 96),
        };
        assert!(bytes.is_empty(), "network.bin has other layers than these");
        network
    }

    fn run(&self, pixels: Vec<f32>) -> Vec<f32> {
        let (first, second, third, fourth) = &self.convolutions;
        let values = first.activate(pooled(&first.convolve(&pixels, 32), 32));
        let values = second.activate(pooled(&second.convolve(&values, 16), 16));
        let values = third.activate(pooled(&third.convolve(&values, 8), 8));
        let values = fourth.activate(fourth.convolve(&values, 4));
        let values = self.hidden.activate(vec![self.hidden.weigh([0.0; _], 0, &values)]);
        self.last.scaled(self.last.weigh([0.0; _], 0, &values)).to_vec()
    }
}

struct Layer<const N: usize> {
    scales: [f32; N],
    biases: [f32; N],
    /// For each input, its weight in each output.
    weights: Vec<[f32; N]>,
}

impl<const N: usize> Layer<N> {
    /// The scales and the biases are little-endian floats, and each weight is a signed byte.
    fn unpack(bytes: &mut &[u8], inputs: usize) -> Self {
        let mut take = |count: usize| bytes.split_off(..count).expect("network.bin is whole");
        let floats =
            |own: &[u8]| std::array::from_fn(|at| f32::from_le_bytes(own.as_chunks().0[at]));
        let (scales, biases) = (floats(take(4 * N)), floats(take(4 * N)));
        let rows = take(inputs * N).as_chunks::<N>().0.iter();
        let weights = rows.map(|row| row.map(|byte| byte.cast_signed().into())).collect();
        Self { scales, biases, weights }
    }

    /// Adds to `sums` what these inputs give, which start at the input `first`.
    #[inline]
    fn weigh(&self, mut sums: [f32; N], first: usize, inputs: &[f32]) -> [f32; N] {
        for (input, weights) in inputs.iter().zip(&self.weights[first..]) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += input * weight;
            }
        }
        sums
    }

    /// Weighs the 3×3 places round each place of a square.
    fn convolve(&self, values: &[f32], side: usize) -> Vec<[f32; N]> {
        let depth = values.len() / (side * side);
        let around = |place: usize| {
            let (x, y) = (place % side, place / side);
            let (left, right) = (x.saturating_sub(1), (x + 2).min(side));
            (y.saturating_sub(1)..(y + 2).min(side)).fold([0.0; N], |sums, row| {
                let inputs = &values[(row * side + left) * depth..(row * side + right) * depth];
                self.weigh(sums, (3 * (row + 1 - y) + left + 1 - x) * depth, inputs)
            })
        };
        (0..side * side).map(around).collect()
    }

    fn scaled(&self, sums: [f32; N]) -> [f32; N] {
        std::array::from_fn(|index| sums[index] * self.scales[index] + self.biases[index])
    }

    fn activate(&self, places: Vec<[f32; N]>) -> Vec<f32> {
        places.into_iter().flat_map(|sums| self.scaled(sums).map(|own| own.max(0.0))).collect()
    }
}

/// A square of half the side, with the highest values of each four places.
fn pooled<const N: usize>(places: &[[f32; N]], side: usize) -> Vec<[f32; N]> {
    let highest = |index: usize| {
        let first = index / (side / 2) * 2 * side + index % (side / 2) * 2;
        let [a, b, c, d] = [0, 1, side, side + 1].map(|step| &places[first + step]);
        std::array::from_fn(|at| a[at].max(b[at]).max(c[at].max(d[at])))
    };
    (0..places.len() / 4).map(highest).collect()
}
