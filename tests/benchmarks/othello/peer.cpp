#include "benchmarks/othello/peer.h"

#include <QFileInfo>
#include <QProcess>

namespace mohreh::bench {

Peer::Peer(std::span<const std::string> command) : process_(std::make_unique<QProcess>()) {
    const QFileInfo program(QString::fromStdString(command.front()));
    QStringList arguments;
    for (const std::string& word : command.subspan(1))
        arguments << QString::fromStdString(word);
    process_->setWorkingDirectory(program.absolutePath());
    process_->setStandardErrorFile(QProcess::nullDevice());
    process_->start(program.absoluteFilePath(), arguments);
    if (!process_->waitForStarted())
        throw std::runtime_error(command.front() + " cannot be started");
}

Peer::~Peer() {
    process_->kill();
    process_->waitForFinished();
}

void Peer::send(const std::string& line) {
    process_->write(QByteArray::fromStdString(line + '\n'));
    process_->waitForBytesWritten();
}

std::string Peer::await(std::string_view starts) {
    for (;;) {
        while (!process_->canReadLine()) {
            if (!process_->waitForReadyRead(600'000))
                throw std::runtime_error("the peer does not answer");
        }
        std::string line = process_->readLine().trimmed().toStdString();
        if (line.find_first_of(starts) == 0)
            return line;
    }
}

std::string Peer::finish() {
    process_->closeWriteChannel();
    process_->waitForFinished(-1);
    return process_->readAll().toStdString();
}

} // namespace mohreh::bench
