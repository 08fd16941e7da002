//! The project as a whole: its docs, the order of its modules, and how its programs end.

pub mod crash;
pub mod docs;
pub mod module_order;
