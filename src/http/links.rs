//! The URLs of a stored maze.

use std::io;

use crate::render::JsonObject;

/// Each link's name, and what follows the id in its URL.
const LINKS: [(&str, &str); 6] = [
    ("self", ""),
    ("path", "/path"),
    ("check", "/check"),
    ("stats", "/stats"),
    ("steps", "/steps"),
    ("grade", "/grade"),
];

pub fn url(id: &str) -> String {
    ["/mazes/", id].concat()
}

/// Adds the field `links` to a maze's JSON.
pub fn write(id: &str, maze: &mut JsonObject) -> io::Result<()> {
    JsonObject::write(maze.key("links"), |links| {
        for (name, tail) in LINKS {
            // An id has nothing in it to escape.
            let value = links.key(name);
            value.text("\"/mazes/");
            value.text(id);
            value.short(|cursor| _ = cursor.text(tail).text("\""));
        }
        Ok(())
    })
}
