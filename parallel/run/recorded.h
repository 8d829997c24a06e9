// Takes journals' records into a ledger, and says what is wrong with them.
#pragma once

#include <string>

#include "parallel/journal/ledger.h"
#include "parallel/run/remarks.h"
#include "parallel/schedule/chunks.h"

namespace nqueens {

// `name` is the journal's, as messages give it. It warns of damaged lines.
void enterJournal(const std::string& name, const JournalContents& contents, Ledger& ledger,
                  const Remarks& remarks);

// The end of a sentence on chunks, such as ", and portions of 3 more". Empty for none.
std::string andPortions(std::size_t portions);

// The options that make a count take these chunks of a journal's plan.
std::string optionsFor(const JournalHeader& header, const Chunks& chunks);

// Says where a record was made, such as "avx2 on node1", or the name of the other program that made it.
std::string makerOf(const Record& record);

// Warns of each disputed chunk's sums, and of whether it can be settled yet.
void explainDisputes(const Ledger& ledger, const Remarks& remarks);

// A sentence for each other program whose records the audits have found wrong. `where` names their journals.
std::vector<std::string> refutationsIn(const Ledger& ledger, const std::string& where = "the journals");

// Throws std::runtime_error, which names the chunks, if any is disputed.
void requireUndisputed(const Ledger& ledger);

}  // namespace nqueens
