package dev.solverkit.core.layout;

import java.math.BigInteger;

/** Orders names as people do: 2 before 10. */
final class NaturalOrder {
    private NaturalOrder() {}

    static int compare(String left, String right) {
        int i = 0;
        int j = 0;
        while (i < left.length() && j < right.length()) {
            int leftEnd = endOfDigits(left, i);
            int rightEnd = endOfDigits(right, j);
            boolean numbers = leftEnd > i && rightEnd > j;
            int order = numbers
                    ? new BigInteger(left.substring(i, leftEnd)).compareTo(new BigInteger(right.substring(j, rightEnd)))
                    : left.charAt(i) - right.charAt(j);
            if (order != 0) {
                return order;
            }
            i = numbers ? leftEnd : i + 1;
            j = numbers ? rightEnd : j + 1;
        }
        int longer = (left.length() - i) - (right.length() - j);
        return longer != 0 ? longer : left.compareTo(right);
    }

    private static int endOfDigits(String text, int from) {
        int end = from;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }
}
