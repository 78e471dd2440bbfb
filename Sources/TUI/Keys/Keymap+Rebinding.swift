extension Keymap {
    /// A word that names no key.
    package struct UnknownKey: Error {
        package let word: String
    }

    /// Why a changed keymap cannot be used, and the key commands that have a part in that.
    package struct ValidationError {
        package let commandNames: [String]
        package let message: String
    }

    package static let keyNames: [String] = Key.names.compactMap(\.names.first)

    package var commandNames: [String] { commands.map(\.name) }

    /// Returns a keymap in which a key command has the keys listed between spaces or commas. `none` leaves it with no
    /// key.
    package func rebinding(_ name: String, to list: String) throws(UnknownKey) -> Keymap {
        var keys: [Key] = []
        for word in Self.words(in: list) where !["none", "off"].contains(word.lowercased()) {
            guard let key = Key(name: word) else { throw UnknownKey(word: word) }
            if !keys.contains(key) { keys.append(key) }
        }
        return Keymap(
            bindings.map { binding in
                var binding = binding
                binding.commands = binding.commands.map { ($0.command, $0.command.name == name ? keys : $0.keys) }
                return binding
            })
    }

    package var validationErrors: [ValidationError] { conflicts + traps }

    /// Key commands that share a key in the standard keymap are known to get along, and may share any other.
    private var conflicts: [ValidationError] {
        commands.flatMap { command in
            keys(of: command).flatMap { key in
                commands(for: key).prefix { $0 != command }
                    .filter { Set(Self.standard.keys(of: $0)).isDisjoint(with: Self.standard.keys(of: command)) }
                    .map { rival in
                        let clash = "\(key.name) is the key of both \(rival.name) and \(command.name)."
                        return ValidationError(
                            commandNames: [rival.name, command.name],
                            message: "\(clash) Give one of them another key, or none.")
                    }
            }
        }
    }

    /// The bindings that would leave the user stuck in a text field, or in the application.
    private var traps: [ValidationError] {
        var traps = [KeyCommand.open, .back].filter { keys(of: $0).allSatisfy(TextField.takes) }.map { command in
            let usual = Self.standard.label(of: command) ?? ""
            let message = "\(command.name) needs a key that also works while typing, such as \(usual)."
            return ValidationError(commandNames: [command.name], message: message)
        }
        let exits = [KeyCommand.leave, .quit]
        if exits.allSatisfy({ keys(of: $0).isEmpty }) {
            traps.append(ValidationError(commandNames: exits.map(\.name), message: "Either leave or quit needs a key."))
        }
        return traps
    }

    private var commands: [KeyCommand] { bindings.flatMap(\.commands).map(\.command) }

    private static func words(in list: String) -> [String] {
        list.split(whereSeparator: \.isWhitespace).flatMap { word in
            Key(name: String(word)) == nil ? word.split(separator: ",").map(String.init) : [String(word)]
        }
    }
}
