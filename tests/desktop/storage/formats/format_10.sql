-- A store in format 10. Every later release must open it whole, so never change this file.
PRAGMA user_version = 10;
BEGIN TRANSACTION;
CREATE TABLE album (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, numbers TEXT NOT NULL, answer TEXT NOT NULL,
        PRIMARY KEY (player, numbers, answer));
INSERT INTO "album" VALUES(1,'1 6 8 10 = 24','(10−6−1)×8');
INSERT INTO "album" VALUES(2,'1 9 10 12 = 24','(10−9+1)×12');
INSERT INTO "album" VALUES(2,'3 3 12 13 = 24','13−3÷3+12');
INSERT INTO "album" VALUES(2,'3 8 12 13 = 24','(13−12)×8×3');
CREATE TABLE assignments (
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        sheet TEXT NOT NULL REFERENCES sheets ON DELETE CASCADE, part INTEGER NOT NULL,
        label TEXT NOT NULL, total INTEGER NOT NULL, PRIMARY KEY (class, sheet, part));
INSERT INTO "assignments" VALUES(7,'4DBKBZ',-1,'',2);
INSERT INTO "assignments" VALUES(1885889466224082944,'XNNXTY',-1,'',5);
CREATE TABLE attempts (
            id INTEGER PRIMARY KEY, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            time TEXT NOT NULL, day INTEGER NOT NULL, hand TEXT NOT NULL, rules INTEGER NOT NULL REFERENCES rules,
            level TEXT, answer TEXT NOT NULL, verdict TEXT NOT NULL, seconds REAL, hints INTEGER NOT NULL,
            first INTEGER NOT NULL, round INTEGER, mode TEXT, sheet TEXT, sheet_set INTEGER, question INTEGER, numbers TEXT, slips INTEGER NOT NULL DEFAULT 0, chosen INTEGER NOT NULL DEFAULT 0, known INTEGER NOT NULL DEFAULT 0, did_the_sums INTEGER, height REAL);
INSERT INTO "attempts" VALUES(1,1,'2026-12-25T17:21:12+00:00',739975,'6♠ A♣ 8♠ 10♣',1,'easy','(10−6−1)×8','correct',0.16,0,1,1,NULL,NULL,NULL,NULL,'1 6 8 10 = 24',0,0,0,NULL,NULL);
INSERT INTO "attempts" VALUES(2,1,'2026-12-25T17:21:12+00:00',739975,'A♠ 8♣ 6♦ 4♦',1,'easy','1+1','cards',0.07,0,1,2,NULL,NULL,NULL,NULL,'1 4 6 8 = 24',0,0,0,NULL,NULL);
INSERT INTO "attempts" VALUES(3,1,'2026-12-25T17:21:12+00:00',739975,'A♠ 8♣ 6♦ 4♦',1,'easy','(6−4+1)×8','correct',0.14,1,0,2,NULL,NULL,NULL,NULL,'1 4 6 8 = 24',1,0,0,NULL,NULL);
INSERT INTO "attempts" VALUES(4,1,'2026-12-25T17:21:13+00:00',739975,'A♣ 3♣ 8♥ 2♥',1,'easy','','skipped',0.02,0,1,4,NULL,NULL,NULL,NULL,'1 2 3 8 = 24',0,0,0,NULL,NULL);
INSERT INTO "attempts" VALUES(5,2,'2026-12-25T17:21:13+00:00',739975,'A♠ 4♥ 2♣ 4♠',2,'easy','','shown',0.01,1,1,5,NULL,NULL,NULL,NULL,'1 2 4 4 = 24',0,0,0,NULL,NULL);
INSERT INTO "attempts" VALUES(6,2,'2026-12-25T17:21:13+00:00',739975,'3♠ Q♣ K♥ 8♦',2,'easy','(13−12)×8×3','correct',0.06,0,1,6,NULL,NULL,NULL,NULL,'3 8 12 13 = 24',0,0,0,NULL,NULL);
INSERT INTO "attempts" VALUES(7,2,'2026-12-25T17:21:13+00:00',739975,'3♠ 3♦ K♣ Q♣',2,'easy','1+1','cards',0.03,0,1,7,NULL,NULL,NULL,NULL,'3 3 12 13 = 24',0,0,0,NULL,NULL);
INSERT INTO "attempts" VALUES(8,2,'2026-12-25T17:21:13+00:00',739975,'A♦ 10♠ 9♠ Q♥',2,'easy','(10−9+1)×12','correct',0.04,0,1,8,NULL,NULL,NULL,NULL,'1 9 10 12 = 24',0,0,0,NULL,NULL);
INSERT INTO "attempts" VALUES(9,2,'2026-12-25T17:21:13+00:00',739975,'6♠ K♥ 6♦ Q♥',2,'easy','2+2','cards',0.02,0,1,9,NULL,NULL,NULL,NULL,'6 6 12 13 = 24',0,0,0,NULL,NULL);
INSERT INTO "attempts" VALUES(10,2,'2026-12-25T17:21:13+00:00',739975,'3♠ 3♦ K♣ Q♣',2,'easy','13−3÷3+12','correct',0.09,0,0,7,NULL,NULL,NULL,NULL,'3 3 12 13 = 24',1,0,0,NULL,NULL);
INSERT INTO "attempts" VALUES(11,2,'2026-12-25T17:21:14+00:00',739975,'6♠ K♥ 6♦ Q♥',2,'easy','','skipped',5.6706991999817546457e-02,0,0,9,NULL,NULL,NULL,NULL,'6 6 12 13 = 24',1,0,0,NULL,NULL);
INSERT INTO "attempts" VALUES(12,2,'2026-12-25T17:21:14+00:00',739975,'3♠ 3♥ 8♣ 8♦',2,NULL,'','skipped',0.01,0,1,12,NULL,NULL,NULL,NULL,'3 3 8 8 = 24',0,0,0,NULL,NULL);
INSERT INTO "attempts" VALUES(13,2,'2026-12-25T17:21:15+00:00',739975,'8♣ 9♥ 6♦ 6♣',1,'medium','','marked-wrong',NULL,0,1,13,'marked','WQY4DR',1,0,'6 6 8 9 = 24',0,0,0,1,NULL);
INSERT INTO "attempts" VALUES(14,2,'2026-12-25T17:21:15+00:00',739975,'7♦ 5♦ 8♠ 3♣',1,'medium','','correct',NULL,0,1,14,'marked','WQY4DR',1,1,'3 5 7 8 = 24',0,0,0,1,NULL);
INSERT INTO "attempts" VALUES(15,2,'2026-12-25T17:21:15+00:00',739975,'7♦ 10♠ 6♣ 7♣',1,'medium','','correct',NULL,0,1,15,'marked','WQY4DR',1,2,'6 7 7 10 = 24',0,0,0,1,NULL);
INSERT INTO "attempts" VALUES(16,2,'2026-12-25T17:21:15+00:00',739975,'8♣ 9♥ 6♦ 6♣',1,'medium','','correct',NULL,0,1,16,'marked','WQY4DR',1,0,'6 6 8 9 = 24',0,0,0,1,NULL);
INSERT INTO "attempts" VALUES(17,2,'2026-12-25T17:21:15+00:00',739975,'7♦ 5♦ 8♠ 3♣',1,'medium','','marked-wrong',NULL,0,1,17,'marked','WQY4DR',1,1,'3 5 7 8 = 24',0,0,1,1,NULL);
INSERT INTO "attempts" VALUES(18,2,'2026-12-25T17:21:15+00:00',739975,'7♦ 10♠ 6♣ 7♣',1,'medium','','correct',NULL,0,1,18,'marked','WQY4DR',1,2,'6 7 7 10 = 24',0,0,1,1,NULL);
INSERT INTO "attempts" VALUES(19,2,'2026-12-25T17:21:15+00:00',739975,'8♣ 5♠ 2♥ 4♣',3,'easy','','skipped',0.09,0,1,19,NULL,NULL,NULL,NULL,'2 4 5 8 = 24',0,0,0,NULL,NULL);
INSERT INTO "attempts" VALUES(20,1885624461752202011,'2026-12-26T07:53:39+00:00',739976,'4♣ 5♣ 4♦ 5♦',1,'easy','','correct',NULL,0,1,1885624461912034013,'marked','4DBKBZ',0,0,'4 4 5 5 = 24',0,0,0,1,NULL);
INSERT INTO "attempts" VALUES(21,1885624461752202011,'2026-12-26T07:53:39+00:00',739976,'8♠ 4♥ 10♥ 9♥',1,'medium','','marked-wrong',NULL,0,1,1885624461912034014,'marked','4DBKBZ',0,1,'4 8 9 10 = 24',0,0,0,1,NULL);
INSERT INTO "attempts" VALUES(22,2,'2026-12-26T12:00:00+00:00',739976,'2♠ 3♥ 7♣ 9♦',1,NULL,'7×3=20','cards',9.5,0,1,22,NULL,NULL,NULL,NULL,'2 3 7 9 = 24',0,0,0,1,NULL);
INSERT INTO "attempts" VALUES(23,2,'2026-12-26T12:00:00+00:00',739976,'1♠ 2♥ 3♣ 4♦',1,NULL,'1×2×3×4','correct',12.5,0,1,23,NULL,NULL,NULL,NULL,'1 2 3 4 = 24',0,0,0,0,NULL);
INSERT INTO "attempts" VALUES(24,2,'2026-12-29T10:00:00+00:00',739979,'1♠ 5♥ 5♣ 5♦',1,'expert','5×(5−1÷5)','correct',40.0,0,1,4287307579191717556,'today',NULL,NULL,NULL,'1 5 5 5 = 24',0,0,0,1,3.75);
CREATE TABLE classes (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "classes" VALUES(7,'3B');
INSERT INTO "classes" VALUES(1885889466224082944,'3C');
CREATE TABLE days (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, day INTEGER NOT NULL, place INTEGER NOT NULL,
        outcome TEXT NOT NULL, hand_played TEXT, PRIMARY KEY (player, day, place));
INSERT INTO "days" VALUES(2,739951,2,'first_time',NULL);
INSERT INTO "days" VALUES(2,739979,2,'first_time','{"answer": "5\u00d7(5\u22121\u00f75)", "outcome": "first_time", "puzzle": {"hand": "1\u2660 5\u2665 5\u2663 5\u2666", "height": 3.75, "level": "expert", "rules": "{}"}, "seconds": 40.0}');
CREATE TABLE group_levels (
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, group_name TEXT NOT NULL, levels TEXT NOT NULL,
        PRIMARY KEY (class, group_name));
INSERT INTO "group_levels" VALUES(7,'A','hard');
CREATE TABLE handouts (
        class INTEGER NOT NULL, sheet TEXT NOT NULL, part INTEGER NOT NULL,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, sheet_set INTEGER NOT NULL,
        score INTEGER, marks TEXT, ideas TEXT, numbers TEXT, absent INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (class, sheet, part, player),
        FOREIGN KEY (class, sheet, part) REFERENCES assignments ON DELETE CASCADE);
INSERT INTO "handouts" VALUES(7,'4DBKBZ',-1,1885624461752202011,0,1,'rw','near,factors','4 4 5 5 = 24,4 8 9 10 = 24',0);
INSERT INTO "handouts" VALUES(7,'4DBKBZ',-1,1885889466208354304,2,NULL,NULL,NULL,NULL,1);
INSERT INTO "handouts" VALUES(1885889466224082944,'XNNXTY',-1,1885889466224082944,0,NULL,NULL,NULL,NULL,0);
CREATE TABLE mistakes (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, rules_key TEXT NOT NULL,
            hand_key TEXT NOT NULL, rules INTEGER NOT NULL REFERENCES rules, hand TEXT NOT NULL, level TEXT,
            returns INTEGER NOT NULL, due REAL NOT NULL, missed_day INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (player, rules_key, hand_key));
INSERT INTO "mistakes" VALUES(1,'{}','1 4 6 8',1,'A♠ 8♣ 6♦ 4♦','easy',0,1.79821987290727901458e+09,739975);
INSERT INTO "mistakes" VALUES(1,'{}','1 2 3 8',1,'A♣ 3♣ 8♥ 2♥','easy',0,1.79821987307152795793e+09,739975);
INSERT INTO "mistakes" VALUES(2,'{}','1 2 4 4',2,'A♠ 4♥ 2♣ 4♠','easy',0,1.7982198733866260052e+09,739975);
INSERT INTO "mistakes" VALUES(2,'{}','6 6 12 13',2,'6♠ K♥ 6♦ Q♥','easy',0,1.79821987392759704595e+09,739975);
INSERT INTO "mistakes" VALUES(2,'{}','3 3 8 8',2,'3♠ 3♥ 8♣ 8♦',NULL,0,1.79821987428731489182e+09,739975);
INSERT INTO "mistakes" VALUES(2,'{}','3 5 7 8',1,'7♦ 5♦ 8♠ 3♣','medium',0,1.79821987537710690496e+09,739975);
INSERT INTO "mistakes" VALUES(2,'{"formulas": ["a★b = a×b+a"]}','2 4 5 8',3,'8♣ 5♠ 2♥ 4♣','easy',0,1.79821987579085397716e+09,739975);
INSERT INTO "mistakes" VALUES(1885624461752202011,'{}','4 8 9 10',1,'8♠ 4♥ 10♥ 9♥','medium',0,1.7982722197124259472e+09,739976);
INSERT INTO "mistakes" VALUES(2,'{}','2 3 7 9',1,'2♠ 3♥ 7♣ 9♦',NULL,0,1798287000.0,739976);
CREATE TABLE named_rules (name TEXT PRIMARY KEY, json TEXT NOT NULL);
INSERT INTO "named_rules" VALUES('Stars','{"any_cards": false, "cards": 4, "faces": "11-13", "formulas": ["a★b = a×b+a"], "highest": 13, "max_step": null, "operators": "+-*/", "target": "24", "whole": false}');
INSERT INTO "named_rules" VALUES('Year puzzle','{"deck": "four-fours", "in_order": true, "join_digits": true, "operators": "+-*/^√!", "targets": [1, 100]}');
INSERT INTO "named_rules" VALUES('Two large','{"any_cards": true, "cards": 6, "deck": "countdown", "large": 2, "targets": [100, 999], "whole": true}');
CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL);
INSERT INTO "players" VALUES(1,'');
INSERT INTO "players" VALUES(2,'小明');
INSERT INTO "players" VALUES(1885624461752202011,'张三');
INSERT INTO "players" VALUES(1885889466208354304,'Bo');
INSERT INTO "players" VALUES(1885889466224082944,'Eve');
CREATE TABLE preferences (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, name TEXT NOT NULL, value TEXT NOT NULL,
            PRIMARY KEY (player, name));
INSERT INTO "preferences" VALUES(1,'rules','"{\"any_cards\": false, \"cards\": 4, \"faces\": \"11-13\", \"formulas\": [\"a\u2605b = a\u00d7b+a\"], \"highest\": 13, \"max_step\": null, \"operators\": \"+-*/\", \"target\": \"24\", \"whole\": false}"');
INSERT INTO "preferences" VALUES(1,'level','"automatic"');
INSERT INTO "preferences" VALUES(1,'mix_in_impossible','true');
INSERT INTO "preferences" VALUES(1,'answering','"combine"');
INSERT INTO "preferences" VALUES(2,'rules','"{\"any_cards\": false, \"cards\": 4, \"faces\": \"11-13\", \"formulas\": [\"a\u2605b = a\u00d7b+a\"], \"highest\": 13, \"max_step\": null, \"operators\": \"+-*/\", \"target\": \"24\", \"whole\": false}"');
INSERT INTO "preferences" VALUES(2,'level','"automatic"');
INSERT INTO "preferences" VALUES(2,'mix_in_impossible','true');
INSERT INTO "preferences" VALUES(2,'answering','"combine"');
INSERT INTO "preferences" VALUES(2,'looked_up','[739976, ["3 3 8 8 = 24"]]');
INSERT INTO "preferences" VALUES(1,'show_value','true');
INSERT INTO "preferences" VALUES(2,'show_value','true');
INSERT INTO "preferences" VALUES(1,'own_sums','"in-course"');
INSERT INTO "preferences" VALUES(2,'own_sums','"never"');
INSERT INTO "preferences" VALUES(2,'age','9');
INSERT INTO "preferences" VALUES(2,'read_aloud','true');
CREATE TABLE pupils (
        player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, number TEXT NOT NULL, group_name TEXT NOT NULL);
INSERT INTO "pupils" VALUES(1885624461752202011,7,'007','A');
INSERT INTO "pupils" VALUES(1885889466208354304,7,'','');
INSERT INTO "pupils" VALUES(1885889466224082944,1885889466224082944,'','');
CREATE TABLE rules (id INTEGER PRIMARY KEY, json TEXT NOT NULL UNIQUE);
INSERT INTO "rules" VALUES(1,'{}');
INSERT INTO "rules" VALUES(2,'{"highest": 13}');
INSERT INTO "rules" VALUES(3,'{"formulas": ["a★b = a×b+a"], "highest": 13}');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('player','2');
INSERT INTO "settings" VALUES('timed_round','[3, 5]');
INSERT INTO "settings" VALUES('geometry','"AdnQywADAAAAAAAAAAAAAAAABBMAAALTAAAAAgAAAAIAAAQRAAAC0QAAAAAAAAAAAyAAAAACAAAAAgAABBEAAALR"');
INSERT INTO "settings" VALUES('sound','false');
INSERT INTO "settings" VALUES('sheet_request','{"content": {"class_id": 7, "count": 2}, "look": {}}');
INSERT INTO "settings" VALUES('prize_bands','[[1, 2, 3], false]');
CREATE TABLE sheet_contents (
        code TEXT PRIMARY KEY REFERENCES sheets ON DELETE CASCADE,
        sets INTEGER NOT NULL, size INTEGER NOT NULL, first_hand TEXT NOT NULL, numbers TEXT NOT NULL);
INSERT INTO "sheet_contents" VALUES('WQY4DR',2,3,'2 8 8 2','2 2 8 8 = 24
3 3 7 9 = 24
1 2 7 9 = 24
6 6 8 9 = 24
3 5 7 8 = 24
6 7 7 10 = 24');
INSERT INTO "sheet_contents" VALUES('Z7WMSC',1,2,'A 6 A 6','1 1 6 6 = 24
3 3 5 7 = 24');
INSERT INTO "sheet_contents" VALUES('4DBKBZ',3,2,'4 5 4 5','4 4 5 5 = 24
4 8 9 10 = 24
1 1 6 6 = 24
6 7 7 10 = 24');
INSERT INTO "sheet_contents" VALUES('XNNXTY',1,5,'1 6 6 1','1 1 6 6 = 24
2 3 3 8 = 24
2 2 4 5 = 24
4 5 5 6 = 24
1 5 5 9 = 24');
CREATE TABLE sheets (
            code TEXT PRIMARY KEY, time TEXT NOT NULL, title TEXT NOT NULL, json TEXT NOT NULL);
INSERT INTO "sheets" VALUES('WQY4DR','2026-12-25T17:21:15+00:00','第一周','{"rules": "{\"any_cards\": false, \"cards\": 4, \"faces\": \"11-13\", \"formulas\": [], \"highest\": 10, \"max_step\": null, \"operators\": \"+-*/\", \"target\": \"24\", \"whole\": false}", "look": {"title": "\u7b2c\u4e00\u5468", "language": "en", "paper": "a4", "cards": true, "ink_saving": false, "step_lines": false, "blanks": ["name", "class", "date", "score"], "key": true, "two_sided": false}, "sets": [[{"hand": "2\u2665 8\u2663 8\u2665 2\u2660", "level": "medium", "needs_fraction": false, "ways": 1, "solutions": [["(2+2)\u00d78\u22128", "(2+2)*8-8", "(2+2)\u00d78\u22128"]], "total": 1, "total_is_exact": true}, {"hand": "3\u2665 7\u2663 3\u2660 9\u2660", "level": "medium", "needs_fraction": false, "ways": 1, "solutions": [["(9\u22123)\u00d7(7\u22123)", "(9-3)*(7-3)", "(9\u22123)\u00d7(7\u22123)"]], "total": 1, "total_is_exact": true}, {"hand": "A\u2665 2\u2660 9\u2665 7\u2666", "level": "medium", "needs_fraction": false, "ways": 1, "solutions": [["7\u00d72+9+1", "7*2+9+1", "7\u00d72+9+1"]], "total": 1, "total_is_exact": true}], [{"hand": "8\u2663 9\u2665 6\u2666 6\u2663", "level": "medium", "needs_fraction": false, "ways": 1, "solutions": [["(6+6\u22129)\u00d78", "(6+6-9)*8", "(6+6\u22129)\u00d78"]], "total": 1, "total_is_exact": true}, {"hand": "7\u2666 5\u2666 8\u2660 3\u2663", "level": "medium", "needs_fraction": false, "ways": 1, "solutions": [["(8\u22125)\u00d77+3", "(8-5)*7+3", "(8\u22125)\u00d77+3"]], "total": 1, "total_is_exact": true}, {"hand": "7\u2666 10\u2660 6\u2663 7\u2663", "level": "medium", "needs_fraction": false, "ways": 1, "solutions": [["(7+7\u221210)\u00d76", "(7+7-10)*6", "(7+7\u221210)\u00d76"]], "total": 1, "total_is_exact": true}]]}');
INSERT INTO "sheets" VALUES('Z7WMSC','2026-12-26T04:28:47+00:00','Where brackets go','{"introduction": {"example": ["1\u2660 2\u2665 3\u2663 4\u2666", null], "instruction": "Put in brackets, so that it comes out right.", "sentences": ["\u00d7 comes before +, so 1+2+3\u00d74 is only 15.", "Brackets say: do this first.", "(1+2+3)\u00d74 is 24!"], "title": "Where brackets go", "working": "1 + 2 = 3,   3 + 3 = 6,   6 \u00d7 4 = 24   \u2192   (1+2+3)\u00d74 = 24"}, "look": {"level_marks": false}, "rules": "{\"whole\": true}", "sets": [[{"given": ["6\u00d76\u22121\u22121", "6*6-1-1", "6\u00d76\u22121\u22121"], "kind": "brackets", "hand": "A\u2660 6\u2666 A\u2663 6\u2660", "level": "easy", "needs_fraction": false, "solutions": [["6\u00d7(6\u22121\u22121)", "6*(6-1-1)", "6\u00d7(6\u22121\u22121)"]], "total": 1, "ways": 1}, {"given": ["3\u00d75\u00d73\u22127", "3*5*3-7", "3\u00d75\u00d73\u22127"], "kind": "brackets", "hand": "3\u2665 5\u2663 7\u2663 3\u2660", "level": "expert", "needs_fraction": false, "solutions": [["3\u00d7(5\u00d73\u22127)", "3*(5*3-7)", "3\u00d7(5\u00d73\u22127)"]], "total": 1, "ways": 1}]]}');
INSERT INTO "sheets" VALUES('4DBKBZ','2026-12-26T07:53:39+00:00','Make 24 · 3B','{"look": {}, "roll": {"class_id": 7, "class_name": "3B", "recipients": [["\u5f20\u4e09", "007", 1885624461752202011, 0, ""], ["", "", 0, 1, ""], ["Bo", "", 1885889466208354304, 0, ""]]}, "rules": "{}", "sets": [[{"hand": "4\u2663 5\u2663 4\u2666 5\u2666", "level": "easy", "needs_fraction": false, "solutions": [["5\u00d75\u22124\u00f74", "5*5-4/4", "5\u00d75\u22124\u00f74"]], "total": 1, "ways": 1}, {"hand": "8\u2660 4\u2665 10\u2665 9\u2665", "level": "medium", "needs_fraction": false, "solutions": [["(9+4\u221210)\u00d78", "(9+4-10)*8", "(9+4\u221210)\u00d78"]], "total": 1, "ways": 1}], [{"hand": "6\u2663 6\u2660 A\u2660 A\u2665", "level": "easy", "needs_fraction": false, "solutions": [["(6+6)\u00d7(1+1)", "(6+6)*(1+1)", "(6+6)\u00d7(1+1)"]], "total": 1, "ways": 1}, {"hand": "6\u2660 10\u2665 7\u2660 7\u2663", "level": "medium", "needs_fraction": false, "solutions": [["(7+7\u221210)\u00d76", "(7+7-10)*6", "(7+7\u221210)\u00d76"]], "total": 1, "ways": 1}], [{"hand": "4\u2663 5\u2663 4\u2666 5\u2666", "level": "easy", "needs_fraction": false, "solutions": [["5\u00d75\u22124\u00f74", "5*5-4/4", "5\u00d75\u22124\u00f74"]], "total": 1, "ways": 1}, {"hand": "8\u2660 4\u2665 10\u2665 9\u2665", "level": "medium", "needs_fraction": false, "solutions": [["(9+4\u221210)\u00d78", "(9+4-10)*8", "(9+4\u221210)\u00d78"]], "total": 1, "ways": 1}]]}');
INSERT INTO "sheets" VALUES('XNNXTY','2026-12-29T06:05:47+00:00','Make 24 · 3C','{"by_day": true, "headings": [["", 0], ["", 0], ["", 0], ["", 0], ["", 0]], "look": {}, "roll": {"class_id": 1885889466224082944, "class_name": "3C", "recipients": [["Eve", "", 1885889466224082944, 0, ""]]}, "rules": "{}", "sets": [[{"hand": "A\u2660 6\u2660 6\u2663 A\u2663", "level": "easy", "needs_fraction": false, "solutions": [["(6+6)\u00d7(1+1)", "(6+6)*(1+1)", "(6+6)\u00d7(1+1)"]], "total": 1, "ways": 1}, {"hand": "3\u2660 2\u2663 3\u2663 8\u2666", "level": "easy", "needs_fraction": false, "section": 1, "solutions": [["(3\u00f73+2)\u00d78", "(3/3+2)*8", "(3\u00f73+2)\u00d78"]], "total": 1, "ways": 1}, {"hand": "2\u2660 4\u2663 2\u2663 5\u2660", "level": "easy", "needs_fraction": false, "section": 2, "solutions": [["(2\u00f72+5)\u00d74", "(2/2+5)*4", "(2\u00f72+5)\u00d74"]], "total": 1, "ways": 1}, {"hand": "4\u2665 5\u2665 6\u2663 5\u2663", "level": "easy", "needs_fraction": false, "section": 3, "solutions": [["6\u00d75\u00f75\u00d74", "6*5/5*4", "6\u00d75\u00f75\u00d74"]], "total": 1, "ways": 1}, {"hand": "9\u2666 5\u2665 5\u2666 A\u2663", "level": "medium", "needs_fraction": false, "section": 4, "solutions": [["(9\u22125)\u00d7(5+1)", "(9-5)*(5+1)", "(9\u22125)\u00d7(5+1)"]], "total": 1, "ways": 1}]]}');
CREATE TABLE stars (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, stage TEXT NOT NULL, stars INTEGER NOT NULL,
        PRIMARY KEY (player, stage));
INSERT INTO "stars" VALUES(2,'brackets',2);
CREATE TABLE timed_rounds (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, time TEXT NOT NULL,
            hands INTEGER NOT NULL, solved INTEGER NOT NULL, seconds REAL NOT NULL, rules INTEGER REFERENCES rules, level TEXT, hands_played TEXT, minutes INTEGER, marks_at_the_end INTEGER NOT NULL DEFAULT 0);
INSERT INTO "timed_rounds" VALUES(2,'2026-12-25T17:21:14+00:00',3,2,2.33625640999889583326e-01,2,NULL,NULL,NULL,0);
INSERT INTO "timed_rounds" VALUES(2,'2026-12-26T05:03:06+00:00',1,0,60.0,1,NULL,'[{"answer": "3+3+8+8", "outcome": "not_solved", "puzzle": {"hand": "3\u2660 3\u2665 8\u2663 8\u2666", "rules": "{}"}, "solution": "8\u00f7(3\u22128\u00f73)"}]',1,1);
CREATE INDEX attempts_by_sheet ON attempts (sheet, sheet_set, player) WHERE sheet NOT NULL;
CREATE INDEX attempts_by_day
        ON attempts (player, known, day, level, verdict, hints, slips, first, chosen, seconds);
CREATE INDEX attempts_by_hand ON attempts (player, numbers, day);
CREATE INDEX attempts_for_bests ON attempts (player, rules, level, seconds)
        WHERE verdict = 'correct' AND hints = 0 AND slips = 0 AND chosen = 0 AND known = 0;
CREATE INDEX handouts_by_player ON handouts (player);
CREATE INDEX attempts_by_rules ON attempts (player, rules);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',1885889466224082944);
COMMIT;
