// The language of checktestdata, by its specification.
grammar Ctd;

script : block EOF ;

block : command* ;

command
    : word=('SPACE' | 'NEWLINE')                                                      # blank
    | 'EOF'                                                                           # end
    | 'INT' '(' min=expr ',' max=expr (',' variable)? ')'                             # whole
    | 'FLOAT' '(' min=expr ',' max=expr (',' variable (',' notation)?)? ')'           # decimal
    | 'FLOATP' '(' min=expr ',' max=expr ',' fewest=expr ',' most=expr
        (',' variable (',' notation)?)? ')'                                           # decimal
    | 'STRING' '(' expr ')'                                                           # string
    | 'REGEX' '(' expr (',' variable)? ')'                                            # regex
    | 'ASSERT' '(' test ')'                                                           # assertion
    | 'SET' '(' variable '=' expr (',' variable '=' expr)* ')'                        # set
    | 'UNSET' '(' NAME (',' NAME)* ')'                                                # unset
    | ('REP' '(' | 'REPI' '(' variable ',') expr (',' command)? ')' block 'END'       # loop
    | ('WHILE' '(' | 'WHILEI' '(' variable ',') test (',' command)? ')' block 'END'   # loop
    | 'IF' '(' test ')' then=block ('ELSE' otherwise=block)? 'END'                    # branch
    ;

notation : 'FIXED' | 'SCIENTIFIC' ;

// The specification gives these no order. As in checktestdata, && and || are equals, and ! takes all that follows it.
test
    : test op=('&&' | '||') test                                                      # logical
    | '!' test                                                                        # not
    | '(' test ')'                                                                    # innerTest
    | expr op=('<' | '>' | '<=' | '>=' | '==' | '!=') expr                            # comparison
    | 'ISEOF'                                                                         # atEnd
    | 'MATCH' '(' expr ')'                                                            # match
    | 'UNIQUE' '(' NAME (',' NAME)* ')'                                               # unique
    | 'INARRAY' '(' expr ',' NAME ')'                                                 # inArray
    ;

expr
    : expr op='^' expr                                                                # arithmetic
    | '-' expr                                                                        # negation
    | expr op=('*' | '/' | '%') expr                                                  # arithmetic
    | expr op=('+' | '-') expr                                                        # arithmetic
    | '(' expr ')'                                                                    # innerExpr
    | 'STRLEN' '(' expr ')'                                                           # length
    | variable                                                                        # lookup
    | (INTEGER | FLOAT | STRING)                                                      # literal
    ;

variable : NAME ('[' expr (',' expr)* ']')? ;

NAME : [a-z] [a-z0-9]* ;
INTEGER : '0' | [1-9] [0-9]* ;
FLOAT : [0-9]+ '.' [0-9]* EXPONENT? | [0-9]+ EXPONENT ;
STRING : '"' ('\\' . | ~["\\])* '"' ;
BLANK : ([ \t\r\n]+ | '#' ~[\n]*) -> skip ;

fragment EXPONENT : [eE] [+-]? [0-9]+ ;
