package airsup;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.security.Signature;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each package uses only those before it. */
class LayersTest {
    private static final List<String> LAYERS = List.of(
            "text",
            "board",
            "dice",
            "cards",
            "game",
            "rules",
            "secrets",
            "referee",
            "pilot",
            "notation",
            "reference",
            "phrasing",
            "store",
            "view",
            "command",
            "miniatures",
            "session",
            "cli");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("airsup");

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "airsup." + layer + "..").toArray(String[]::new);
    }

    @Test
    void everyClassIsInALayer() {
        classes().should().resideInAnyPackage(packages(LAYERS)).check(CLASSES);
    }

    @Test
    void noLayerUsesALaterOne() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage("airsup." + LAYERS.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(i + 1, LAYERS.size())))
                    .allowEmptyShould(true)
                    .check(CLASSES);
        }
    }

    @Test
    void noRulePrintsOrReadsAFile() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(LAYERS.subList(0, LAYERS.indexOf("notation") + 1)))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio..", "org.yaml..", "com.google.gson..")
                .check(CLASSES);
    }

    @Test
    void theDownloadsHoldEveryModuleThatIsUsed() throws IOException, NoSuchAlgorithmException {
        Stream<Class<?>> named = CLASSES.stream()
                .flatMap(each -> each.getDirectDependenciesFromSelf().stream())
                .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                .filter(used -> used.getPackageName().matches("(javax?|jdk)\\..*"))
                .distinct()
                .map(JavaClass::reflect);
        Class<?> signs = Signature.getInstance("Ed25519").getProvider().getClass();

        assertThat(Files.readString(Path.of("src/dist/module-info.java")))
                .contains(Stream.concat(named, Stream.of(signs))
                        .map(used -> "requires " + used.getModule().getName() + ";")
                        .filter(line -> !line.contains("java.base"))
                        .distinct()
                        .toList());
    }
}
