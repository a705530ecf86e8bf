package airsup.reference;

import java.util.ArrayList;
import java.util.List;

/** One file of the digest: the chapter's own article, and then its rules in the book's order. */
public record Chapter(List<Article> articles) {

    static Chapter read(String name) {
        List<Article> articles = new ArrayList<>();
        for (List<String> block : Texts.blocks("digest/" + name)) {
            articles.add(Article.parse(block));
        }
        return new Chapter(List.copyOf(articles));
    }

    public Article head() {
        return articles.get(0);
    }

    public List<Article> rules() {
        return articles.subList(1, articles.size());
    }
}
