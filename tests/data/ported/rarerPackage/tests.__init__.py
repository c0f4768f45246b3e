# Ported from Java by protoshim (format 1, checksum e3b0c44298fc).
