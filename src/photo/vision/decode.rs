//! Turns a file's bytes into a picture of a size that is quick to work on, as a viewer would show it.

use std::error::Error;
use std::io::Cursor;

use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::raster::{Picture, Raster};
use super::{FileKind, MAX_BYTES, Unseen, agrees};

/// Enough for a phone's 50-megapixel photo, or a scan of a page at 600 dots to the inch.
const MAX_MEGAPIXELS: usize = 64;
/// More pixels than this on the longer side show no more of a puzzle.
const WORKING_SIDE: usize = 2048;
/// What shows through a transparent picture. Both black ink and white stand out from it.
const BACKDROP: u32 = 190;

pub fn decode(bytes: &[u8]) -> Result<Picture, Unseen> {
    if bytes.len() > MAX_BYTES {
        return Err(Unseen::TooManyBytes { mib: MAX_BYTES >> 20 });
    }
    let mut kinds = FileKind::STARTS.into_iter();
    let found = kinds.find(|(_, start)| bytes.len() >= start.len() && agrees(bytes, start));
    let picture = match found.ok_or(Unseen::NotAPicture)?.0 {
        FileKind::Png => png(bytes)?,
        FileKind::Jpeg => jpeg(bytes)?,
        FileKind::WebP => webp(bytes)?,
    };
    let factor = picture.width.max(picture.height).div_ceil(WORKING_SIDE);
    Ok(oriented(if factor > 1 { picture.shrunk(factor) } else { picture }, bytes))
}

fn png(bytes: &[u8]) -> Result<Picture, Unseen> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info()?.size();
    let size = Size::checked(width as usize, height as usize)?;
    let mut reader = decoder.read_info()?;
    size.filled(reader.output_color_type().0.samples(), |samples| {
        Ok(reader.next_frame(samples).map(drop)?)
    })
}

fn jpeg(bytes: &[u8]) -> Result<Picture, Unseen> {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    // Otherwise a file that is cut short is filled up with grey. Strict mode would also refuse harmless quirks.
    decoder.set_incremental_mode(true);
    decoder.decode_headers()?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    Size::checked(width, height)?.filled(3, |samples| Ok(decoder.decode_into(samples)?))
}

fn webp(bytes: &[u8]) -> Result<Picture, Unseen> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes))?;
    let (width, height) = decoder.dimensions();
    let channels = if decoder.has_alpha() { 4 } else { 3 };
    Size::checked(width as usize, height as usize)?
        .filled(channels, |samples| Ok(decoder.read_image(samples)?))
}

/// A width and a height that are within the limit.
struct Size(usize, usize);

impl Size {
    fn checked(width: usize, height: usize) -> Result<Self, Unseen> {
        match width.saturating_mul(height) <= 1_000_000 * MAX_MEGAPIXELS {
            true => Ok(Self(width, height)),
            false => Err(Unseen::TooManyPixels { megapixels: MAX_MEGAPIXELS }),
        }
    }

    /// `fill` writes the channels of each pixel: a grey or a colour, and perhaps its opacity.
    fn filled(
        self,
        channels: usize,
        fill: impl FnOnce(&mut [u8]) -> Result<(), Unseen>,
    ) -> Result<Picture, Unseen> {
        let Self(width, height) = self;
        let mut pixels = vec![[0; 3]; width * height];
        if channels == 3 {
            fill(pixels.as_flattened_mut())?;
        } else {
            let mut samples = vec![0; channels * width * height];
            fill(&mut samples)?;
            pixels
                .iter_mut()
                .zip(samples.chunks_exact(channels))
                .for_each(|(new, own)| *new = opaque(own));
        }
        Ok(Raster { width, height, pixels })
    }
}

fn opaque(pixel: &[u8]) -> [u8; 3] {
    let over_backdrop = |own: u8, opacity: u8| {
        let (own, opacity) = (u32::from(own), u32::from(opacity));
        ((own * opacity + BACKDROP * (255 - opacity)) / 255) as u8
    };
    match *pixel {
        [red, green, blue, opacity] => [red, green, blue].map(|own| over_backdrop(own, opacity)),
        [grey, opacity] => [over_backdrop(grey, opacity); 3],
        _ => [pixel[0]; 3],
    }
}

/// A phone stores its pixels as the sensor has them, with a tag that says how to show them.
fn oriented(picture: Picture, bytes: &[u8]) -> Picture {
    let tags = exif::Reader::new().read_from_container(&mut Cursor::new(bytes)).ok();
    let tag =
        tags.as_ref().and_then(|own| own.get_field(exif::Tag::Orientation, exif::In::PRIMARY));
    match tag.and_then(|own| own.value.get_uint(0)) {
        Some(2) => picture.mirrored(),
        Some(3) => picture.turned(2),
        Some(4) => picture.turned(2).mirrored(),
        Some(5) => picture.turned(1).mirrored(),
        Some(6) => picture.turned(1),
        Some(7) => picture.turned(3).mirrored(),
        Some(8) => picture.turned(3),
        _ => picture,
    }
}

impl<E: Error> From<E> for Unseen {
    fn from(error: E) -> Self {
        Self::Damaged { cause: error.to_string().trim().to_owned() }
    }
}
