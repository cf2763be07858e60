#pragma once

namespace twintrack {

/// Runs the command named, or opens the window. Gives the exit status: 0 done, 1 failed, 2 wrong call or bad input.
int runProgram(int argc, char** argv);

} // namespace twintrack
