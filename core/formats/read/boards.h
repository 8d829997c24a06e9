// The one reader of boards as people and their programs write them. It streams, in linear time, and all of a
// file is accounted for or it is refused. docs/reading.md has the grammar. These are its stages:
//
//     decode     bytes to lines of UTF-8, with one byte for each sign      text_reader, signs
//     cut        lines to phrases                                          phrases
//     split      a phrase into its label, body and comment                 phrase, outline, row
//     account    for labels, comments and other text                       other_text
//     gather     bodies to boards, a function for each rule                boards, grid, lists
#pragma once

#include "core/formats/read/other_text.h"

namespace nqueens {

// Both readers throw InvalidInput, with the line, at what they cannot account for.
OtherLines readBoards(ByteSource source, const Reading& reading, const BoardTaker& take);
ReadBoard parseBoardFile(std::string_view bytes, const Reading& reading = {});  // it must hold one board

}  // namespace nqueens
