"""Shows a page of Qt 5.12's Chromium 69, for its debugging port to drive. Arguments: width, height.

That port takes no pictures, so for each path on standard input it saves one, and answers with a line.
"""

import sys

from PyQt5.QtCore import QSocketNotifier, QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

application = QApplication(["chromium-69", "--disable-gpu"])
view = QWebEngineView()
view.resize(*map(int, sys.argv[1:]))
view.load(QUrl("about:blank"))
view.show()
asked = QSocketNotifier(0, QSocketNotifier.Read)
asked.activated.connect(lambda: print(view.grab().save(input()), flush=True))
application.exec_()
