#pragma once

class QWidget;

namespace twintrack {

/// Puts the splitters of `page` where the user last left them, and keeps each move in the settings.
void rememberSplitters(QWidget& page);
void forgetSplitters();

} // namespace twintrack
