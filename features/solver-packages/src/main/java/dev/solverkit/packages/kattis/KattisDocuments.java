package dev.solverkit.packages.kattis;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.solverkit.core.Text;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks what a Kattis package has for people: its statements and their names, its attachments and its descriptions of the solution. */
final class KattisDocuments {
    /** The legacy format may leave out the language, which is then English. */
    private static final Pattern STATEMENT =
            Pattern.compile("problem(?:\\.([a-z]{2,3}(?:-[A-Z]{2})?))?\\.(tex|md|pdf)");

    private static final Pattern UNSAFE_MARKUP =
            Pattern.compile("(?i)<script\\b|!\\[[^]\\n]{0,200}]\\(\\s*<?(https?:)?//");

    /** The path of an image in Markdown, unless it is on another site or written out as data. */
    private static final Pattern IMAGE =
            Pattern.compile("!\\[[^]\\n]{0,200}]\\(\\s*<?(?:\\./)?(?!//)([^\\s():>]{1,300})[\\s)>]");

    /** The ways in which BAPCtools' statements ask for the name in {@code problem.yaml}. */
    private static final Pattern NAME_FROM_SETTINGS =
            Pattern.compile("\\\\problemname\\{\\s*(\\\\problemyamlname)?\\s*}");

    private final PackageFiles files;
    private final KattisSettings settings;
    private final List<Finding> findings = new ArrayList<>();

    KattisDocuments(PackageFiles files, KattisSettings settings) {
        this.files = files;
        this.settings = settings;
    }

    List<Finding> findings() {
        String folder = settings.actualStatementFolder();
        Map<String, List<String>> byLanguage = new TreeMap<>();
        for (String file : files.in(folder)) {
            Matcher name = STATEMENT.matcher(PackageFiles.lastPart(file));
            if (name.matches()
                    && files.canRead(file)
                    && (settings.isLegacy() ? !name.group(2).equals("md") : name.group(1) != null)) {
                byLanguage
                        .computeIfAbsent(requireNonNullElse(name.group(1), "en"), first -> new ArrayList<>())
                        .add(file);
            }
        }
        require(
                !byLanguage.isEmpty(),
                folder,
                "there is no statement. Add " + folder + "problem.en.tex"
                        + (settings.isLegacy() ? "" : " or problem.en.md"));
        byLanguage.values().forEach(this::checkStatement);
        checkNames(byLanguage);
        for (String attachment : files.in("attachments/")) {
            require(
                    files.has(attachment) || (attachment.endsWith("/templates") && !settings.isLegacy()),
                    attachment,
                    "an attachment must be a file. Make a zip of the folder");
        }
        String texts = byLanguage.values().stream()
                .flatMap(List::stream)
                .filter(file -> !file.endsWith(".pdf"))
                .map(files::text)
                .collect(joining());
        for (String file : Stream.of(folder, "attachments/", "solution/")
                .flatMap(place -> files.below(place).stream())
                .toList()) {
            boolean isNeeded = !file.endsWith("~")
                    && (file.startsWith("attachments/")
                            || texts.contains(PackageFiles.stem(PackageFiles.lastPart(file))));
            require(
                    KattisPrograms.LEGAL_PATH.test(file) || !isNeeded,
                    file,
                    "a judge ignores this file, since a name may have only a to z, A to Z, digits and _.-");
            require(
                    files.canRead(file) || !KattisPrograms.LEGAL_PATH.test(file),
                    file,
                    "it is a link that is not followed. Put a copy of the file in its place");
        }
        List<String> solution = files.in("solution/");
        require(
                settings.isLegacy()
                        || solution.isEmpty()
                        || solution.stream()
                                .anyMatch(file -> file.matches("solution/solution(\\.[\\w-]+)?\\.(tex|md|pdf)")),
                "solution/",
                "it must hold solution.en.tex, .md or .pdf, or those in another language");
        return findings;
    }

    /** Returns a LaTeX statement with the problem's name written out, since only BAPCtools would look the name up. Any other file is returned as it is. */
    ByteSource withName(String file) {
        String text =
                file.startsWith(settings.actualStatementFolder()) && file.endsWith(".tex") ? files.text(file) : "";
        Matcher request = NAME_FROM_SETTINGS.matcher(text);
        return nameFor(file)
                .filter(name -> request.find())
                .map(name -> ByteSource.of(request.replaceAll(
                        Matcher.quoteReplacement("\\problemname{" + name.replaceAll("[#$%&_{}]", "\\\\$0") + "}"))))
                .orElse(files.source(file));
    }

    /** Returns the name in the language of a statement's file. */
    private Optional<String> nameFor(String file) {
        Matcher statement = STATEMENT.matcher(PackageFiles.lastPart(file));
        JsonNode name = settings.problem.path("name");
        return statement.matches()
                ? Optional.of((name.isObject() ? name.path(requireNonNullElse(statement.group(1), "en")) : name)
                                .asText(""))
                        .filter(text -> !text.isBlank())
                : Optional.empty();
    }

    /** Takes the files of one language. A PDF beside a source counts as built from that source. */
    private void checkStatement(List<String> all) {
        List<String> sources =
                all.stream().filter(file -> !file.endsWith(".pdf")).toList();
        require(
                sources.size() <= 1,
                all.get(0),
                "one language may have one statement, but there are " + String.join(" and ", sources));
        for (String file : sources) {
            String text = files.text(file);
            require(!text.isBlank(), file, "the statement is empty");
            require(
                    !file.endsWith(".md") || !UNSAFE_MARKUP.matcher(text).find(),
                    file,
                    "a statement may have no script, and no image from another site");
            IMAGE.matcher(file.endsWith(".md") ? text : "")
                    .results()
                    .map(image -> image.group(1))
                    .forEach(image -> require(
                            files.has(PackageFiles.groupOf(file) + "/" + image),
                            file,
                            "its image " + Text.clip(image, 60) + " must be in the statement's folder"));
            require(
                    !settings.isLegacy()
                            || (text.equals(settings.withConstants(text)) && !text.contains("\\constant{")),
                    file,
                    "a statement in the legacy format can use no constant");
            require(
                    !settings.isLegacy()
                            || (text.contains("\\problemname")
                                    && (nameFor(file).isPresent()
                                            || !NAME_FROM_SETTINGS.matcher(text).find())),
                    file,
                    "it must name the problem with \\problemname");
        }
    }

    private void checkNames(Map<String, List<String>> statements) {
        JsonNode name = settings.problem.path("name");
        Set<String> named = new TreeSet<>(
                name.isObject()
                        ? name.propertyStream()
                                .filter(entry -> !entry.getValue().asText("").isBlank())
                                .map(Map.Entry::getKey)
                                .toList()
                        : name.asText("").isBlank() ? List.of() : List.of("en"));
        String file = KattisSettings.DESCRIPTOR;
        if (settings.isLegacy()) {
            require(
                    !named.isEmpty()
                            || statements.values().stream()
                                    .flatMap(List::stream)
                                    .anyMatch(own -> own.endsWith(".tex")),
                    file,
                    "it has no name, and no LaTeX statement gives one");
        } else {
            require(!named.isEmpty(), file, "it has no name");
            require(
                    named.isEmpty() || statements.isEmpty() || named.equals(statements.keySet()),
                    file,
                    "name is given in " + String.join(", ", named) + ", but the statements are in "
                            + String.join(", ", statements.keySet()));
        }
    }

    private void require(boolean holds, String subject, String otherwise) {
        if (!holds) {
            findings.add(Finding.notReady(subject, otherwise));
        }
    }
}
