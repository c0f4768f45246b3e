package model;

import com.google.auto.value.AutoValue;
import com.google.protobuf.Timestamp;

@AutoValue
public abstract class Book {
  public abstract String title();
  public abstract long pages();
  public abstract Timestamp printed();

  public static Builder builder() {
    return new AutoValue_Book.Builder().setPrinted(Timestamp.getDefaultInstance());
  }

  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder setTitle(String title);
    public abstract Builder setPages(long pages);
    public abstract Builder setPrinted(Timestamp printed);
    public abstract Book build();
  }
}
