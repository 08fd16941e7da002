//! Integer arithmetic that rounds down and never wraps, and big numbers in few characters.

/// `share` percent of `value`, rounded towards zero.
pub fn percent(value: i64, share: i64) -> i64 {
    match value.checked_mul(share) {
        Some(product) => product / 100,
        None => {
            let exact = i128::from(value) * i128::from(share) / 100;
            exact.clamp(i64::MIN.into(), i64::MAX.into()) as i64
        }
    }
}

/// A number in at most four characters and a sign: `9999`, `12K`, `1.2M`.
pub fn short(number: i64) -> String {
    let size = number.unsigned_abs();
    let sign = if number < 0 { "-" } else { "" };
    if size < 10_000 {
        return number.to_string();
    }
    let power = size.ilog10() / 3;
    let unit = ["K", "M", "B", "T", "P", "E"][power as usize - 1];
    match size / (1000_u64.pow(power) / 10) {
        tenths @ ..100 => format!("{sign}{}.{}{unit}", tenths / 10, tenths % 10),
        tenths => format!("{sign}{}{unit}", tenths / 10),
    }
}
