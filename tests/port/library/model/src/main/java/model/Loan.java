package model;

import lombok.*;

@Value
@Builder
public class Loan {
  @NonNull String reader;
  @Builder.Default int days = 14;
}
