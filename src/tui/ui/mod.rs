//! Ratatui widgets that paint an [`App`](crate::tui::app::App). They read it and change nothing.

mod area;
mod ascii;
mod board;
mod canvas;
mod chart;
mod footer;
mod frame;
mod header;
mod hit_map;
mod legend;
mod list;
mod logo;
mod panel;
pub(crate) mod picture;
mod race_bar;
mod sample;
mod screens;
mod scroll_bar;
mod style;
mod tabs;
mod tile;
mod wrap;

pub(crate) use canvas::PictureTile;
pub(crate) use frame::Frame;
pub(crate) use hit_map::HitMap;
pub(crate) use tile::TileLook;
