//! Every integration test, in one binary so that it links once. Each module is a topic.

#![allow(clippy::unwrap_used)]

mod support;

mod cave;
mod data;
mod home;
mod maps;
mod monkey;
mod project;
mod rules;
mod saves;
mod sound;
mod sporetool;
mod towers;
mod ui;
