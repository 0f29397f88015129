# Parsing Qt's headers would be most of the build's time, so they are precompiled, and the targets of
# a layer share the result. The games, which need no Qt, are compiled plainly.
set(MOHREH_QT_CORE_HEADERS
    <algorithm> <chrono> <functional> <map> <memory> <random> <ranges> <set> <span>
    <stop_token> <thread> <fmt/format.h> <absl/container/flat_hash_map.h> <nlohmann/json.hpp>
    <QCoreApplication> <QDateTime> <QDir> <QProcess> <QRegularExpression> <QSet> <QTemporaryDir>
    <QThread> <QTimer>)
set(MOHREH_QT_WIDGETS_HEADERS ${MOHREH_QT_CORE_HEADERS}
    <QApplication> <QBoxLayout> <QComboBox> <QFileDialog> <QHeaderView> <QLabel> <QLineEdit>
    <QMainWindow> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QTableView> <QToolButton>)
