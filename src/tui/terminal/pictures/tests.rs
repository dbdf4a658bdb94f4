//! Picture tiles, as far as the real binary cannot be made to show it.

use super::{PictureWriter, Probe};
use crate::files::config::Colour;
use crate::tui::tests::with_kitty;

#[test]
fn the_terminal_holds_a_bounded_number_of_images() {
    let (mut frontend, mut writer) = (with_kitty(), PictureWriter::default());
    writer.set_format(Probe::default().format(&frontend.app.cx));
    frontend.frame.with_pictures = true;
    frontend.draw();
    let mut tiles = frontend.frame.drawn.pictures[..2].to_vec();
    tiles[0].area.width = 1;
    tiles[0].area.height = 1;
    let mut bytes = Vec::new();
    for shade in 0..1500_u16 {
        let [red, green] = shade.to_be_bytes();
        tiles[0].look.fill = Colour::Rgb(red, green, 0);
        writer.write(&writer.changes(&tiles), &tiles, &mut bytes).unwrap();
    }
    let output = String::from_utf8(bytes).unwrap();
    let (sent, deleted) = (output.matches("a=t").count(), output.matches("d=I").count());
    assert!(sent >= 1500 && sent - deleted <= 602, "{sent} sent, {deleted} deleted");
    let (_, since_deleting) = output.rsplit_once("d=I").unwrap();
    let unchanged = tiles[1].area;
    assert!(since_deleting.contains(&format!("[{};{}H", unchanged.y + 1, unchanged.x + 1)));
}
