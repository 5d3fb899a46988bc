BEGIN TRANSACTION;
CREATE TABLE account_links (
	token_hash TEXT NOT NULL, 
	email TEXT, 
	expires_at DATETIME NOT NULL, purpose TEXT DEFAULT 'password' NOT NULL, shown_to TEXT, 
	CONSTRAINT pk_account_links PRIMARY KEY (token_hash)
);
CREATE TABLE activity (
	serial INTEGER NOT NULL, 
	board_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	card_id TEXT, 
	at DATETIME NOT NULL, 
	person_id TEXT NOT NULL, 
	who TEXT NOT NULL, 
	connection_id TEXT, 
	via TEXT, 
	by_assistant BOOLEAN NOT NULL, 
	type TEXT NOT NULL, 
	action TEXT NOT NULL, 
	"before" JSON NOT NULL, 
	"after" JSON NOT NULL, 
	touched JSON NOT NULL, 
	undo JSON, run TEXT, undoes BIGINT, imported BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_activity PRIMARY KEY (serial), 
	CONSTRAINT fk_activity_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT uq_activity_board_id_seq UNIQUE (board_id, seq)
);
INSERT INTO "activity" VALUES(1,'b_wurrctawm6ulc',1,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'board.created','made the board','{}','{"title": "Sample: website launch"}','["b_wurrctawm6ulc:archived"]','{"operation": "archive_board", "arguments": {"board": "b_wurrctawm6ulc"}}','run_ildvpqzinrr6h',NULL,0);
INSERT INTO "activity" VALUES(2,'b_wurrctawm6ulc',2,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'member.added','added designer@sample.invalid as member','{}','{"email": "designer@sample.invalid", "role": "member"}','["p_rpym4ugdpbjz4:core"]','{"operation": "remove_member", "arguments": {"board": "b_wurrctawm6ulc", "email": "designer@sample.invalid"}}','run_pnlxouhnfmzev',NULL,0);
INSERT INTO "activity" VALUES(3,'b_wurrctawm6ulc',3,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'member.added','added engineer@sample.invalid as member','{}','{"email": "engineer@sample.invalid", "role": "member"}','["p_ldra24cmvgkgt:core"]','{"operation": "remove_member", "arguments": {"board": "b_wurrctawm6ulc", "email": "engineer@sample.invalid"}}','run_ohswzkisivz3k',NULL,0);
INSERT INTO "activity" VALUES(4,'b_wurrctawm6ulc',4,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'member.added','added writer@sample.invalid as member','{}','{"email": "writer@sample.invalid", "role": "member"}','["p_ropvbeqc7u3kl:core"]','{"operation": "remove_member", "arguments": {"board": "b_wurrctawm6ulc", "email": "writer@sample.invalid"}}','run_iaxw5dtquyqux',NULL,0);
INSERT INTO "activity" VALUES(5,'b_wurrctawm6ulc',5,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'list.added','added the list Review','{}','{"list_id": "l_ws3zrokoeoorv", "name": "Review", "done": false}','["l_ws3zrokoeoorv:archived"]','{"operation": "archive_list", "arguments": {"board": "b_wurrctawm6ulc", "list_name": "l_ws3zrokoeoorv"}}','run_ep532tq5lo63j',NULL,0);
INSERT INTO "activity" VALUES(6,'b_wurrctawm6ulc',6,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'list.moved','moved the list Review before Done','{}','{"list_id": "l_ws3zrokoeoorv"}','["l_ws3zrokoeoorv:place"]','{"operation": "move_list", "arguments": {"board": "b_wurrctawm6ulc", "list_name": "l_ws3zrokoeoorv", "before": null}}','run_plgjrd3rqocmc',NULL,0);
INSERT INTO "activity" VALUES(7,'b_wurrctawm6ulc',7,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'label.added','made the label design','{}','{"name": "design"}','["t_sglrwtskwh5o6:core"]','{"operation": "remove_label", "arguments": {"board": "b_wurrctawm6ulc", "label": "design"}}','run_ujhmufgynkawd',NULL,0);
INSERT INTO "activity" VALUES(8,'b_wurrctawm6ulc',8,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'label.added','made the label content','{}','{"name": "content"}','["t_kqvtq77b7gv6f:core"]','{"operation": "remove_label", "arguments": {"board": "b_wurrctawm6ulc", "label": "content"}}','run_zzsiq2sx6ec32',NULL,0);
INSERT INTO "activity" VALUES(9,'b_wurrctawm6ulc',9,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'label.added','made the label engineering','{}','{"name": "engineering"}','["t_7ltkmkbwut363:core"]','{"operation": "remove_label", "arguments": {"board": "b_wurrctawm6ulc", "label": "engineering"}}','run_a2zw53s4t2i6w',NULL,0);
INSERT INTO "activity" VALUES(10,'b_wurrctawm6ulc',10,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'label.added','made the label bug','{}','{"name": "bug"}','["t_ihjled5abf232:core"]','{"operation": "remove_label", "arguments": {"board": "b_wurrctawm6ulc", "label": "bug"}}','run_wsejvlorr3l24',NULL,0);
INSERT INTO "activity" VALUES(11,'b_wurrctawm6ulc',11,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'label.added','made the label launch','{}','{"name": "launch"}','["t_a3tv7kpbpcrgf:core"]','{"operation": "remove_label", "arguments": {"board": "b_wurrctawm6ulc", "label": "launch"}}','run_ix7yi6ictuem4',NULL,0);
INSERT INTO "activity" VALUES(12,'b_wurrctawm6ulc',12,'c_lcdkvpxxx5b6q','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Start here: a tour in one minute", "description": "This board and its three sample people are here to be played with.\n\n- **Drag** a card to another list, or type a new one under a list.\n- Press `/` and type `label:` to **filter**, or press **Overdue**.\n- Press `Ctrl+K` (`\u2318K`) for **every command**, and `?` for the keys.\n- Open **Table**, and sort it by a heading.\n- Open **Assistants**: one made the latest changes, and you can **undo** them all at once.\n- Open the board in a second window, and watch a change arrive.\n\nWhen you have seen enough, delete the board in **Settings**.\n", "due_date": "2027-03-12", "list_id": "l_5e65vvvrmydkn", "assignees": ["ann@otter.test"], "labels": [], "list": "To do", "done": false}','["c_lcdkvpxxx5b6q:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_lcdkvpxxx5b6q"}}','run_pvzu45jqadmu3',NULL,0);
INSERT INTO "activity" VALUES(13,'b_wurrctawm6ulc',13,'c_jmg23glgqbsw4','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Put the new site live", "description": "Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.", "due_date": "2027-03-21", "list_id": "l_5e65vvvrmydkn", "assignees": ["ann@otter.test", "engineer@sample.invalid"], "labels": ["launch"], "list": "To do", "done": false}','["c_jmg23glgqbsw4:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_jmg23glgqbsw4"}}','run_box3ibaescypj',NULL,0);
INSERT INTO "activity" VALUES(14,'b_wurrctawm6ulc',14,'c_sgtdkmecjcd7b','2027-03-12 09:00:00.000000','p_ropvbeqc7u3kl','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Write the launch announcement", "description": "One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.", "due_date": "2027-03-17", "list_id": "l_5e65vvvrmydkn", "assignees": ["writer@sample.invalid"], "labels": ["content", "launch"], "list": "To do", "done": false}','["c_sgtdkmecjcd7b:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_sgtdkmecjcd7b"}}','run_byfnzn5y3kpny',NULL,0);
INSERT INTO "activity" VALUES(15,'b_wurrctawm6ulc',15,'c_bcshbwk3vmsnx','2027-03-12 09:00:00.000000','p_ldra24cmvgkgt','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Redirect the old addresses", "description": "", "due_date": "2027-03-18", "list_id": "l_5e65vvvrmydkn", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "done": false}','["c_bcshbwk3vmsnx:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_bcshbwk3vmsnx"}}','run_xf6dna35oxtms',NULL,0);
INSERT INTO "activity" VALUES(16,'b_wurrctawm6ulc',16,'c_yf5v3wokjae2h','2027-03-12 09:00:00.000000','p_ropvbeqc7u3kl','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Compress the images on the home page", "description": "", "due_date": null, "list_id": "l_5e65vvvrmydkn", "assignees": [], "labels": [], "list": "To do", "done": false}','["c_yf5v3wokjae2h:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_yf5v3wokjae2h"}}','run_koibbgtbhe23o',NULL,0);
INSERT INTO "activity" VALUES(17,'b_wurrctawm6ulc',17,'c_vq7j2lgcvufhn','2027-03-12 09:00:00.000000','p_ropvbeqc7u3kl','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Footer links are cut off on small phones", "description": "", "due_date": null, "list_id": "l_5e65vvvrmydkn", "assignees": [], "labels": [], "list": "To do", "done": false}','["c_vq7j2lgcvufhn:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_vq7j2lgcvufhn"}}','run_u6bbnkep4zsm2',NULL,0);
INSERT INTO "activity" VALUES(18,'b_wurrctawm6ulc',18,'c_te4vzq5vzkenw','2027-03-12 09:00:00.000000','p_rpym4ugdpbjz4','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Design the pricing page", "description": "Three plans side by side, and one under another on a phone.\n\n| Plan | For |\n|---|---|\n| Free | One person |\n| Team | Up to 20 |\n| Company | Everyone else |", "due_date": "2027-03-13", "list_id": "l_5e65vvvrmydkn", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "done": false}','["c_te4vzq5vzkenw:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_te4vzq5vzkenw"}}','run_l73lwke7chpdu',NULL,0);
INSERT INTO "activity" VALUES(19,'b_wurrctawm6ulc',19,'c_6jbe5xuixzlod','2027-03-12 09:00:00.000000','p_ldra24cmvgkgt','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sign-up form rejects addresses with a plus", "description": "1. Open the sign-up form.\n2. Enter `name+news@example.com`.\n3. It says that the address is not valid.", "due_date": "2027-03-11", "list_id": "l_5e65vvvrmydkn", "assignees": ["engineer@sample.invalid"], "labels": ["bug", "engineering"], "list": "To do", "done": false}','["c_6jbe5xuixzlod:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_6jbe5xuixzlod"}}','run_hx7s6ccvl65es',NULL,0);
INSERT INTO "activity" VALUES(20,'b_wurrctawm6ulc',20,'c_patc2x2g4jnqo','2027-03-12 09:00:00.000000','p_ropvbeqc7u3kl','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Collect three quotes from customers", "description": "", "due_date": "2027-03-15", "list_id": "l_5e65vvvrmydkn", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "done": false}','["c_patc2x2g4jnqo:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_patc2x2g4jnqo"}}','run_4rvwz23ursops',NULL,0);
INSERT INTO "activity" VALUES(21,'b_wurrctawm6ulc',21,'c_tdrkbaz4x7tcm','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Approve the privacy notice", "description": "", "due_date": "2027-03-10", "list_id": "l_5e65vvvrmydkn", "assignees": ["ann@otter.test"], "labels": ["content"], "list": "To do", "done": false}','["c_tdrkbaz4x7tcm:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_tdrkbaz4x7tcm"}}','run_sif72eoc3ijxz',NULL,0);
INSERT INTO "activity" VALUES(22,'b_wurrctawm6ulc',22,'c_45cmmg2vjfffy','2027-03-12 09:00:00.000000','p_rpym4ugdpbjz4','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Check the menu with a keyboard alone", "description": "", "due_date": "2027-03-14", "list_id": "l_5e65vvvrmydkn", "assignees": ["designer@sample.invalid", "ann@otter.test"], "labels": ["design"], "list": "To do", "done": false}','["c_45cmmg2vjfffy:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_45cmmg2vjfffy"}}','run_qb2bpmp7weevi',NULL,0);
INSERT INTO "activity" VALUES(23,'b_wurrctawm6ulc',23,'c_wforjrwbeexbn','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Agree on the site map", "description": "", "due_date": "2027-03-03", "list_id": "l_5e65vvvrmydkn", "assignees": ["ann@otter.test"], "labels": ["design"], "list": "To do", "done": false}','["c_wforjrwbeexbn:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_wforjrwbeexbn"}}','run_ety6c5sbdshf6',NULL,0);
INSERT INTO "activity" VALUES(24,'b_wurrctawm6ulc',24,'c_yfpn7gkmge4xq','2027-03-12 09:00:00.000000','p_ldra24cmvgkgt','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Set up a staging server", "description": "", "due_date": "2027-03-06", "list_id": "l_5e65vvvrmydkn", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "done": false}','["c_yfpn7gkmge4xq:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_yfpn7gkmge4xq"}}','run_c2kqyi7nnty6c',NULL,0);
INSERT INTO "activity" VALUES(25,'b_wurrctawm6ulc',25,'c_z2utwtuoijwl4','2027-03-12 09:00:00.000000','p_rpym4ugdpbjz4','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Choose colours and type", "description": "", "due_date": "2027-03-08", "list_id": "l_5e65vvvrmydkn", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "done": false}','["c_z2utwtuoijwl4:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_z2utwtuoijwl4"}}','run_c6ynwmhzclybq',NULL,0);
INSERT INTO "activity" VALUES(26,'b_wurrctawm6ulc',26,'c_6k2vxnmtis7vd','2027-03-12 09:00:00.000000','p_ropvbeqc7u3kl','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Film a video for the home page", "description": "Not for this launch.", "due_date": null, "list_id": "l_5e65vvvrmydkn", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "done": false}','["c_6k2vxnmtis7vd:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_6k2vxnmtis7vd"}}','run_yjtglt3myvyj7',NULL,0);
INSERT INTO "activity" VALUES(27,'b_wurrctawm6ulc',27,'c_te4vzq5vzkenw','2027-03-12 09:00:00.000000','p_rpym4ugdpbjz4','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_5e65vvvrmydkn", "list": "To do", "done": false}','{"list_id": "l_hrnpckbnlazgy", "list": "Doing", "done": false}','["c_te4vzq5vzkenw:place"]','{"operation": "move_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_te4vzq5vzkenw", "list_name": "l_5e65vvvrmydkn", "before": "c_6jbe5xuixzlod"}}','run_b7z5git3tllev',NULL,0);
INSERT INTO "activity" VALUES(28,'b_wurrctawm6ulc',28,'c_6jbe5xuixzlod','2027-03-12 09:00:00.000000','p_ldra24cmvgkgt','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_5e65vvvrmydkn", "list": "To do", "done": false}','{"list_id": "l_hrnpckbnlazgy", "list": "Doing", "done": false}','["c_6jbe5xuixzlod:place"]','{"operation": "move_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_6jbe5xuixzlod", "list_name": "l_5e65vvvrmydkn", "before": "c_patc2x2g4jnqo"}}','run_enk3edgdruoji',NULL,0);
INSERT INTO "activity" VALUES(29,'b_wurrctawm6ulc',29,'c_patc2x2g4jnqo','2027-03-12 09:00:00.000000','p_ropvbeqc7u3kl','writer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_5e65vvvrmydkn", "list": "To do", "done": false}','{"list_id": "l_hrnpckbnlazgy", "list": "Doing", "done": false}','["c_patc2x2g4jnqo:place"]','{"operation": "move_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_patc2x2g4jnqo", "list_name": "l_5e65vvvrmydkn", "before": "c_tdrkbaz4x7tcm"}}','run_mjoeok2sg4s7m',NULL,0);
INSERT INTO "activity" VALUES(30,'b_wurrctawm6ulc',30,'c_tdrkbaz4x7tcm','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_5e65vvvrmydkn", "list": "To do", "done": false}','{"list_id": "l_ws3zrokoeoorv", "list": "Review", "done": false}','["c_tdrkbaz4x7tcm:place"]','{"operation": "move_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_tdrkbaz4x7tcm", "list_name": "l_5e65vvvrmydkn", "before": "c_45cmmg2vjfffy"}}','run_qyhnpmehcfjqf',NULL,0);
INSERT INTO "activity" VALUES(31,'b_wurrctawm6ulc',31,'c_45cmmg2vjfffy','2027-03-12 09:00:00.000000','p_rpym4ugdpbjz4','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_5e65vvvrmydkn", "list": "To do", "done": false}','{"list_id": "l_ws3zrokoeoorv", "list": "Review", "done": false}','["c_45cmmg2vjfffy:place"]','{"operation": "move_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_45cmmg2vjfffy", "list_name": "l_5e65vvvrmydkn", "before": "c_wforjrwbeexbn"}}','run_uwmuwtbzv67bc',NULL,0);
INSERT INTO "activity" VALUES(32,'b_wurrctawm6ulc',32,'c_wforjrwbeexbn','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_5e65vvvrmydkn", "list": "To do", "done": false}','{"list_id": "l_rgrwgtpscsdiq", "list": "Done", "done": true}','["c_wforjrwbeexbn:place"]','{"operation": "move_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_wforjrwbeexbn", "list_name": "l_5e65vvvrmydkn", "before": "c_yfpn7gkmge4xq"}}','run_gkq2nex6rcsbg',NULL,0);
INSERT INTO "activity" VALUES(33,'b_wurrctawm6ulc',33,'c_yfpn7gkmge4xq','2027-03-12 09:00:00.000000','p_ldra24cmvgkgt','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_5e65vvvrmydkn", "list": "To do", "done": false}','{"list_id": "l_rgrwgtpscsdiq", "list": "Done", "done": true}','["c_yfpn7gkmge4xq:place"]','{"operation": "move_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_yfpn7gkmge4xq", "list_name": "l_5e65vvvrmydkn", "before": "c_z2utwtuoijwl4"}}','run_pjruhtffnn3er',NULL,0);
INSERT INTO "activity" VALUES(34,'b_wurrctawm6ulc',34,'c_z2utwtuoijwl4','2027-03-12 09:00:00.000000','p_rpym4ugdpbjz4','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_5e65vvvrmydkn", "list": "To do", "done": false}','{"list_id": "l_rgrwgtpscsdiq", "list": "Done", "done": true}','["c_z2utwtuoijwl4:place"]','{"operation": "move_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_z2utwtuoijwl4", "list_name": "l_5e65vvvrmydkn", "before": "c_6k2vxnmtis7vd"}}','run_tpxpv7spqpkgt',NULL,0);
INSERT INTO "activity" VALUES(35,'b_wurrctawm6ulc',35,'c_6k2vxnmtis7vd','2027-03-12 09:00:00.000000','p_ropvbeqc7u3kl','writer@sample.invalid',NULL,NULL,0,'card.archived','archived the card','{"list_id": "l_5e65vvvrmydkn", "list": "To do", "done": false, "archived": false}','{"list_id": "l_5e65vvvrmydkn", "list": "To do", "done": false, "archived": true}','["c_6k2vxnmtis7vd:archived"]','{"operation": "restore_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_6k2vxnmtis7vd"}}','run_vcwcwd3z2yiet',NULL,0);
INSERT INTO "activity" VALUES(36,'b_wurrctawm6ulc',36,'c_jmg23glgqbsw4','2027-03-12 09:00:00.000000','p_ldra24cmvgkgt','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 3 items to the checklist','{"items": []}','{"items": [{"id": "r_5iobs56vsaioe", "text": "Back up the old site", "done": true}, {"id": "r_3tlhvgvyosneo", "text": "Point the domain at the new server", "done": false}, {"id": "r_jffhtobek2x6z", "text": "Try a sign-up", "done": false}]}','["c_jmg23glgqbsw4:checklist.r_5iobs56vsaioe", "c_jmg23glgqbsw4:checklist.r_3tlhvgvyosneo", "c_jmg23glgqbsw4:checklist.r_jffhtobek2x6z"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_jmg23glgqbsw4", "items": [], "remove": ["r_5iobs56vsaioe", "r_3tlhvgvyosneo", "r_jffhtobek2x6z"]}}','run_gyhpaszmb7wlc',NULL,0);
INSERT INTO "activity" VALUES(37,'b_wurrctawm6ulc',37,'c_te4vzq5vzkenw','2027-03-12 09:00:00.000000','p_rpym4ugdpbjz4','designer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 4 items to the checklist','{"items": []}','{"items": [{"id": "r_df2kpcbk4yctq", "text": "Sketch the three plans", "done": true}, {"id": "r_gmubqbitulkf7", "text": "Wide layout", "done": true}, {"id": "r_xd6y4pexmjthc", "text": "Phone layout", "done": false}, {"id": "r_m4amdh6yuvbvl", "text": "Dark theme", "done": false}]}','["c_te4vzq5vzkenw:checklist.r_df2kpcbk4yctq", "c_te4vzq5vzkenw:checklist.r_gmubqbitulkf7", "c_te4vzq5vzkenw:checklist.r_xd6y4pexmjthc", "c_te4vzq5vzkenw:checklist.r_m4amdh6yuvbvl"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_te4vzq5vzkenw", "items": [], "remove": ["r_df2kpcbk4yctq", "r_gmubqbitulkf7", "r_xd6y4pexmjthc", "r_m4amdh6yuvbvl"]}}','run_hn3u2hm3nmegw',NULL,0);
INSERT INTO "activity" VALUES(38,'b_wurrctawm6ulc',38,'c_yfpn7gkmge4xq','2027-03-12 09:00:00.000000','p_ldra24cmvgkgt','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added "Order the server" and "Deploy on each push" to the checklist','{"items": []}','{"items": [{"id": "r_irvlmonfgsw3a", "text": "Order the server", "done": true}, {"id": "r_qu4bfwtoghrjc", "text": "Deploy on each push", "done": true}]}','["c_yfpn7gkmge4xq:checklist.r_irvlmonfgsw3a", "c_yfpn7gkmge4xq:checklist.r_qu4bfwtoghrjc"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_yfpn7gkmge4xq", "items": [], "remove": ["r_irvlmonfgsw3a", "r_qu4bfwtoghrjc"]}}','run_vxf2fzp2vwzsp',NULL,0);
INSERT INTO "activity" VALUES(39,'b_wurrctawm6ulc',39,'c_te4vzq5vzkenw','2027-03-12 09:00:00.000000','p_rpym4ugdpbjz4','designer@sample.invalid',NULL,NULL,0,'attachments.attach_file','attached "prices.csv"','{}','{"attachment_id": "r_b6zewfhe4rbuj"}','["c_te4vzq5vzkenw:attachment.r_b6zewfhe4rbuj"]','{"operation": "remove_attachment", "arguments": {"board": "b_wurrctawm6ulc", "attachment": "r_b6zewfhe4rbuj"}}','run_i4cd4npcb6rty',NULL,0);
INSERT INTO "activity" VALUES(40,'b_wurrctawm6ulc',40,'c_sgtdkmecjcd7b','2027-03-12 09:00:00.000000','p_ropvbeqc7u3kl','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_te4vzq5vzkenw"}','["c_sgtdkmecjcd7b:blocker.c_te4vzq5vzkenw"]','{"operation": "remove_blocker", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_sgtdkmecjcd7b", "blocked_by": "c_te4vzq5vzkenw"}}','run_hqdq364ctvljf',NULL,0);
INSERT INTO "activity" VALUES(41,'b_wurrctawm6ulc',41,'c_jmg23glgqbsw4','2027-03-12 09:00:00.000000','p_ldra24cmvgkgt','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #8','{}','{"blocker_id": "c_6jbe5xuixzlod"}','["c_jmg23glgqbsw4:blocker.c_6jbe5xuixzlod"]','{"operation": "remove_blocker", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_jmg23glgqbsw4", "blocked_by": "c_6jbe5xuixzlod"}}','run_4gh4on35oehwv',NULL,0);
INSERT INTO "activity" VALUES(42,'b_wurrctawm6ulc',42,'c_jmg23glgqbsw4','2027-03-12 09:00:00.000000','p_ldra24cmvgkgt','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #10','{}','{"blocker_id": "c_tdrkbaz4x7tcm"}','["c_jmg23glgqbsw4:blocker.c_tdrkbaz4x7tcm"]','{"operation": "remove_blocker", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_jmg23glgqbsw4", "blocked_by": "c_tdrkbaz4x7tcm"}}','run_4kzkrzitdujv4',NULL,0);
INSERT INTO "activity" VALUES(43,'b_wurrctawm6ulc',43,'c_jmg23glgqbsw4','2027-03-12 09:00:00.000000','p_ldra24cmvgkgt','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #4','{}','{"blocker_id": "c_bcshbwk3vmsnx"}','["c_jmg23glgqbsw4:blocker.c_bcshbwk3vmsnx"]','{"operation": "remove_blocker", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_jmg23glgqbsw4", "blocked_by": "c_bcshbwk3vmsnx"}}','run_wz2v4gtst4zzx',NULL,0);
INSERT INTO "activity" VALUES(44,'b_wurrctawm6ulc',44,'c_te4vzq5vzkenw','2027-03-12 09:00:00.000000','p_ropvbeqc7u3kl','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_cnuw3fe5m2wni", "mentioned": [], "commenters": []}','["c_te4vzq5vzkenw:comment.r_cnuw3fe5m2wni"]','{"operation": "delete_comment", "arguments": {"board": "b_wurrctawm6ulc", "comment": "r_cnuw3fe5m2wni"}}','run_5agxzaijcsqvm',NULL,0);
INSERT INTO "activity" VALUES(45,'b_wurrctawm6ulc',45,'c_te4vzq5vzkenw','2027-03-12 09:00:00.000000','p_rpym4ugdpbjz4','designer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_clgd6rloyu32n", "mentioned": [], "commenters": ["writer@sample.invalid"]}','["c_te4vzq5vzkenw:comment.r_clgd6rloyu32n"]','{"operation": "delete_comment", "arguments": {"board": "b_wurrctawm6ulc", "comment": "r_clgd6rloyu32n"}}','run_zjxs2gfdlscox',NULL,0);
INSERT INTO "activity" VALUES(46,'b_wurrctawm6ulc',46,'c_6jbe5xuixzlod','2027-03-12 09:00:00.000000','p_ldra24cmvgkgt','engineer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_qdz3vxgauuah5", "mentioned": [], "commenters": []}','["c_6jbe5xuixzlod:comment.r_qdz3vxgauuah5"]','{"operation": "delete_comment", "arguments": {"board": "b_wurrctawm6ulc", "comment": "r_qdz3vxgauuah5"}}','run_evro3csy5te6p',NULL,0);
INSERT INTO "activity" VALUES(47,'b_wurrctawm6ulc',47,'c_tdrkbaz4x7tcm','2027-03-12 09:00:00.000000','p_ropvbeqc7u3kl','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_dl6fny6wv7tox", "mentioned": ["ann@otter.test"], "commenters": []}','["c_tdrkbaz4x7tcm:comment.r_dl6fny6wv7tox"]','{"operation": "delete_comment", "arguments": {"board": "b_wurrctawm6ulc", "comment": "r_dl6fny6wv7tox"}}','run_6hg6biuoehsdt',NULL,0);
INSERT INTO "activity" VALUES(48,'b_wurrctawm6ulc',48,'c_vq7j2lgcvufhn','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test','k_swq2k43vs2q5y','Sample assistant',1,'card.edited','assigned designer@sample.invalid','{"assignees": []}','{"assignees": ["designer@sample.invalid"]}','["c_vq7j2lgcvufhn:assignees"]','{"operation": "edit_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_vq7j2lgcvufhn", "assignees": []}}','calls_kxyfx7k7nznmw',NULL,0);
INSERT INTO "activity" VALUES(49,'b_wurrctawm6ulc',49,'c_vq7j2lgcvufhn','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test','k_swq2k43vs2q5y','Sample assistant',1,'card.edited','added label bug','{"labels": []}','{"labels": ["bug"]}','["c_vq7j2lgcvufhn:labels"]','{"operation": "edit_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_vq7j2lgcvufhn", "labels": []}}','calls_kxyfx7k7nznmw',NULL,0);
INSERT INTO "activity" VALUES(50,'b_wurrctawm6ulc',50,'c_vq7j2lgcvufhn','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test','k_swq2k43vs2q5y','Sample assistant',1,'card.moved','moved from To do to Doing','{"list_id": "l_5e65vvvrmydkn", "list": "To do", "done": false}','{"list_id": "l_hrnpckbnlazgy", "list": "Doing", "done": false}','["c_vq7j2lgcvufhn:place"]','{"operation": "move_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_vq7j2lgcvufhn", "list_name": "l_5e65vvvrmydkn", "before": "c_6k2vxnmtis7vd"}}','calls_kxyfx7k7nznmw',NULL,0);
INSERT INTO "activity" VALUES(51,'b_wurrctawm6ulc',51,'c_yf5v3wokjae2h','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test','k_swq2k43vs2q5y','Sample assistant',1,'card.edited','set due date to 2027-03-16','{"due_date": null}','{"due_date": "2027-03-16"}','["c_yf5v3wokjae2h:due_date"]','{"operation": "edit_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_yf5v3wokjae2h", "due_date": null}}','calls_kxyfx7k7nznmw',NULL,0);
INSERT INTO "activity" VALUES(52,'b_wurrctawm6ulc',52,'c_yf5v3wokjae2h','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test','k_swq2k43vs2q5y','Sample assistant',1,'card.edited','added label engineering','{"labels": []}','{"labels": ["engineering"]}','["c_yf5v3wokjae2h:labels"]','{"operation": "edit_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_yf5v3wokjae2h", "labels": []}}','calls_kxyfx7k7nznmw',NULL,0);
INSERT INTO "activity" VALUES(53,'b_wurrctawm6ulc',53,'c_gkqurkcxcuxkt','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test','k_swq2k43vs2q5y','Sample assistant',1,'card.added','added the card to To do','{}','{"title": "Look for broken links a week after launch", "description": "", "due_date": "2027-03-28", "list_id": "l_5e65vvvrmydkn", "assignees": [], "labels": ["launch"], "list": "To do", "done": false}','["c_gkqurkcxcuxkt:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_gkqurkcxcuxkt"}}','calls_kxyfx7k7nznmw',NULL,0);
INSERT INTO "activity" VALUES(54,'b_wurrctawm6ulc',54,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'plugin.switched','switched Webhooks on','{}','{"name": "webhooks", "enabled": true}','["b_wurrctawm6ulc:plugin.webhooks"]','{"operation": "set_plugin", "arguments": {"board": "b_wurrctawm6ulc", "name": "webhooks", "enabled": false}}','run_7gy6b6zo6uexz',NULL,0);
INSERT INTO "activity" VALUES(55,'b_wurrctawm6ulc',55,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'plugin.switched','switched WIP limits on','{}','{"name": "wip_limits", "enabled": true}','["b_wurrctawm6ulc:plugin.wip_limits"]','{"operation": "set_plugin", "arguments": {"board": "b_wurrctawm6ulc", "name": "wip_limits", "enabled": false}}','run_iw6dqa7eq6ise',NULL,0);
INSERT INTO "activity" VALUES(56,'b_wurrctawm6ulc',56,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'member.added','added bo@otter.test as member','{}','{"email": "bo@otter.test", "role": "member"}','["p_gcroihj7x2zhb:core"]','{"operation": "remove_member", "arguments": {"board": "b_wurrctawm6ulc", "email": "bo@otter.test"}}','run_y5fia4ezebxvg',NULL,0);
INSERT INTO "activity" VALUES(57,'b_wurrctawm6ulc',57,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'invitation.made','made an invitation link with the role viewer','{}','{}','["b_wurrctawm6ulc:core"]',NULL,'run_pnosfu6sh6hk5',NULL,0);
INSERT INTO "activity" VALUES(58,'b_wurrctawm6ulc',58,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'webhooks.added','added a webhook to 127.0.0.1','{}','{"webhook_id": "r_eibzoulzfbqj3"}','["b_wurrctawm6ulc:webhook.r_eibzoulzfbqj3"]','{"operation": "remove_webhook", "arguments": {"board": "b_wurrctawm6ulc", "webhook": "r_eibzoulzfbqj3"}}','run_tfu7vyn4wrcrl',NULL,0);
INSERT INTO "activity" VALUES(59,'b_wurrctawm6ulc',59,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'wip_limits.changed','set the limit of Doing to 20','{"list_id": "l_hrnpckbnlazgy", "limit": null}','{"list_id": "l_hrnpckbnlazgy", "limit": 20}','["l_hrnpckbnlazgy:wip_limits"]','{"operation": "clear_wip_limit", "arguments": {"board": "b_wurrctawm6ulc", "list_name": "l_hrnpckbnlazgy"}}','run_a5uiv6b5v6vgj',NULL,0);
INSERT INTO "activity" VALUES(60,'b_wurrctawm6ulc',60,'c_ad455nc3a6wwg','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "due_date": "2027-03-01", "list_id": "l_5e65vvvrmydkn", "assignees": ["bo@otter.test"], "labels": [], "list": "To do", "done": false}','["c_ad455nc3a6wwg:archived"]','{"operation": "archive_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_ad455nc3a6wwg"}}','run_poscuq55m5c7p',NULL,0);
INSERT INTO "activity" VALUES(61,'b_wurrctawm6ulc',61,'c_ad455nc3a6wwg','2027-03-12 09:00:00.000000','p_gcroihj7x2zhb','bo@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_3kzcbvzfdv35r", "mentioned": ["ann@otter.test"], "commenters": []}','["c_ad455nc3a6wwg:comment.r_3kzcbvzfdv35r"]','{"operation": "delete_comment", "arguments": {"board": "b_wurrctawm6ulc", "comment": "r_3kzcbvzfdv35r"}}','run_mcc7qsbady3ea',NULL,0);
INSERT INTO "activity" VALUES(62,'b_wurrctawm6ulc',62,'c_ad455nc3a6wwg','2027-03-12 09:00:00.000000','p_gcroihj7x2zhb','bo@otter.test',NULL,NULL,0,'comments.edit_comment','edited a comment','{}','{"comment_id": "r_3kzcbvzfdv35r", "mentioned": []}','["c_ad455nc3a6wwg:comment.r_3kzcbvzfdv35r"]','{"operation": "restore_comment", "arguments": {"board": "b_wurrctawm6ulc", "version": "r_g3emho565ymtw"}}','run_43itsaljxkgva',NULL,0);
INSERT INTO "activity" VALUES(63,'b_wurrctawm6ulc',63,'c_ad455nc3a6wwg','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "bytes.bin"','{}','{"attachment_id": "r_xu7i3pnwxxjj4"}','["c_ad455nc3a6wwg:attachment.r_xu7i3pnwxxjj4"]','{"operation": "remove_attachment", "arguments": {"board": "b_wurrctawm6ulc", "attachment": "r_xu7i3pnwxxjj4"}}','run_arapdbzolg75b',NULL,0);
INSERT INTO "activity" VALUES(64,'b_wurrctawm6ulc',64,'c_ad455nc3a6wwg','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'attachments.attach_link','attached "example.com/plan"','{}','{"attachment_id": "r_pgnb7q4ngsh4f"}','["c_ad455nc3a6wwg:attachment.r_pgnb7q4ngsh4f"]','{"operation": "remove_attachment", "arguments": {"board": "b_wurrctawm6ulc", "attachment": "r_pgnb7q4ngsh4f"}}','run_h5lhrzd3qbjv2',NULL,0);
INSERT INTO "activity" VALUES(65,'b_wurrctawm6ulc',65,'c_ad455nc3a6wwg','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "old.txt"','{}','{"attachment_id": "r_edtnituo25dli"}','["c_ad455nc3a6wwg:attachment.r_edtnituo25dli"]','{"operation": "remove_attachment", "arguments": {"board": "b_wurrctawm6ulc", "attachment": "r_edtnituo25dli"}}','run_hqag5yijag6lv',NULL,0);
INSERT INTO "activity" VALUES(66,'b_wurrctawm6ulc',66,'c_ad455nc3a6wwg','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'attachments.remove_attachment','removed the attachment "old.txt"','{"attachment_id": "r_edtnituo25dli"}','{}','["c_ad455nc3a6wwg:attachment.r_edtnituo25dli"]','{"operation": "restore_attachment", "arguments": {"board": "b_wurrctawm6ulc", "attachment": "r_edtnituo25dli"}}','run_igdeskiuatzk6',NULL,0);
INSERT INTO "activity" VALUES(67,'b_wurrctawm6ulc',67,'c_ad455nc3a6wwg','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'checklists.save_checklist','added "Draft" and "Send" to the checklist','{"items": []}','{"items": [{"id": "r_73a6ckznfeejj", "text": "Draft", "done": false}, {"id": "r_g2qwuqnuj725t", "text": "Send", "done": false}]}','["c_ad455nc3a6wwg:checklist.r_73a6ckznfeejj", "c_ad455nc3a6wwg:checklist.r_g2qwuqnuj725t"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_ad455nc3a6wwg", "items": [], "remove": ["r_73a6ckznfeejj", "r_g2qwuqnuj725t"]}}','run_twgqxi3quhvpu',NULL,0);
INSERT INTO "activity" VALUES(68,'b_wurrctawm6ulc',68,'c_ad455nc3a6wwg','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'card.ticked','ticked the card off','{"done": false}','{"done": true}','["c_ad455nc3a6wwg:done"]','{"operation": "edit_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_ad455nc3a6wwg", "done": false}}','run_osidkxwnu6t5j',NULL,0);
INSERT INTO "activity" VALUES(69,'b_wurrctawm6ulc',69,'c_lcdkvpxxx5b6q','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test','k_gcyrudsjfbask','Robot',1,'claims.claimed','claimed the card','{}','{}','["c_lcdkvpxxx5b6q:claims"]','{"operation": "release_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_lcdkvpxxx5b6q", "unassign": false}}','calls_h7uxx2zxuwmln',NULL,0);
INSERT INTO "activity" VALUES(70,'b_w4y2idzhdlnxd',1,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'board.created','made the board','{}','{"title": "Sample: website launch"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(71,'b_w4y2idzhdlnxd',2,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added designer@sample.invalid as member','{}','{"email": "designer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(72,'b_w4y2idzhdlnxd',3,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added engineer@sample.invalid as member','{}','{"email": "engineer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(73,'b_w4y2idzhdlnxd',4,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added writer@sample.invalid as member','{}','{"email": "writer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(74,'b_w4y2idzhdlnxd',5,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'list.added','added the list Review','{}','{"list_id": "l_loqkzrl2x74w2", "name": "Review", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(75,'b_w4y2idzhdlnxd',6,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'list.moved','moved the list Review before Done','{}','{"list_id": "l_loqkzrl2x74w2"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(76,'b_w4y2idzhdlnxd',7,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label design','{}','{"name": "design"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(77,'b_w4y2idzhdlnxd',8,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label content','{}','{"name": "content"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(78,'b_w4y2idzhdlnxd',9,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label engineering','{}','{"name": "engineering"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(79,'b_w4y2idzhdlnxd',10,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label bug','{}','{"name": "bug"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(80,'b_w4y2idzhdlnxd',11,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label launch','{}','{"name": "launch"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(81,'b_w4y2idzhdlnxd',12,'c_3lxzvfbk7g2j4','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Start here: a tour in one minute", "description": "This board and its three sample people are here to be played with.\n\n- **Drag** a card to another list, or type a new one under a list.\n- Press `/` and type `label:` to **filter**, or press **Overdue**.\n- Press `Ctrl+K` (`\u2318K`) for **every command**, and `?` for the keys.\n- Open **Table**, and sort it by a heading.\n- Open **Assistants**: one made the latest changes, and you can **undo** them all at once.\n- Open the board in a second window, and watch a change arrive.\n\nWhen you have seen enough, delete the board in **Settings**.\n", "due_date": "2027-03-12", "list_id": "l_axljh4y4aa3by", "assignees": ["ann@otter.test"], "labels": [], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(82,'b_w4y2idzhdlnxd',13,'c_7t53za23i7lt7','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Put the new site live", "description": "Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.", "due_date": "2027-03-21", "list_id": "l_axljh4y4aa3by", "assignees": ["ann@otter.test", "engineer@sample.invalid"], "labels": ["launch"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(83,'b_w4y2idzhdlnxd',14,'c_7zvunhdi3lbh6','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Write the launch announcement", "description": "One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.", "due_date": "2027-03-17", "list_id": "l_axljh4y4aa3by", "assignees": ["writer@sample.invalid"], "labels": ["content", "launch"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(84,'b_w4y2idzhdlnxd',15,'c_am2qm7pxiqawy','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Redirect the old addresses", "description": "", "due_date": "2027-03-18", "list_id": "l_axljh4y4aa3by", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(85,'b_w4y2idzhdlnxd',16,'c_c2hkklfw7r6pn','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Compress the images on the home page", "description": "", "due_date": null, "list_id": "l_axljh4y4aa3by", "assignees": [], "labels": [], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(86,'b_w4y2idzhdlnxd',17,'c_kcqttay5k2enm','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Footer links are cut off on small phones", "description": "", "due_date": null, "list_id": "l_axljh4y4aa3by", "assignees": [], "labels": [], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(87,'b_w4y2idzhdlnxd',18,'c_gviccybpceyus','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Design the pricing page", "description": "Three plans side by side, and one under another on a phone.\n\n| Plan | For |\n|---|---|\n| Free | One person |\n| Team | Up to 20 |\n| Company | Everyone else |", "due_date": "2027-03-13", "list_id": "l_axljh4y4aa3by", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(88,'b_w4y2idzhdlnxd',19,'c_jtqdkcodtxlc4','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sign-up form rejects addresses with a plus", "description": "1. Open the sign-up form.\n2. Enter `name+news@example.com`.\n3. It says that the address is not valid.", "due_date": "2027-03-11", "list_id": "l_axljh4y4aa3by", "assignees": ["engineer@sample.invalid"], "labels": ["bug", "engineering"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(89,'b_w4y2idzhdlnxd',20,'c_k4iecj3c6a3ja','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Collect three quotes from customers", "description": "", "due_date": "2027-03-15", "list_id": "l_axljh4y4aa3by", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(90,'b_w4y2idzhdlnxd',21,'c_nkkxotzcjrdrs','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Approve the privacy notice", "description": "", "due_date": "2027-03-10", "list_id": "l_axljh4y4aa3by", "assignees": ["ann@otter.test"], "labels": ["content"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(91,'b_w4y2idzhdlnxd',22,'c_nnahvncqv3c74','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Check the menu with a keyboard alone", "description": "", "due_date": "2027-03-14", "list_id": "l_axljh4y4aa3by", "assignees": ["designer@sample.invalid", "ann@otter.test"], "labels": ["design"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(92,'b_w4y2idzhdlnxd',23,'c_o732b5ckfdluj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Agree on the site map", "description": "", "due_date": "2027-03-03", "list_id": "l_axljh4y4aa3by", "assignees": ["ann@otter.test"], "labels": ["design"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(93,'b_w4y2idzhdlnxd',24,'c_olfun2ufg3d5m','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Set up a staging server", "description": "", "due_date": "2027-03-06", "list_id": "l_axljh4y4aa3by", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(94,'b_w4y2idzhdlnxd',25,'c_wg3erstuqg7pk','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Choose colours and type", "description": "", "due_date": "2027-03-08", "list_id": "l_axljh4y4aa3by", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(95,'b_w4y2idzhdlnxd',26,'c_czcd5jyvfhkhu','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Film a video for the home page", "description": "Not for this launch.", "due_date": null, "list_id": "l_axljh4y4aa3by", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(96,'b_w4y2idzhdlnxd',27,'c_gviccybpceyus','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_axljh4y4aa3by", "list": "To do", "done": false}','{"list_id": "l_ldxqaq55lsp2v", "list": "Doing", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(97,'b_w4y2idzhdlnxd',28,'c_jtqdkcodtxlc4','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_axljh4y4aa3by", "list": "To do", "done": false}','{"list_id": "l_ldxqaq55lsp2v", "list": "Doing", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(98,'b_w4y2idzhdlnxd',29,'c_k4iecj3c6a3ja','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_axljh4y4aa3by", "list": "To do", "done": false}','{"list_id": "l_ldxqaq55lsp2v", "list": "Doing", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(99,'b_w4y2idzhdlnxd',30,'c_nkkxotzcjrdrs','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_axljh4y4aa3by", "list": "To do", "done": false}','{"list_id": "l_loqkzrl2x74w2", "list": "Review", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(100,'b_w4y2idzhdlnxd',31,'c_nnahvncqv3c74','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_axljh4y4aa3by", "list": "To do", "done": false}','{"list_id": "l_loqkzrl2x74w2", "list": "Review", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(101,'b_w4y2idzhdlnxd',32,'c_o732b5ckfdluj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_axljh4y4aa3by", "list": "To do", "done": false}','{"list_id": "l_wbhhtuk6lztyb", "list": "Done", "done": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(102,'b_w4y2idzhdlnxd',33,'c_olfun2ufg3d5m','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_axljh4y4aa3by", "list": "To do", "done": false}','{"list_id": "l_wbhhtuk6lztyb", "list": "Done", "done": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(103,'b_w4y2idzhdlnxd',34,'c_wg3erstuqg7pk','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_axljh4y4aa3by", "list": "To do", "done": false}','{"list_id": "l_wbhhtuk6lztyb", "list": "Done", "done": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(104,'b_w4y2idzhdlnxd',35,'c_czcd5jyvfhkhu','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.archived','archived the card','{"list_id": "l_axljh4y4aa3by", "list": "To do", "done": false, "archived": false}','{"list_id": "l_axljh4y4aa3by", "list": "To do", "done": false, "archived": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(105,'b_w4y2idzhdlnxd',36,'c_7t53za23i7lt7','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 3 items to the checklist','{"items": []}','{"items": [{"id": "r_67jye7qopnywo", "text": "Back up the old site", "done": true}, {"id": "r_3cehd3zliyxxa", "text": "Point the domain at the new server", "done": false}, {"id": "r_6gno35kgqqjom", "text": "Try a sign-up", "done": false}]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(106,'b_w4y2idzhdlnxd',37,'c_gviccybpceyus','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 4 items to the checklist','{"items": []}','{"items": [{"id": "r_pc7kfhxpzd6fb", "text": "Sketch the three plans", "done": true}, {"id": "r_q6shclhrh3blx", "text": "Wide layout", "done": true}, {"id": "r_ul4euslptrxjt", "text": "Phone layout", "done": false}, {"id": "r_u4222tzjqjptx", "text": "Dark theme", "done": false}]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(107,'b_w4y2idzhdlnxd',38,'c_olfun2ufg3d5m','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added "Order the server" and "Deploy on each push" to the checklist','{"items": []}','{"items": [{"id": "r_zaocadgivvmog", "text": "Order the server", "done": true}, {"id": "r_zaqcxefp2gfot", "text": "Deploy on each push", "done": true}]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(108,'b_w4y2idzhdlnxd',39,'c_gviccybpceyus','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'attachments.attach_file','attached "prices.csv"','{}','{"attachment_id": "r_5iskrmmn2d24k"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(109,'b_w4y2idzhdlnxd',40,'c_7zvunhdi3lbh6','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_gviccybpceyus"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(110,'b_w4y2idzhdlnxd',41,'c_7t53za23i7lt7','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #8','{}','{"blocker_id": "c_jtqdkcodtxlc4"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(111,'b_w4y2idzhdlnxd',42,'c_7t53za23i7lt7','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #10','{}','{"blocker_id": "c_nkkxotzcjrdrs"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(112,'b_w4y2idzhdlnxd',43,'c_7t53za23i7lt7','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #4','{}','{"blocker_id": "c_am2qm7pxiqawy"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(113,'b_w4y2idzhdlnxd',44,'c_gviccybpceyus','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_6ehpfftbvzb47", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(114,'b_w4y2idzhdlnxd',45,'c_gviccybpceyus','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_5sctmz2mwc3ie", "mentioned": [], "commenters": ["writer@sample.invalid"]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(115,'b_w4y2idzhdlnxd',46,'c_jtqdkcodtxlc4','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_kqpjmlolypgqj", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(116,'b_w4y2idzhdlnxd',47,'c_nkkxotzcjrdrs','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_fg2w5aniob2qo", "mentioned": ["ann@otter.test"], "commenters": []}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(117,'b_w4y2idzhdlnxd',48,'c_kcqttay5k2enm','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','assigned designer@sample.invalid','{"assignees": []}','{"assignees": ["designer@sample.invalid"]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(118,'b_w4y2idzhdlnxd',49,'c_kcqttay5k2enm','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','added label bug','{"labels": []}','{"labels": ["bug"]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(119,'b_w4y2idzhdlnxd',50,'c_kcqttay5k2enm','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.moved','moved from To do to Doing','{"list_id": "l_axljh4y4aa3by", "list": "To do", "done": false}','{"list_id": "l_ldxqaq55lsp2v", "list": "Doing", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(120,'b_w4y2idzhdlnxd',51,'c_c2hkklfw7r6pn','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','set due date to 2027-03-16','{"due_date": null}','{"due_date": "2027-03-16"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(121,'b_w4y2idzhdlnxd',52,'c_c2hkklfw7r6pn','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','added label engineering','{"labels": []}','{"labels": ["engineering"]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(122,'b_w4y2idzhdlnxd',53,'c_d2oe6oi56digv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.added','added the card to To do','{}','{"title": "Look for broken links a week after launch", "description": "", "due_date": "2027-03-28", "list_id": "l_axljh4y4aa3by", "assignees": [], "labels": ["launch"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(123,'b_w4y2idzhdlnxd',54,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'plugin.switched','switched Webhooks on','{}','{"name": "webhooks", "enabled": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(124,'b_w4y2idzhdlnxd',55,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'plugin.switched','switched WIP limits on','{}','{"name": "wip_limits", "enabled": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(125,'b_w4y2idzhdlnxd',56,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added bo@otter.test as member','{}','{"email": "bo@otter.test", "role": "member"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(126,'b_w4y2idzhdlnxd',57,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'invitation.made','made an invitation link with the role viewer','{}','{}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(127,'b_w4y2idzhdlnxd',58,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'webhooks.added','added a webhook to 127.0.0.1','{}','{"webhook_id": "r_smqxqeb7uvxho"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(128,'b_w4y2idzhdlnxd',59,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'wip_limits.changed','set the limit of Doing to 20','{"list_id": "l_ldxqaq55lsp2v", "limit": null}','{"list_id": "l_ldxqaq55lsp2v", "limit": 20}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(129,'b_w4y2idzhdlnxd',60,'c_fmjlhwlkae3jt','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "due_date": "2027-03-01", "list_id": "l_axljh4y4aa3by", "assignees": ["bo@otter.test"], "labels": [], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(130,'b_w4y2idzhdlnxd',61,'c_fmjlhwlkae3jt','2027-03-12 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_4pc4h4jw7ke7m", "mentioned": ["ann@otter.test"], "commenters": []}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(131,'b_w4y2idzhdlnxd',62,'c_fmjlhwlkae3jt','2027-03-12 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'comments.edit_comment','edited a comment','{}','{"comment_id": "r_4pc4h4jw7ke7m", "mentioned": []}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(132,'b_w4y2idzhdlnxd',63,'c_fmjlhwlkae3jt','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "bytes.bin"','{}','{"attachment_id": "r_mqb5ukfm2aj6g"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(133,'b_w4y2idzhdlnxd',64,'c_fmjlhwlkae3jt','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_link','attached "example.com/plan"','{}','{"attachment_id": "r_6bcrruwbmbizg"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(134,'b_w4y2idzhdlnxd',65,'c_fmjlhwlkae3jt','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "old.txt"','{}','{"attachment_id": "r_34vllje4d3ijs"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(135,'b_w4y2idzhdlnxd',66,'c_fmjlhwlkae3jt','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.remove_attachment','removed the attachment "old.txt"','{"attachment_id": "r_34vllje4d3ijs"}','{}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(136,'b_w4y2idzhdlnxd',67,'c_fmjlhwlkae3jt','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'checklists.save_checklist','added "Draft" and "Send" to the checklist','{"items": []}','{"items": [{"id": "r_nbc2narpsqqop", "text": "Draft", "done": false}, {"id": "r_noysqvo6z2kmy", "text": "Send", "done": false}]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(137,'b_w4y2idzhdlnxd',68,'c_fmjlhwlkae3jt','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.ticked','ticked the card off','{"done": false}','{"done": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(138,'b_w4y2idzhdlnxd',69,'c_3lxzvfbk7g2j4','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Robot',1,'claims.claimed','claimed the card','{}','{}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(139,'b_w4y2idzhdlnxd',70,NULL,'2027-03-12 09:00:00.000000','p_gcroihj7x2zhb','bo@otter.test',NULL,NULL,0,'board.imported','imported the board (Otter Boards export)','{}','{}','[]',NULL,NULL,NULL,0);
INSERT INTO "activity" VALUES(140,'b_wurrctawm6ulc',70,'c_ad455nc3a6wwg','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'card.ticked','reopened the card','{"done": true}','{"done": false}','["c_ad455nc3a6wwg:done"]','{"operation": "edit_card", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_ad455nc3a6wwg", "done": true}}','run_fhetkubxmozy7',NULL,0);
INSERT INTO "activity" VALUES(141,'b_wurrctawm6ulc',71,'c_ad455nc3a6wwg','2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #1','{}','{"blocker_id": "c_lcdkvpxxx5b6q"}','["c_ad455nc3a6wwg:blocker.c_lcdkvpxxx5b6q"]','{"operation": "remove_blocker", "arguments": {"board": "b_wurrctawm6ulc", "card": "c_ad455nc3a6wwg", "blocked_by": "c_lcdkvpxxx5b6q"}}','run_6673t7bfwcxfy',NULL,0);
INSERT INTO "activity" VALUES(142,'b_wurrctawm6ulc',72,NULL,'2027-03-12 09:00:00.000000','p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,0,'board.edited','set assistants to ask before each change','{"assistants": "write"}','{"assistants": "ask"}','["b_wurrctawm6ulc:assistants"]','{"operation": "set_assistants", "arguments": {"board": "b_wurrctawm6ulc", "rule": "write"}}','run_jlop47gkhk4cy',NULL,0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE alembic_version_ai_extras (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_ai_extras_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_ai_extras" VALUES('0001');
CREATE TABLE alembic_version_attachments (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_attachments_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_attachments" VALUES('0001');
CREATE TABLE alembic_version_blockers (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_blockers_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_blockers" VALUES('0001');
CREATE TABLE alembic_version_checklists (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_checklists_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_checklists" VALUES('0001');
CREATE TABLE alembic_version_claims (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_claims_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_claims" VALUES('0001_c9b40c');
CREATE TABLE alembic_version_comments (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_comments_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_comments" VALUES('0001');
CREATE TABLE alembic_version_notifications (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_notifications_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_notifications" VALUES('0001');
CREATE TABLE alembic_version_webhooks (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_webhooks_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_webhooks" VALUES('0001');
CREATE TABLE alembic_version_wip_limits (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_wip_limits_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_wip_limits" VALUES('0001');
CREATE TABLE approvals (
	id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	connection_id TEXT, 
	by_assistant BOOLEAN NOT NULL, 
	board_id TEXT, 
	operation TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	idempotency_key TEXT, 
	status TEXT NOT NULL, 
	step INTEGER NOT NULL, 
	question JSON NOT NULL, 
	call JSON, 
	progress JSON, 
	relayed JSON, 
	outcome JSON, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_approvals PRIMARY KEY (id), 
	CONSTRAINT fk_approvals_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_approvals_connection_id FOREIGN KEY(connection_id) REFERENCES connections (id) ON DELETE CASCADE
);
INSERT INTO "approvals" VALUES('a_g2o753hm55jbo','p_uhq3u2afamkv4','k_gcyrudsjfbask',1,'b_wurrctawm6ulc','add_card','60b318a79edfd7c58c21eb48643f4334473018b4f47e686aae1e661cb68310e0',NULL,'pending',1,'{"key": "ac65b7a75c627696fdd0f622d8807525feca47250c22afe5a3bdf01c4dd7e6aa", "asks": ["Add a card, last in its list (by default the first list)."], "board_id": "b_wurrctawm6ulc", "board": "Sample: website launch", "details": [["title", "Waits for Ann"]], "changes": ["\"Waits for Ann\": added the card to To do"], "script": null, "form": null, "in_browser": false, "problem": null}','{"arguments": {"board": "b_wurrctawm6ulc", "title": "Waits for Ann"}, "run": null, "answers": [], "pins": {"board": "b_wurrctawm6ulc"}, "paused": null}',NULL,NULL,NULL,'2027-03-12 09:00:00.000000','2027-03-12 10:00:00.000000');
CREATE TABLE attachments_attachment (
	id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	person_id TEXT, 
	author TEXT NOT NULL, 
	name TEXT NOT NULL, 
	url TEXT, 
	created_at DATETIME NOT NULL, 
	size INTEGER, 
	media_type TEXT, 
	content BLOB, 
	CONSTRAINT pk_attachments_attachment PRIMARY KEY (id), 
	CONSTRAINT fk_attachments_attachment_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attachments_attachment_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "attachments_attachment" VALUES('r_b6zewfhe4rbuj','c_te4vzq5vzkenw','p_rpym4ugdpbjz4','Sample Designer','prices.csv',NULL,'2027-03-12 09:00:00.000000',69,'text/plain',X'506C616E2C50656F706C652C50726963652061206D6F6E74680A467265652C312C300A5465616D2C32302C34300A436F6D70616E792C416E79206E756D6265722C3135300A');
INSERT INTO "attachments_attachment" VALUES('r_xu7i3pnwxxjj4','c_ad455nc3a6wwg','p_uhq3u2afamkv4','Ann','bytes.bin',NULL,'2027-03-12 09:00:00.000000',256,'application/octet-stream',X'000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBFC0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDFE0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF');
INSERT INTO "attachments_attachment" VALUES('r_pgnb7q4ngsh4f','c_ad455nc3a6wwg','p_uhq3u2afamkv4','Ann','example.com/plan','https://example.com/plan','2027-03-12 09:00:00.000000',NULL,NULL,NULL);
INSERT INTO "attachments_attachment" VALUES('r_5iskrmmn2d24k','c_gviccybpceyus','p_ji4gekxkqo5jn','Sample Designer','prices.csv',NULL,'2027-03-12 09:00:00.000000',69,'text/plain',X'506C616E2C50656F706C652C50726963652061206D6F6E74680A467265652C312C300A5465616D2C32302C34300A436F6D70616E792C416E79206E756D6265722C3135300A');
INSERT INTO "attachments_attachment" VALUES('r_6bcrruwbmbizg','c_fmjlhwlkae3jt','p_gtm2tuhm3gipv','Ann','example.com/plan','https://example.com/plan','2027-03-12 09:00:00.000000',NULL,NULL,NULL);
INSERT INTO "attachments_attachment" VALUES('r_mqb5ukfm2aj6g','c_fmjlhwlkae3jt','p_gtm2tuhm3gipv','Ann','bytes.bin',NULL,'2027-03-12 09:00:00.000000',256,'application/octet-stream',X'000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBFC0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDFE0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF');
CREATE TABLE attachments_removed (
	removed_at DATETIME NOT NULL, 
	id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	person_id TEXT, 
	author TEXT NOT NULL, 
	name TEXT NOT NULL, 
	url TEXT, 
	created_at DATETIME NOT NULL, 
	size INTEGER, 
	media_type TEXT, 
	content BLOB, 
	CONSTRAINT pk_attachments_removed PRIMARY KEY (id), 
	CONSTRAINT fk_attachments_removed_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attachments_removed_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "attachments_removed" VALUES('2027-03-12 09:00:00.000000','r_edtnituo25dli','c_ad455nc3a6wwg','p_uhq3u2afamkv4','Ann','old.txt',NULL,'2027-03-12 09:00:00.000000',7,'text/plain',X'52656D6F766564');
CREATE TABLE blockers_link (
	card_id TEXT NOT NULL, 
	blocker_id TEXT NOT NULL, 
	CONSTRAINT pk_blockers_link PRIMARY KEY (card_id, blocker_id), 
	CONSTRAINT fk_blockers_link_blocker_id FOREIGN KEY(blocker_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_blockers_link_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "blockers_link" VALUES('c_sgtdkmecjcd7b','c_te4vzq5vzkenw');
INSERT INTO "blockers_link" VALUES('c_jmg23glgqbsw4','c_6jbe5xuixzlod');
INSERT INTO "blockers_link" VALUES('c_jmg23glgqbsw4','c_tdrkbaz4x7tcm');
INSERT INTO "blockers_link" VALUES('c_jmg23glgqbsw4','c_bcshbwk3vmsnx');
INSERT INTO "blockers_link" VALUES('c_7t53za23i7lt7','c_am2qm7pxiqawy');
INSERT INTO "blockers_link" VALUES('c_7t53za23i7lt7','c_jtqdkcodtxlc4');
INSERT INTO "blockers_link" VALUES('c_7t53za23i7lt7','c_nkkxotzcjrdrs');
INSERT INTO "blockers_link" VALUES('c_7zvunhdi3lbh6','c_gviccybpceyus');
INSERT INTO "blockers_link" VALUES('c_ad455nc3a6wwg','c_lcdkvpxxx5b6q');
CREATE TABLE board_plugins (
	board_id TEXT NOT NULL, 
	plugin TEXT NOT NULL, 
	enabled BOOLEAN, 
	settings JSON NOT NULL, 
	CONSTRAINT pk_board_plugins PRIMARY KEY (board_id, plugin), 
	CONSTRAINT fk_board_plugins_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "board_plugins" VALUES('b_wurrctawm6ulc','checklists',1,'{}');
INSERT INTO "board_plugins" VALUES('b_wurrctawm6ulc','ai_extras',1,'{}');
INSERT INTO "board_plugins" VALUES('b_wurrctawm6ulc','attachments',1,'{}');
INSERT INTO "board_plugins" VALUES('b_wurrctawm6ulc','blockers',1,'{}');
INSERT INTO "board_plugins" VALUES('b_wurrctawm6ulc','calendar',1,'{}');
INSERT INTO "board_plugins" VALUES('b_wurrctawm6ulc','claims',1,'{}');
INSERT INTO "board_plugins" VALUES('b_wurrctawm6ulc','comments',1,'{}');
INSERT INTO "board_plugins" VALUES('b_wurrctawm6ulc','notifications',1,'{}');
INSERT INTO "board_plugins" VALUES('b_wurrctawm6ulc','scripts',1,'{}');
INSERT INTO "board_plugins" VALUES('b_wurrctawm6ulc','webhooks',1,'{}');
INSERT INTO "board_plugins" VALUES('b_wurrctawm6ulc','wip_limits',1,'{}');
INSERT INTO "board_plugins" VALUES('b_w4y2idzhdlnxd','ai_extras',1,'{}');
INSERT INTO "board_plugins" VALUES('b_w4y2idzhdlnxd','attachments',1,'{}');
INSERT INTO "board_plugins" VALUES('b_w4y2idzhdlnxd','blockers',1,'{}');
INSERT INTO "board_plugins" VALUES('b_w4y2idzhdlnxd','calendar',1,'{}');
INSERT INTO "board_plugins" VALUES('b_w4y2idzhdlnxd','checklists',1,'{}');
INSERT INTO "board_plugins" VALUES('b_w4y2idzhdlnxd','claims',1,'{}');
INSERT INTO "board_plugins" VALUES('b_w4y2idzhdlnxd','comments',1,'{}');
INSERT INTO "board_plugins" VALUES('b_w4y2idzhdlnxd','notifications',1,'{}');
INSERT INTO "board_plugins" VALUES('b_w4y2idzhdlnxd','scripts',1,'{}');
INSERT INTO "board_plugins" VALUES('b_w4y2idzhdlnxd','wip_limits',1,'{}');
CREATE TABLE boards (
	id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	title_key TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	archived BOOLEAN NOT NULL, 
	last_number INTEGER NOT NULL, 
	last_seq BIGINT NOT NULL, 
	created_at DATETIME NOT NULL, assistants TEXT DEFAULT 'write' NOT NULL, 
	CONSTRAINT pk_boards PRIMARY KEY (id)
);
INSERT INTO "boards" VALUES('b_wurrctawm6ulc','Sample: website launch','sample: website launch','UTC',0,17,72,'2027-03-12 09:00:00.000000','ask');
INSERT INTO "boards" VALUES('b_w4y2idzhdlnxd','A copy','a copy','UTC',0,17,70,'2027-03-12 09:00:00.000000','write');
CREATE TABLE card_assignees (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_card_assignees PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_card_assignees_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_assignees_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "card_assignees" VALUES('c_lcdkvpxxx5b6q','p_uhq3u2afamkv4',0);
INSERT INTO "card_assignees" VALUES('c_jmg23glgqbsw4','p_uhq3u2afamkv4',0);
INSERT INTO "card_assignees" VALUES('c_jmg23glgqbsw4','p_ldra24cmvgkgt',1);
INSERT INTO "card_assignees" VALUES('c_sgtdkmecjcd7b','p_ropvbeqc7u3kl',0);
INSERT INTO "card_assignees" VALUES('c_bcshbwk3vmsnx','p_ldra24cmvgkgt',0);
INSERT INTO "card_assignees" VALUES('c_te4vzq5vzkenw','p_rpym4ugdpbjz4',0);
INSERT INTO "card_assignees" VALUES('c_6jbe5xuixzlod','p_ldra24cmvgkgt',0);
INSERT INTO "card_assignees" VALUES('c_patc2x2g4jnqo','p_ropvbeqc7u3kl',0);
INSERT INTO "card_assignees" VALUES('c_tdrkbaz4x7tcm','p_uhq3u2afamkv4',0);
INSERT INTO "card_assignees" VALUES('c_45cmmg2vjfffy','p_rpym4ugdpbjz4',0);
INSERT INTO "card_assignees" VALUES('c_45cmmg2vjfffy','p_uhq3u2afamkv4',1);
INSERT INTO "card_assignees" VALUES('c_wforjrwbeexbn','p_uhq3u2afamkv4',0);
INSERT INTO "card_assignees" VALUES('c_yfpn7gkmge4xq','p_ldra24cmvgkgt',0);
INSERT INTO "card_assignees" VALUES('c_z2utwtuoijwl4','p_rpym4ugdpbjz4',0);
INSERT INTO "card_assignees" VALUES('c_6k2vxnmtis7vd','p_ropvbeqc7u3kl',0);
INSERT INTO "card_assignees" VALUES('c_vq7j2lgcvufhn','p_rpym4ugdpbjz4',0);
INSERT INTO "card_assignees" VALUES('c_ad455nc3a6wwg','p_gcroihj7x2zhb',0);
INSERT INTO "card_assignees" VALUES('c_fmjlhwlkae3jt','p_gcroihj7x2zhb',0);
CREATE TABLE card_embeddings (
	card_id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	model TEXT NOT NULL, 
	text_hash TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	vector BLOB NOT NULL, 
	CONSTRAINT pk_card_embeddings PRIMARY KEY (card_id), 
	CONSTRAINT fk_card_embeddings_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_embeddings_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "card_embeddings" VALUES('c_lcdkvpxxx5b6q','b_wurrctawm6ulc','words','e41b487acf79d8c1280f066e6f01f47628c54372131e56e91460a1891fbb1b62',1157627904,X'8C2EBA3D000000008C2E3A3D8C2EBA3EE9A20B3EE9A20B3E000000008C2EBA3E8C2E3A3DE9A20B3E00000000000000008C2EBA3D8C2EBA3D8C2E3A3E8C2E3A3D00000000000000008C2E3A3D8C2E3A3D000000008C2E3A3DE9A20B3E000000008C2EBA3D00000000000000008C2E3A3DE9A20B3E8C2E3A3D000000008C2E3A3D8C2E3A3D8C2E3A3D8C2E3A3D00000000E9A20B3E8C2E3A3D8C2EBA3E8C2EBA3D000000008C2E3A3E000000008C2E3A3D8C2E3A3DE9A28B3E000000008C2E3A3D00000000E9A20B3E0000000000000000E9A20B3E8C2EBA3D00000000000000002FBAE83E00000000000000008C2E3A3D8C2E3A3DE9A20B3E8C2E3A3D00000000');
INSERT INTO "card_embeddings" VALUES('c_jmg23glgqbsw4','b_wurrctawm6ulc','words','4a6a93ae99d30941a7cfccaee48790ee0b62643098712c584ec06e734ddd0ff8',1157627904,X'00000000000000000000000004EC1F3E04EC1F3E04EC1F3E00000000000000000000000004EC1F3E0000000004EC1F3E04EC1F3E0000000004EC9F3E000000000000000004EC1F3E000000000000000004EC9F3E0000000004EC1F3E04EC1F3E04EC1F3E04EC9F3E0000000000000000000000000000000000000000000000000000000000000000000000000000000004EC9F3E04EC1F3E06E2EF3E000000000000000004EC1F3E000000000000000000000000000000000000000004EC1F3E0000000000000000000000000000000000000000000000000000000004EC1F3E04EC1F3E0000000000000000000000000000000004EC1F3E0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_sgtdkmecjcd7b','b_wurrctawm6ulc','words','847be157033dcbfcab2e5ba7ec7fd0c1645ba9cb8087824cc368bd7c2585f8bd',1157627904,X'0000000000000000A2F8233EA2F8A33E00000000A2F8A33E00000000000000000000000000000000A2F8233EA2F8233E00000000A2F8233EA2F8233E000000000000000000000000000000000000000000000000A2F8233E000000000000000000000000000000000000000000000000A2F8233E0000000000000000A2F8233E000000000000000000000000000000000000000000000000A2F8233F000000000000000000000000000000000000000000000000A2F8233E000000000000000000000000A2F8233E000000000000000000000000A2F8233E0000000000000000A2F8A33E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_bcshbwk3vmsnx','b_wurrctawm6ulc','words','deedaa2a1c9b8fb12ec5c40ba1d4b9d8ff5e9c8684cae395e5db8e61b5507a0a',1157627904,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000003F000000000000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_yf5v3wokjae2h','b_wurrctawm6ulc','words','fa714d6387b410d7d91c50b785461bccf616bd16ce3b4b650bdee6eaa3768b96',1157627904,X'0000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000000000000000000000000000ABAAAA3E000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000ABAA2A3F000000000000000000000000ABAAAA3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_vq7j2lgcvufhn','b_wurrctawm6ulc','words','c102a94c7efce8cceac4444c0f4267f048b5d6fe4cd949d635d92a9dbc1b1486',1157627904,X'0000000000000000000000009BE8A13E000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8213F000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8A13E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000009BE8A13E0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_te4vzq5vzkenw','b_wurrctawm6ulc','words','c99264042ff3839005928c071be5768e7251b654ca9230020325addbd77e586d',1157627904,X'00000000000000006C92963D6C92963D6C92963D0000000000000000000000006C92163E00000000000000006C92963D0000000000000000000000006C92963D000000006C92963D00000000000000006C92963D0000000000000000000000000000000000000000A1DB613F000000006C92963D00000000000000006C92963D6C92963D000000006C92963D0000000000000000000000006C92963D0000000000000000000000000000000000000000000000006C92963D00000000000000006C92163E6C92163E000000006C92963D000000006C92163E6C92163E000000006C92163E000000006C92963D000000006C92963D6C92963D0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_6jbe5xuixzlod','b_wurrctawm6ulc','words','45704b15ac255d03b737cb1fa8516fbebf0795b641cff6d48f32437e0b34ec25',1157627904,X'539DAF3E539DAF3E539D2F3E539D2F3E00000000539DAF3E0000000000000000000000000000000000000000539DAF3E539D2F3E00000000539D2F3E539D2F3E000000000000000000000000000000000000000000000000539D2F3E539D2F3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000539D2F3E00000000539DAF3E00000000000000000000000000000000000000000000000000000000539D2F3E0000000000000000539D2F3E0000000000000000539D2F3E539D2F3E00000000000000000000000000000000539D2F3E000000000000000000000000539D2F3E00000000');
INSERT INTO "card_embeddings" VALUES('c_patc2x2g4jnqo','b_wurrctawm6ulc','words','03e031bd93f75c53d64b3390c5cee947bde3924f6b7a95416da1e37202d48cdd',1157627904,X'00000000000000000000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E0000000000000000000000002EF9E43E2EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_tdrkbaz4x7tcm','b_wurrctawm6ulc','words','37c25019cc007bcd2079af4012cb5d34675970af90c961cc213b789fd5e63b38',1157627904,X'00000000000000000000003F00000000000000000000000000000000000000000000003F0000000000000000000000000000003F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_45cmmg2vjfffy','b_wurrctawm6ulc','words','592b0225b58386d687bd78cea8fb07fcc146f7b02452a381cebb105992ff8768',1157627904,X'000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000ABAA2A3F00000000ABAAAA3E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_wforjrwbeexbn','b_wurrctawm6ulc','words','52371f8263193ddf6aa369cd934dad4c7dfddea01c24d960059ac76348b4784f',1157627904,X'00000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_yfpn7gkmge4xq','b_wurrctawm6ulc','words','b82e9d2f10b68aee865627ff40f5d4420cd942be9ad5de3907d58a62937360fe',1157627904,X'0000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_z2utwtuoijwl4','b_wurrctawm6ulc','words','f55a9573096ffc1ec25dadc594093e87121a6ac073bf901bb99013bcc0b962f1',1157627904,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000000000000000000000000000003F0000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_gkqurkcxcuxkt','b_wurrctawm6ulc','words','90d5b69121412387b262792e10dcf612a87ac7a25a89c136829451bcedbbabb8',1157627904,X'F304B53EF304B53EF304B53EF304B53E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304B53E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304B53EF304B53E0000000000000000F304B53E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_ad455nc3a6wwg','b_wurrctawm6ulc','words','d66b925b5ae2277f8dc8cdf84c05567614457d3477f2c2f95cc8febe156bd0ff',1157627904,X'0000000000000000000000003ACD933E3ACD933E00000000000000003ACD933E000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD933E000000003ACD933E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD933E3ACD933E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD133F3ACD933E00000000000000000000000000000000');
CREATE TABLE card_labels (
	card_id TEXT NOT NULL, 
	label_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_card_labels PRIMARY KEY (card_id, label_id), 
	CONSTRAINT fk_card_labels_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_labels_label_id FOREIGN KEY(label_id) REFERENCES labels (id) ON DELETE CASCADE
);
INSERT INTO "card_labels" VALUES('c_jmg23glgqbsw4','t_a3tv7kpbpcrgf',0);
INSERT INTO "card_labels" VALUES('c_sgtdkmecjcd7b','t_kqvtq77b7gv6f',0);
INSERT INTO "card_labels" VALUES('c_sgtdkmecjcd7b','t_a3tv7kpbpcrgf',1);
INSERT INTO "card_labels" VALUES('c_bcshbwk3vmsnx','t_7ltkmkbwut363',0);
INSERT INTO "card_labels" VALUES('c_te4vzq5vzkenw','t_sglrwtskwh5o6',0);
INSERT INTO "card_labels" VALUES('c_6jbe5xuixzlod','t_ihjled5abf232',0);
INSERT INTO "card_labels" VALUES('c_6jbe5xuixzlod','t_7ltkmkbwut363',1);
INSERT INTO "card_labels" VALUES('c_patc2x2g4jnqo','t_kqvtq77b7gv6f',0);
INSERT INTO "card_labels" VALUES('c_tdrkbaz4x7tcm','t_kqvtq77b7gv6f',0);
INSERT INTO "card_labels" VALUES('c_45cmmg2vjfffy','t_sglrwtskwh5o6',0);
INSERT INTO "card_labels" VALUES('c_wforjrwbeexbn','t_sglrwtskwh5o6',0);
INSERT INTO "card_labels" VALUES('c_yfpn7gkmge4xq','t_7ltkmkbwut363',0);
INSERT INTO "card_labels" VALUES('c_z2utwtuoijwl4','t_sglrwtskwh5o6',0);
INSERT INTO "card_labels" VALUES('c_6k2vxnmtis7vd','t_kqvtq77b7gv6f',0);
INSERT INTO "card_labels" VALUES('c_vq7j2lgcvufhn','t_ihjled5abf232',0);
INSERT INTO "card_labels" VALUES('c_yf5v3wokjae2h','t_7ltkmkbwut363',0);
INSERT INTO "card_labels" VALUES('c_gkqurkcxcuxkt','t_a3tv7kpbpcrgf',0);
INSERT INTO "card_labels" VALUES('c_7t53za23i7lt7','t_rn6avbsv57ncq',0);
INSERT INTO "card_labels" VALUES('c_7zvunhdi3lbh6','t_zuqt3d6gk6v5n',0);
INSERT INTO "card_labels" VALUES('c_7zvunhdi3lbh6','t_rn6avbsv57ncq',1);
INSERT INTO "card_labels" VALUES('c_am2qm7pxiqawy','t_7gwsuim7n37pb',0);
INSERT INTO "card_labels" VALUES('c_c2hkklfw7r6pn','t_7gwsuim7n37pb',0);
INSERT INTO "card_labels" VALUES('c_czcd5jyvfhkhu','t_zuqt3d6gk6v5n',0);
INSERT INTO "card_labels" VALUES('c_d2oe6oi56digv','t_rn6avbsv57ncq',0);
INSERT INTO "card_labels" VALUES('c_gviccybpceyus','t_owubgqgiuguv3',0);
INSERT INTO "card_labels" VALUES('c_jtqdkcodtxlc4','t_uixfjetau5m3b',0);
INSERT INTO "card_labels" VALUES('c_jtqdkcodtxlc4','t_7gwsuim7n37pb',1);
INSERT INTO "card_labels" VALUES('c_k4iecj3c6a3ja','t_zuqt3d6gk6v5n',0);
INSERT INTO "card_labels" VALUES('c_kcqttay5k2enm','t_uixfjetau5m3b',0);
INSERT INTO "card_labels" VALUES('c_nkkxotzcjrdrs','t_zuqt3d6gk6v5n',0);
INSERT INTO "card_labels" VALUES('c_nnahvncqv3c74','t_owubgqgiuguv3',0);
INSERT INTO "card_labels" VALUES('c_o732b5ckfdluj','t_owubgqgiuguv3',0);
INSERT INTO "card_labels" VALUES('c_olfun2ufg3d5m','t_7gwsuim7n37pb',0);
INSERT INTO "card_labels" VALUES('c_wg3erstuqg7pk','t_owubgqgiuguv3',0);
CREATE TABLE cards (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	list_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	position BIGINT NOT NULL, 
	archived BOOLEAN NOT NULL, 
	ticked BOOLEAN NOT NULL, 
	due_date DATE, 
	version INTEGER NOT NULL, 
	field_versions JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	title TEXT NOT NULL, 
	title_key TEXT NOT NULL, 
	search_text TEXT NOT NULL, 
	description TEXT NOT NULL, 
	CONSTRAINT pk_cards PRIMARY KEY (id), 
	CONSTRAINT fk_cards_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_cards_list_id FOREIGN KEY(list_id) REFERENCES lists (id) ON DELETE CASCADE, 
	CONSTRAINT uq_cards_board_id_number UNIQUE (board_id, number)
);
INSERT INTO "cards" VALUES('c_lcdkvpxxx5b6q','b_wurrctawm6ulc','l_5e65vvvrmydkn',1,0,0,0,'2027-03-12',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Start here: a tour in one minute','start here: a tour in one minute','start here: a tour in one minute
this board and its three sample people are here to be played with. - **drag** a card to another list, or type a new one under a list. - press `/` and type `label:` to **filter**, or press **overdue**. - press `ctrl+k` (`⌘k`) for **every command**, and `?` for the keys. - open **table**, and sort it by a heading. - open **assistants**: one made the latest changes, and you can **undo** them all at once. - open the board in a second window, and watch a change arrive. when you have seen enough, delete the board in **settings**.','This board and its three sample people are here to be played with.

- **Drag** a card to another list, or type a new one under a list.
- Press `/` and type `label:` to **filter**, or press **Overdue**.
- Press `Ctrl+K` (`⌘K`) for **every command**, and `?` for the keys.
- Open **Table**, and sort it by a heading.
- Open **Assistants**: one made the latest changes, and you can **undo** them all at once.
- Open the board in a second window, and watch a change arrive.

When you have seen enough, delete the board in **Settings**.
');
INSERT INTO "cards" VALUES('c_jmg23glgqbsw4','b_wurrctawm6ulc','l_5e65vvvrmydkn',2,4294967296,0,0,'2027-03-21',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Put the new site live','put the new site live','put the new site live
switch over in the morning, while everyone is around. keep the old site for a week, in case we must go back.','Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.');
INSERT INTO "cards" VALUES('c_sgtdkmecjcd7b','b_wurrctawm6ulc','l_5e65vvvrmydkn',3,8589934592,0,0,'2027-03-17',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Write the launch announcement','write the launch announcement','write the launch announcement
one post for the blog, and a shorter version for the newsletter. lead with the new **prices**.','One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.');
INSERT INTO "cards" VALUES('c_bcshbwk3vmsnx','b_wurrctawm6ulc','l_5e65vvvrmydkn',4,12884901888,0,0,'2027-03-18',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Redirect the old addresses','redirect the old addresses','redirect the old addresses
','');
INSERT INTO "cards" VALUES('c_yf5v3wokjae2h','b_wurrctawm6ulc','l_5e65vvvrmydkn',5,17179869184,0,0,'2027-03-16',2,'{"due_date": 2, "labels": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Compress the images on the home page','compress the images on the home page','compress the images on the home page
','');
INSERT INTO "cards" VALUES('c_vq7j2lgcvufhn','b_wurrctawm6ulc','l_hrnpckbnlazgy',6,12884901888,0,0,NULL,3,'{"assignees": 2, "labels": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Footer links are cut off on small phones','footer links are cut off on small phones','footer links are cut off on small phones
','');
INSERT INTO "cards" VALUES('c_te4vzq5vzkenw','b_wurrctawm6ulc','l_hrnpckbnlazgy',7,0,0,0,'2027-03-13',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Design the pricing page','design the pricing page','design the pricing page
three plans side by side, and one under another on a phone. | plan | for | |---|---| | free | one person | | team | up to 20 | | company | everyone else |','Three plans side by side, and one under another on a phone.

| Plan | For |
|---|---|
| Free | One person |
| Team | Up to 20 |
| Company | Everyone else |');
INSERT INTO "cards" VALUES('c_6jbe5xuixzlod','b_wurrctawm6ulc','l_hrnpckbnlazgy',8,4294967296,0,0,'2027-03-11',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus
1. open the sign-up form. 2. enter `name+news@example.com`. 3. it says that the address is not valid.','1. Open the sign-up form.
2. Enter `name+news@example.com`.
3. It says that the address is not valid.');
INSERT INTO "cards" VALUES('c_patc2x2g4jnqo','b_wurrctawm6ulc','l_hrnpckbnlazgy',9,8589934592,0,0,'2027-03-15',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Collect three quotes from customers','collect three quotes from customers','collect three quotes from customers
','');
INSERT INTO "cards" VALUES('c_tdrkbaz4x7tcm','b_wurrctawm6ulc','l_ws3zrokoeoorv',10,0,0,0,'2027-03-10',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Approve the privacy notice','approve the privacy notice','approve the privacy notice
','');
INSERT INTO "cards" VALUES('c_45cmmg2vjfffy','b_wurrctawm6ulc','l_ws3zrokoeoorv',11,4294967296,0,0,'2027-03-14',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Check the menu with a keyboard alone','check the menu with a keyboard alone','check the menu with a keyboard alone
','');
INSERT INTO "cards" VALUES('c_wforjrwbeexbn','b_wurrctawm6ulc','l_rgrwgtpscsdiq',12,0,0,0,'2027-03-03',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Agree on the site map','agree on the site map','agree on the site map
','');
INSERT INTO "cards" VALUES('c_yfpn7gkmge4xq','b_wurrctawm6ulc','l_rgrwgtpscsdiq',13,4294967296,0,0,'2027-03-06',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Set up a staging server','set up a staging server','set up a staging server
','');
INSERT INTO "cards" VALUES('c_z2utwtuoijwl4','b_wurrctawm6ulc','l_rgrwgtpscsdiq',14,8589934592,0,0,'2027-03-08',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Choose colours and type','choose colours and type','choose colours and type
','');
INSERT INTO "cards" VALUES('c_6k2vxnmtis7vd','b_wurrctawm6ulc','l_5e65vvvrmydkn',15,60129542144,1,0,NULL,2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Film a video for the home page','film a video for the home page','film a video for the home page
not for this launch.','Not for this launch.');
INSERT INTO "cards" VALUES('c_gkqurkcxcuxkt','b_wurrctawm6ulc','l_5e65vvvrmydkn',16,64424509440,0,0,'2027-03-28',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Look for broken links a week after launch','look for broken links a week after launch','look for broken links a week after launch
','');
INSERT INTO "cards" VALUES('c_ad455nc3a6wwg','b_wurrctawm6ulc','l_5e65vvvrmydkn',17,68719476736,0,0,'2027-03-01',3,'{"done": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Später: 请发送发票 🦦','später: 请发送发票 🦦','spater: 请发送发票 🦦
it''s "quoted", <b>two</b> lines; a \ too.','It''s "quoted",
<b>two</b> lines; a \ too.');
INSERT INTO "cards" VALUES('c_3lxzvfbk7g2j4','b_w4y2idzhdlnxd','l_axljh4y4aa3by',1,0,0,0,'2027-03-12',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Start here: a tour in one minute','start here: a tour in one minute','start here: a tour in one minute
this board and its three sample people are here to be played with. - **drag** a card to another list, or type a new one under a list. - press `/` and type `label:` to **filter**, or press **overdue**. - press `ctrl+k` (`⌘k`) for **every command**, and `?` for the keys. - open **table**, and sort it by a heading. - open **assistants**: one made the latest changes, and you can **undo** them all at once. - open the board in a second window, and watch a change arrive. when you have seen enough, delete the board in **settings**.','This board and its three sample people are here to be played with.

- **Drag** a card to another list, or type a new one under a list.
- Press `/` and type `label:` to **filter**, or press **Overdue**.
- Press `Ctrl+K` (`⌘K`) for **every command**, and `?` for the keys.
- Open **Table**, and sort it by a heading.
- Open **Assistants**: one made the latest changes, and you can **undo** them all at once.
- Open the board in a second window, and watch a change arrive.

When you have seen enough, delete the board in **Settings**.
');
INSERT INTO "cards" VALUES('c_7t53za23i7lt7','b_w4y2idzhdlnxd','l_axljh4y4aa3by',2,4294967296,0,0,'2027-03-21',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Put the new site live','put the new site live','put the new site live
switch over in the morning, while everyone is around. keep the old site for a week, in case we must go back.','Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.');
INSERT INTO "cards" VALUES('c_7zvunhdi3lbh6','b_w4y2idzhdlnxd','l_axljh4y4aa3by',3,8589934592,0,0,'2027-03-17',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Write the launch announcement','write the launch announcement','write the launch announcement
one post for the blog, and a shorter version for the newsletter. lead with the new **prices**.','One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.');
INSERT INTO "cards" VALUES('c_am2qm7pxiqawy','b_w4y2idzhdlnxd','l_axljh4y4aa3by',4,12884901888,0,0,'2027-03-18',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Redirect the old addresses','redirect the old addresses','redirect the old addresses
','');
INSERT INTO "cards" VALUES('c_c2hkklfw7r6pn','b_w4y2idzhdlnxd','l_axljh4y4aa3by',5,17179869184,0,0,'2027-03-16',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Compress the images on the home page','compress the images on the home page','compress the images on the home page
','');
INSERT INTO "cards" VALUES('c_czcd5jyvfhkhu','b_w4y2idzhdlnxd','l_axljh4y4aa3by',15,21474836480,1,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Film a video for the home page','film a video for the home page','film a video for the home page
not for this launch.','Not for this launch.');
INSERT INTO "cards" VALUES('c_d2oe6oi56digv','b_w4y2idzhdlnxd','l_axljh4y4aa3by',16,25769803776,0,0,'2027-03-28',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Look for broken links a week after launch','look for broken links a week after launch','look for broken links a week after launch
','');
INSERT INTO "cards" VALUES('c_fmjlhwlkae3jt','b_w4y2idzhdlnxd','l_axljh4y4aa3by',17,30064771072,0,1,'2027-03-01',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Später: 请发送发票 🦦','später: 请发送发票 🦦','spater: 请发送发票 🦦
it''s "quoted", <b>two</b> lines; a \ too.','It''s "quoted",
<b>two</b> lines; a \ too.');
INSERT INTO "cards" VALUES('c_gviccybpceyus','b_w4y2idzhdlnxd','l_ldxqaq55lsp2v',7,34359738368,0,0,'2027-03-13',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Design the pricing page','design the pricing page','design the pricing page
three plans side by side, and one under another on a phone. | plan | for | |---|---| | free | one person | | team | up to 20 | | company | everyone else |','Three plans side by side, and one under another on a phone.

| Plan | For |
|---|---|
| Free | One person |
| Team | Up to 20 |
| Company | Everyone else |');
INSERT INTO "cards" VALUES('c_jtqdkcodtxlc4','b_w4y2idzhdlnxd','l_ldxqaq55lsp2v',8,38654705664,0,0,'2027-03-11',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus
1. open the sign-up form. 2. enter `name+news@example.com`. 3. it says that the address is not valid.','1. Open the sign-up form.
2. Enter `name+news@example.com`.
3. It says that the address is not valid.');
INSERT INTO "cards" VALUES('c_k4iecj3c6a3ja','b_w4y2idzhdlnxd','l_ldxqaq55lsp2v',9,42949672960,0,0,'2027-03-15',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Collect three quotes from customers','collect three quotes from customers','collect three quotes from customers
','');
INSERT INTO "cards" VALUES('c_kcqttay5k2enm','b_w4y2idzhdlnxd','l_ldxqaq55lsp2v',6,47244640256,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Footer links are cut off on small phones','footer links are cut off on small phones','footer links are cut off on small phones
','');
INSERT INTO "cards" VALUES('c_nkkxotzcjrdrs','b_w4y2idzhdlnxd','l_loqkzrl2x74w2',10,51539607552,0,0,'2027-03-10',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Approve the privacy notice','approve the privacy notice','approve the privacy notice
','');
INSERT INTO "cards" VALUES('c_nnahvncqv3c74','b_w4y2idzhdlnxd','l_loqkzrl2x74w2',11,55834574848,0,0,'2027-03-14',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Check the menu with a keyboard alone','check the menu with a keyboard alone','check the menu with a keyboard alone
','');
INSERT INTO "cards" VALUES('c_o732b5ckfdluj','b_w4y2idzhdlnxd','l_wbhhtuk6lztyb',12,60129542144,0,0,'2027-03-03',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Agree on the site map','agree on the site map','agree on the site map
','');
INSERT INTO "cards" VALUES('c_olfun2ufg3d5m','b_w4y2idzhdlnxd','l_wbhhtuk6lztyb',13,64424509440,0,0,'2027-03-06',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Set up a staging server','set up a staging server','set up a staging server
','');
INSERT INTO "cards" VALUES('c_wg3erstuqg7pk','b_w4y2idzhdlnxd','l_wbhhtuk6lztyb',14,68719476736,0,0,'2027-03-08',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Choose colours and type','choose colours and type','choose colours and type
','');
CREATE TABLE checklists_item (
	card_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	done BOOLEAN NOT NULL, 
	CONSTRAINT pk_checklists_item PRIMARY KEY (card_id, id), 
	CONSTRAINT fk_checklists_item_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "checklists_item" VALUES('c_jmg23glgqbsw4','r_5iobs56vsaioe',0,'Back up the old site',1);
INSERT INTO "checklists_item" VALUES('c_jmg23glgqbsw4','r_3tlhvgvyosneo',1,'Point the domain at the new server',0);
INSERT INTO "checklists_item" VALUES('c_jmg23glgqbsw4','r_jffhtobek2x6z',2,'Try a sign-up',0);
INSERT INTO "checklists_item" VALUES('c_te4vzq5vzkenw','r_df2kpcbk4yctq',0,'Sketch the three plans',1);
INSERT INTO "checklists_item" VALUES('c_te4vzq5vzkenw','r_gmubqbitulkf7',1,'Wide layout',1);
INSERT INTO "checklists_item" VALUES('c_te4vzq5vzkenw','r_xd6y4pexmjthc',2,'Phone layout',0);
INSERT INTO "checklists_item" VALUES('c_te4vzq5vzkenw','r_m4amdh6yuvbvl',3,'Dark theme',0);
INSERT INTO "checklists_item" VALUES('c_yfpn7gkmge4xq','r_irvlmonfgsw3a',0,'Order the server',1);
INSERT INTO "checklists_item" VALUES('c_yfpn7gkmge4xq','r_qu4bfwtoghrjc',1,'Deploy on each push',1);
INSERT INTO "checklists_item" VALUES('c_ad455nc3a6wwg','r_73a6ckznfeejj',0,'Draft',0);
INSERT INTO "checklists_item" VALUES('c_ad455nc3a6wwg','r_g2qwuqnuj725t',1,'Send',0);
INSERT INTO "checklists_item" VALUES('c_7t53za23i7lt7','r_3cehd3zliyxxa',1,'Point the domain at the new server',0);
INSERT INTO "checklists_item" VALUES('c_7t53za23i7lt7','r_67jye7qopnywo',0,'Back up the old site',1);
INSERT INTO "checklists_item" VALUES('c_7t53za23i7lt7','r_6gno35kgqqjom',2,'Try a sign-up',0);
INSERT INTO "checklists_item" VALUES('c_fmjlhwlkae3jt','r_nbc2narpsqqop',0,'Draft',0);
INSERT INTO "checklists_item" VALUES('c_fmjlhwlkae3jt','r_noysqvo6z2kmy',1,'Send',0);
INSERT INTO "checklists_item" VALUES('c_gviccybpceyus','r_pc7kfhxpzd6fb',0,'Sketch the three plans',1);
INSERT INTO "checklists_item" VALUES('c_gviccybpceyus','r_q6shclhrh3blx',1,'Wide layout',1);
INSERT INTO "checklists_item" VALUES('c_gviccybpceyus','r_u4222tzjqjptx',3,'Dark theme',0);
INSERT INTO "checklists_item" VALUES('c_gviccybpceyus','r_ul4euslptrxjt',2,'Phone layout',0);
INSERT INTO "checklists_item" VALUES('c_olfun2ufg3d5m','r_zaocadgivvmog',0,'Order the server',1);
INSERT INTO "checklists_item" VALUES('c_olfun2ufg3d5m','r_zaqcxefp2gfot',1,'Deploy on each push',1);
CREATE TABLE claims_claim (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	connection_id TEXT, 
	holder TEXT NOT NULL, 
	until DATETIME NOT NULL, 
	assigned BOOLEAN NOT NULL, 
	CONSTRAINT pk_claims_claim PRIMARY KEY (card_id), 
	CONSTRAINT fk_claims_claim_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_claims_claim_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "claims_claim" VALUES('c_lcdkvpxxx5b6q','p_uhq3u2afamkv4','k_gcyrudsjfbask','Ann via Robot','2027-03-12 09:30:00.000000',0);
CREATE TABLE comments_comment (
	id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	person_id TEXT, 
	author TEXT NOT NULL, 
	via TEXT, 
	text TEXT NOT NULL, 
	search_text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	edited_at DATETIME, 
	imported BOOLEAN NOT NULL, 
	CONSTRAINT pk_comments_comment PRIMARY KEY (id), 
	CONSTRAINT fk_comments_comment_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_comments_comment_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "comments_comment" VALUES('r_cnuw3fe5m2wni','c_te4vzq5vzkenw','p_ropvbeqc7u3kl','Sample Writer',NULL,'Could **Team** stand out a little more? It is the plan that most people want.','could **team** stand out a little more? it is the plan that most people want.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_clgd6rloyu32n','c_te4vzq5vzkenw','p_rpym4ugdpbjz4','Sample Designer',NULL,'Good idea. It now has a coloured border, and comes first on a phone.','good idea. it now has a coloured border, and comes first on a phone.','2027-03-12 09:00:00.000001',NULL,0);
INSERT INTO "comments_comment" VALUES('r_qdz3vxgauuah5','c_6jbe5xuixzlod','p_ldra24cmvgkgt','Sample Engineer',NULL,'Found it: our pattern leaves out `+`. The fix is on staging.','found it: our pattern leaves out `+`. the fix is on staging.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_dl6fny6wv7tox','c_tdrkbaz4x7tcm','p_ropvbeqc7u3kl','Sample Writer',NULL,'@ann@otter.test this is ready for you. Only the part about cookies has changed.','@ann@otter.test this is ready for you. only the part about cookies has changed.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_3kzcbvzfdv35r','c_ad455nc3a6wwg','p_gcroihj7x2zhb','bo@otter.test',NULL,'Second thoughts, @ann','second thoughts, @ann','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000',0);
INSERT INTO "comments_comment" VALUES('r_4pc4h4jw7ke7m','c_fmjlhwlkae3jt','p_gcroihj7x2zhb','bo@otter.test',NULL,'Second thoughts, @ann','second thoughts, @ann','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000',1);
INSERT INTO "comments_comment" VALUES('r_5sctmz2mwc3ie','c_gviccybpceyus','p_ji4gekxkqo5jn','Sample Designer',NULL,'Good idea. It now has a coloured border, and comes first on a phone.','good idea. it now has a coloured border, and comes first on a phone.','2027-03-12 09:00:00.000001',NULL,1);
INSERT INTO "comments_comment" VALUES('r_6ehpfftbvzb47','c_gviccybpceyus','p_poglzqj2kyazk','Sample Writer',NULL,'Could **Team** stand out a little more? It is the plan that most people want.','could **team** stand out a little more? it is the plan that most people want.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_fg2w5aniob2qo','c_nkkxotzcjrdrs','p_poglzqj2kyazk','Sample Writer',NULL,'@ann@otter.test this is ready for you. Only the part about cookies has changed.','@ann@otter.test this is ready for you. only the part about cookies has changed.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_kqpjmlolypgqj','c_jtqdkcodtxlc4','p_m2ol2diwb6zvw','Sample Engineer',NULL,'Found it: our pattern leaves out `+`. The fix is on staging.','found it: our pattern leaves out `+`. the fix is on staging.','2027-03-12 09:00:00.000000',NULL,1);
CREATE TABLE comments_version (
	id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	comment_id TEXT NOT NULL, 
	person_id TEXT, 
	author TEXT NOT NULL, 
	via TEXT, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	edited_at DATETIME, 
	imported BOOLEAN NOT NULL, 
	replaced_at DATETIME NOT NULL, 
	moderated BOOLEAN NOT NULL, 
	CONSTRAINT pk_comments_version PRIMARY KEY (id), 
	CONSTRAINT fk_comments_version_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_comments_version_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "comments_version" VALUES('r_g3emho565ymtw','c_ad455nc3a6wwg','r_3kzcbvzfdv35r','p_gcroihj7x2zhb','bo@otter.test',NULL,'First thoughts, @ann','2027-03-12 09:00:00.000000',NULL,0,'2027-03-12 09:00:00.000000',0);
CREATE TABLE connections (
	id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	board_id TEXT, 
	name TEXT NOT NULL, 
	read_only BOOLEAN NOT NULL, 
	unattended BOOLEAN NOT NULL, 
	idle_minutes FLOAT, 
	created_at DATETIME NOT NULL, 
	last_activity DATETIME NOT NULL, 
	CONSTRAINT pk_connections PRIMARY KEY (id), 
	CONSTRAINT fk_connections_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_connections_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_connections_token_hash UNIQUE (token_hash)
);
INSERT INTO "connections" VALUES('k_gcyrudsjfbask','d474f0d37d4dbc483dc91aa3df170369bcb9109fa9a8a884a64b063c123ab484','p_uhq3u2afamkv4',NULL,'Robot',0,0,NULL,'2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
INSERT INTO "connections" VALUES('k_yotc6e52pgken','981ed6ced5115a00b121bcde08c3b64c6bc45eda934c7f767142f8bac5181edf','p_uhq3u2afamkv4',NULL,'Helper',0,0,NULL,'2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
CREATE TABLE idempotency_keys (
	person_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	board_id TEXT, 
	reply TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_idempotency_keys PRIMARY KEY (person_id, "key"), 
	CONSTRAINT fk_idempotency_keys_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('p_uhq3u2afamkv4','k','32ca85d11ce55b3ee7ead7e7473def6745ae347110c8fe588feaf30ce8054c2d','b_wurrctawm6ulc','{"id": "c_ad455nc3a6wwg", "number": 17, "board": "Sample: website launch", "board_id": "b_wurrctawm6ulc", "list": "To do", "list_id": "l_5e65vvvrmydkn", "title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "assignees": ["bo@otter.test"], "assignee": "bo@otter.test", "due_date": "2027-03-01", "labels": [], "done": false, "overdue": true, "archived": false, "version": 1, "url": "http://127.0.0.1:8000/cards/c_ad455nc3a6wwg", "badges": [], "checklist": [], "attachment_count": 0, "attachments": [], "blocked": false, "blocked_by": [], "comment_count": 0, "comments": []}','2027-03-12 09:00:00.000000');
CREATE TABLE imported_assignees (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_imported_assignees PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_imported_assignees_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imported_assignees_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "imported_assignees" VALUES('c_3lxzvfbk7g2j4','p_gtm2tuhm3gipv',0);
INSERT INTO "imported_assignees" VALUES('c_7t53za23i7lt7','p_gtm2tuhm3gipv',0);
INSERT INTO "imported_assignees" VALUES('c_7t53za23i7lt7','p_m2ol2diwb6zvw',1);
INSERT INTO "imported_assignees" VALUES('c_7zvunhdi3lbh6','p_poglzqj2kyazk',0);
INSERT INTO "imported_assignees" VALUES('c_am2qm7pxiqawy','p_m2ol2diwb6zvw',0);
INSERT INTO "imported_assignees" VALUES('c_czcd5jyvfhkhu','p_poglzqj2kyazk',0);
INSERT INTO "imported_assignees" VALUES('c_gviccybpceyus','p_ji4gekxkqo5jn',0);
INSERT INTO "imported_assignees" VALUES('c_jtqdkcodtxlc4','p_m2ol2diwb6zvw',0);
INSERT INTO "imported_assignees" VALUES('c_k4iecj3c6a3ja','p_poglzqj2kyazk',0);
INSERT INTO "imported_assignees" VALUES('c_kcqttay5k2enm','p_ji4gekxkqo5jn',0);
INSERT INTO "imported_assignees" VALUES('c_nkkxotzcjrdrs','p_gtm2tuhm3gipv',0);
INSERT INTO "imported_assignees" VALUES('c_nnahvncqv3c74','p_ji4gekxkqo5jn',0);
INSERT INTO "imported_assignees" VALUES('c_nnahvncqv3c74','p_gtm2tuhm3gipv',1);
INSERT INTO "imported_assignees" VALUES('c_o732b5ckfdluj','p_gtm2tuhm3gipv',0);
INSERT INTO "imported_assignees" VALUES('c_olfun2ufg3d5m','p_m2ol2diwb6zvw',0);
INSERT INTO "imported_assignees" VALUES('c_wg3erstuqg7pk','p_ji4gekxkqo5jn',0);
CREATE TABLE imports (
	id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	board_id TEXT, 
	fingerprint TEXT NOT NULL, 
	state TEXT NOT NULL, 
	written INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	outcome JSON, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT pk_imports PRIMARY KEY (id), 
	CONSTRAINT fk_imports_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "imports" VALUES('i_gk7ulecbnccu3','p_gcroihj7x2zhb','b_w4y2idzhdlnxd','62be62c087d518c19ed83aedb57c42caac2c9867860f005a7a25c7facc5c0f41','done',144,144,'{"board_id": "b_w4y2idzhdlnxd", "url": "http://127.0.0.1:8000/boards/b_w4y2idzhdlnxd", "title": "A copy", "format": "Otter Boards export", "counts": {"lists": 4, "cards": 17, "labels": 5, "people": 5, "history": 69, "archived_cards": 1}, "plugins": [{"name": "attachments", "title": "Attachments", "rows": 3}, {"name": "blockers", "title": "Blockers (links)", "rows": 4}, {"name": "checklists", "title": "Checklists (items)", "rows": 11}, {"name": "comments", "title": "Comments", "rows": 5}, {"name": "wip_limits", "title": "WIP limits", "rows": 1}], "lists": [{"name": "To do", "cards": 8, "done": false, "archived": false, "first_cards": ["Start here: a tour in one minute", "Put the new site live", "Write the launch announcement"]}, {"name": "Doing", "cards": 4, "done": false, "archived": false, "first_cards": ["Design the pricing page", "Sign-up form rejects addresses with a plus", "Collect three quotes from customers"]}, {"name": "Review", "cards": 2, "done": false, "archived": false, "first_cards": ["Approve the privacy notice", "Check the menu with a keyboard alone"]}, {"name": "Done", "cards": 3, "done": true, "archived": false, "first_cards": ["Agree on the site map", "Set up a staging server", "Choose colours and type"]}], "warnings": ["Plugins that may call other services stay off until you switch them on: \"Webhooks\".", "These people are kept by name, and get no access. Add or match them in the board''s settings: \"Ann\", \"Sample Designer\", \"Sample Engineer\", \"Sample Writer\"."], "columns": [], "fields": [], "options": []}','2027-03-12 09:00:00.000000');
CREATE TABLE invitations (
	id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	invited_by TEXT NOT NULL, 
	role TEXT NOT NULL, 
	email TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (id), 
	CONSTRAINT fk_invitations_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_invited_by FOREIGN KEY(invited_by) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_invitations_token_hash UNIQUE (token_hash)
);
INSERT INTO "invitations" VALUES('i_gjt3f6jfluvtz','8d39a39ce7291e3b8bee0c469c24dd5e68c67ed0f368a67ea212da66654d2634','b_wurrctawm6ulc','p_uhq3u2afamkv4','viewer',NULL,'2027-03-19 09:00:00.000000');
CREATE TABLE jobs (
	id INTEGER NOT NULL, 
	plugin TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	attempts INTEGER NOT NULL, 
	run_at DATETIME, 
	last_error TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_jobs PRIMARY KEY (id), 
	CONSTRAINT fk_jobs_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "jobs" VALUES(1,'webhooks','b_wurrctawm6ulc',70,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "jobs" VALUES(2,'webhooks','b_wurrctawm6ulc',71,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "jobs" VALUES(3,'webhooks','b_wurrctawm6ulc',72,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000');
CREATE TABLE known_plugins (
	name TEXT NOT NULL, 
	title TEXT NOT NULL, 
	version TEXT NOT NULL, 
	on_by_default BOOLEAN NOT NULL, 
	tables JSON NOT NULL, 
	guards JSON NOT NULL, 
	first_seen DATETIME NOT NULL, 
	CONSTRAINT pk_known_plugins PRIMARY KEY (name)
);
INSERT INTO "known_plugins" VALUES('ai_extras','AI extras','0.1.0',1,'["card_embeddings"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('attachments','Attachments','0.1.0',1,'["attachments_attachment", "attachments_removed"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('blockers','Blockers','0.1.0',1,'["blockers_link"]','["card.moved", "card.ticked", "list.marked"]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('board_app','Board in the chat','0.1.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('bridge','Bridge','0.1.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('calendar','Calendar','0.1.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('checklists','Checklists','0.1.0',1,'["checklists_item"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('claims','Claims','0.1.0',1,'["claims_claim"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('comments','Comments','0.1.0',1,'["comments_comment", "comments_version"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('importers','Importers','0.1.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('mail','Mail','0.1.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('notifications','Notifications','0.1.0',1,'["notifications_mail_choice", "notifications_notification"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('oidc','Single sign-on','0.1.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('scripts','Scripts','0.1.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('webhooks','Webhooks','0.1.0',0,'["webhooks_delivery", "webhooks_pending", "webhooks_webhook"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('wip_limits','WIP limits','0.1.0',0,'["wip_limits_limit"]','["card.added", "card.moved", "card.restored", "card.arrived"]','2027-03-12 09:00:00.000000');
CREATE TABLE labels (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	color TEXT NOT NULL, 
	CONSTRAINT pk_labels PRIMARY KEY (id), 
	CONSTRAINT fk_labels_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT uq_labels_board_id_name_key UNIQUE (board_id, name_key)
);
INSERT INTO "labels" VALUES('t_sglrwtskwh5o6','b_wurrctawm6ulc','design','design','purple');
INSERT INTO "labels" VALUES('t_kqvtq77b7gv6f','b_wurrctawm6ulc','content','content','blue');
INSERT INTO "labels" VALUES('t_7ltkmkbwut363','b_wurrctawm6ulc','engineering','engineering','teal');
INSERT INTO "labels" VALUES('t_ihjled5abf232','b_wurrctawm6ulc','bug','bug','red');
INSERT INTO "labels" VALUES('t_a3tv7kpbpcrgf','b_wurrctawm6ulc','launch','launch','orange');
INSERT INTO "labels" VALUES('t_uixfjetau5m3b','b_w4y2idzhdlnxd','bug','bug','red');
INSERT INTO "labels" VALUES('t_zuqt3d6gk6v5n','b_w4y2idzhdlnxd','content','content','blue');
INSERT INTO "labels" VALUES('t_owubgqgiuguv3','b_w4y2idzhdlnxd','design','design','purple');
INSERT INTO "labels" VALUES('t_7gwsuim7n37pb','b_w4y2idzhdlnxd','engineering','engineering','teal');
INSERT INTO "labels" VALUES('t_rn6avbsv57ncq','b_w4y2idzhdlnxd','launch','launch','orange');
CREATE TABLE lists (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	done BOOLEAN NOT NULL, 
	archived BOOLEAN NOT NULL, 
	card_count INTEGER NOT NULL, 
	CONSTRAINT pk_lists PRIMARY KEY (id), 
	CONSTRAINT fk_lists_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lists_board_id_name_key UNIQUE (board_id, name_key)
);
INSERT INTO "lists" VALUES('l_5e65vvvrmydkn','b_wurrctawm6ulc','To do','to do',0,0,0,7);
INSERT INTO "lists" VALUES('l_hrnpckbnlazgy','b_wurrctawm6ulc','Doing','doing',4294967296,0,0,4);
INSERT INTO "lists" VALUES('l_rgrwgtpscsdiq','b_wurrctawm6ulc','Done','done',8589934592,1,0,3);
INSERT INTO "lists" VALUES('l_ws3zrokoeoorv','b_wurrctawm6ulc','Review','review',6442450944,0,0,2);
INSERT INTO "lists" VALUES('l_axljh4y4aa3by','b_w4y2idzhdlnxd','To do','to do',0,0,0,7);
INSERT INTO "lists" VALUES('l_ldxqaq55lsp2v','b_w4y2idzhdlnxd','Doing','doing',4294967296,0,0,4);
INSERT INTO "lists" VALUES('l_loqkzrl2x74w2','b_w4y2idzhdlnxd','Review','review',8589934592,0,0,2);
INSERT INTO "lists" VALUES('l_wbhhtuk6lztyb','b_w4y2idzhdlnxd','Done','done',12884901888,1,0,3);
CREATE TABLE members (
	board_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	by_address BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (board_id, person_id), 
	CONSTRAINT fk_members_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('b_wurrctawm6ulc','p_uhq3u2afamkv4','owner',0,'2027-03-12 09:00:00.000000');
INSERT INTO "members" VALUES('b_wurrctawm6ulc','p_rpym4ugdpbjz4','member',1,'2027-03-12 09:00:00.000000');
INSERT INTO "members" VALUES('b_wurrctawm6ulc','p_ldra24cmvgkgt','member',1,'2027-03-12 09:00:00.000000');
INSERT INTO "members" VALUES('b_wurrctawm6ulc','p_ropvbeqc7u3kl','member',1,'2027-03-12 09:00:00.000000');
INSERT INTO "members" VALUES('b_wurrctawm6ulc','p_gcroihj7x2zhb','member',1,'2027-03-12 09:00:00.000000');
INSERT INTO "members" VALUES('b_w4y2idzhdlnxd','p_gcroihj7x2zhb','owner',0,'2027-03-12 09:00:00.000000');
CREATE TABLE notifications_mail_choice (
	person_id TEXT NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_notifications_mail_choice PRIMARY KEY (person_id), 
	CONSTRAINT fk_notifications_mail_choice_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "notifications_mail_choice" VALUES('p_gcroihj7x2zhb','2027-03-12 09:00:00.000000');
CREATE TABLE notifications_notification (
	id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	who TEXT, 
	comment_id TEXT, 
	excerpt TEXT, 
	due_date DATE, 
	at DATETIME NOT NULL, 
	read_at DATETIME, 
	mailed BOOLEAN NOT NULL, 
	CONSTRAINT pk_notifications_notification PRIMARY KEY (id), 
	CONSTRAINT fk_notifications_notification_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_notifications_notification_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "notifications_notification" VALUES('r_qjz6geadetvrs','p_ldra24cmvgkgt','c_jmg23glgqbsw4','assigned','assigned:b_wurrctawm6ulc:p_uhq3u2afamkv4','ann@otter.test',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_42bugo4lh6g5x','p_uhq3u2afamkv4','c_45cmmg2vjfffy','assigned','assigned:b_wurrctawm6ulc:p_rpym4ugdpbjz4','Sample Designer',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_yfwguey3nbuq3','p_rpym4ugdpbjz4','c_te4vzq5vzkenw','commented','commented:c_te4vzq5vzkenw','Sample Writer','r_cnuw3fe5m2wni','Could Team stand out a little more? It is the plan that most people want.',NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_2y75yx6733yku','p_ropvbeqc7u3kl','c_te4vzq5vzkenw','commented','commented:c_te4vzq5vzkenw','Sample Designer','r_clgd6rloyu32n','Good idea. It now has a coloured border, and comes first on a phone.',NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_bmz2y4tofrk3r','p_uhq3u2afamkv4','c_tdrkbaz4x7tcm','mentioned','mentioned:r_dl6fny6wv7tox','Sample Writer','r_dl6fny6wv7tox','@ann@otter.test this is ready for you. Only the part about cookies has changed.',NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_cb6ikiodh2cqi','p_rpym4ugdpbjz4','c_vq7j2lgcvufhn','assigned','assigned:b_wurrctawm6ulc:p_uhq3u2afamkv4','ann@otter.test via Sample assistant',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_7nzuczwsrmvqu','p_gcroihj7x2zhb','c_ad455nc3a6wwg','assigned','assigned:b_wurrctawm6ulc:p_uhq3u2afamkv4','Ann',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_tngrjp3qx7igr','p_uhq3u2afamkv4','c_ad455nc3a6wwg','mentioned','mentioned:r_3kzcbvzfdv35r','bo@otter.test','r_3kzcbvzfdv35r','Second thoughts, @ann',NULL,'2027-03-12 09:00:00.000000',NULL,0);
CREATE TABLE oauth_access_tokens (
	token_hash TEXT NOT NULL, 
	grant_id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_oauth_access_tokens PRIMARY KEY (token_hash), 
	CONSTRAINT fk_oauth_access_tokens_grant_id FOREIGN KEY(grant_id) REFERENCES oauth_grants (id) ON DELETE CASCADE
);
INSERT INTO "oauth_access_tokens" VALUES('ddb792172a63fd984ba1295dbb695d200ee8f6fba6eb1cff730a7a16bf5a9a58','k_yotc6e52pgken','2027-03-12 10:00:00.000000');
CREATE TABLE oauth_clients (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	redirect_uris JSON NOT NULL, 
	secret_hash TEXT, 
	registered_from TEXT, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_oauth_clients PRIMARY KEY (id)
);
INSERT INTO "oauth_clients" VALUES('client_jydhxmjdjvwqz','Helper','["https://assistant.test/callback"]',NULL,NULL,'2027-03-12 09:00:00.000000','2028-03-11 09:00:00.000000');
CREATE TABLE oauth_grants (
	id TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	resource TEXT NOT NULL, 
	redirect_uri TEXT NOT NULL, 
	code_challenge TEXT NOT NULL, 
	code_hash TEXT NOT NULL, 
	family_hash TEXT, 
	unspent_hash TEXT NOT NULL, 
	retry_salt TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_oauth_grants PRIMARY KEY (id), 
	CONSTRAINT fk_oauth_grants_id FOREIGN KEY(id) REFERENCES connections (id) ON DELETE CASCADE, 
	CONSTRAINT fk_oauth_grants_client_id FOREIGN KEY(client_id) REFERENCES oauth_clients (id) ON DELETE CASCADE, 
	CONSTRAINT uq_oauth_grants_code_hash UNIQUE (code_hash), 
	CONSTRAINT uq_oauth_grants_family_hash UNIQUE (family_hash)
);
INSERT INTO "oauth_grants" VALUES('k_yotc6e52pgken','client_jydhxmjdjvwqz','http://127.0.0.1:8000/mcp','https://assistant.test/callback','KR5FbgAV9cdig_fTqDlSZbbf3BeKV5tYjtcVm0fDv3k','9c6aa86aec1d790893d25dbe0cdcae1db0c27865b329be5ab49a0898c71f97fc','01615ae99eb7847fd83d74ae1c169d20ee274b2a546831ee3a8a43b333e1f0fe','432474addcfb57e48c8ed94343ac906e157bb9c322f43c5aefdc918a6cbcd769',NULL,'2027-06-10 09:00:00.000000');
CREATE TABLE outbox (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	caused_by TEXT NOT NULL, 
	needs_seat_on TEXT, 
	subject TEXT NOT NULL, 
	body TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	send_at DATETIME, 
	failure TEXT, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_outbox PRIMARY KEY (id)
);
INSERT INTO "outbox" VALUES('m_3kmh7hye6kqzt','invitation','bo@otter.test','p_uhq3u2afamkv4','b_wurrctawm6ulc','Ann added you to "Sample: website launch"','Ann (ann@otter.test) added you to "Sample: website launch" on Otter Boards, as member.

Open it here:

http://127.0.0.1:8000/boards/b_wurrctawm6ulc
',0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000','2027-03-13 09:00:00.000000');
CREATE TABLE people (
	id TEXT NOT NULL, 
	email TEXT NOT NULL, 
	name TEXT NOT NULL, 
	password_hash TEXT, 
	verified BOOLEAN NOT NULL, 
	is_admin BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, active BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_email UNIQUE (email)
);
INSERT INTO "people" VALUES('p_uhq3u2afamkv4','ann@otter.test','Ann','$argon2id$v=19$m=65536,t=3,p=4$D18nekAK//9+fiAZryvU9g$gx8HHQJiy2Fk+uxsuhf+NsY5kJTctYqeY8T8GtwhXn4',1,1,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_rpym4ugdpbjz4','designer@sample.invalid','Sample Designer',NULL,1,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_ldra24cmvgkgt','engineer@sample.invalid','Sample Engineer',NULL,1,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_ropvbeqc7u3kl','writer@sample.invalid','Sample Writer',NULL,1,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_gcroihj7x2zhb','bo@otter.test','',NULL,1,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_gtm2tuhm3gipv','p_gtm2tuhm3gipv@imported.invalid','Ann (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_ji4gekxkqo5jn','p_ji4gekxkqo5jn@imported.invalid','Sample Designer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_m2ol2diwb6zvw','p_m2ol2diwb6zvw@imported.invalid','Sample Engineer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_poglzqj2kyazk','p_poglzqj2kyazk@imported.invalid','Sample Writer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1);
CREATE TABLE schedules (
	name TEXT NOT NULL, 
	next_at DATETIME NOT NULL, 
	CONSTRAINT pk_schedules PRIMARY KEY (name)
);
CREATE TABLE sign_in_failures (
	"key" TEXT NOT NULL, 
	failures INTEGER NOT NULL, 
	last_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_in_failures PRIMARY KEY ("key")
);
CREATE TABLE sign_ins (
	token_hash TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('32501595f6c3c4b0607837ed6eb1c62baeb2734f16b5cecb0aeabdd1b0d8e572','p_uhq3u2afamkv4','2027-04-11 09:00:00.000000');
CREATE TABLE stand_ins (
	person_id TEXT NOT NULL, 
	board_id TEXT, 
	email TEXT, 
	name TEXT NOT NULL, 
	role TEXT, 
	CONSTRAINT pk_stand_ins PRIMARY KEY (person_id), 
	CONSTRAINT fk_stand_ins_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_stand_ins_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE SET NULL
);
INSERT INTO "stand_ins" VALUES('p_gtm2tuhm3gipv','b_w4y2idzhdlnxd','ann@otter.test','Ann','owner');
INSERT INTO "stand_ins" VALUES('p_ji4gekxkqo5jn','b_w4y2idzhdlnxd','designer@sample.invalid','Sample Designer','member');
INSERT INTO "stand_ins" VALUES('p_m2ol2diwb6zvw','b_w4y2idzhdlnxd','engineer@sample.invalid','Sample Engineer','member');
INSERT INTO "stand_ins" VALUES('p_poglzqj2kyazk','b_w4y2idzhdlnxd','writer@sample.invalid','Sample Writer','member');
CREATE TABLE webhooks_delivery (
	serial INTEGER NOT NULL, 
	webhook_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	seq BIGINT NOT NULL, 
	event TEXT NOT NULL, 
	attempt INTEGER NOT NULL, 
	outcome TEXT NOT NULL, 
	status INTEGER, 
	error TEXT, 
	CONSTRAINT pk_webhooks_delivery PRIMARY KEY (serial), 
	CONSTRAINT fk_webhooks_delivery_webhook_id FOREIGN KEY(webhook_id) REFERENCES webhooks_webhook (id) ON DELETE CASCADE
);
INSERT INTO "webhooks_delivery" VALUES(1,'r_eibzoulzfbqj3','2027-03-12 09:00:00.000000',68,'card.ticked',1,'delivered',200,NULL);
CREATE TABLE webhooks_pending (
	webhook_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	CONSTRAINT pk_webhooks_pending PRIMARY KEY (webhook_id, seq), 
	CONSTRAINT fk_webhooks_pending_webhook_id FOREIGN KEY(webhook_id) REFERENCES webhooks_webhook (id) ON DELETE CASCADE
);
INSERT INTO "webhooks_pending" VALUES('r_eibzoulzfbqj3',70);
CREATE TABLE webhooks_webhook (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	host TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	format TEXT NOT NULL, 
	events JSON NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	timed_out_at DATETIME, 
	CONSTRAINT pk_webhooks_webhook PRIMARY KEY (id), 
	CONSTRAINT fk_webhooks_webhook_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "webhooks_webhook" VALUES('r_eibzoulzfbqj3','b_wurrctawm6ulc','http://127.0.0.1:59783','127.0.0.1','whsec_P48jfNcjgMEiQcELfIIH8IB0rzAlxKI4oP4aFIEeCe8=','json','["card.ticked"]',1,'2027-03-12 09:00:00.000000',NULL);
CREATE TABLE wip_limits_limit (
	list_id TEXT NOT NULL, 
	cards INTEGER NOT NULL, 
	CONSTRAINT pk_wip_limits_limit PRIMARY KEY (list_id), 
	CONSTRAINT fk_wip_limits_limit_list_id FOREIGN KEY(list_id) REFERENCES lists (id) ON DELETE CASCADE
);
INSERT INTO "wip_limits_limit" VALUES('l_hrnpckbnlazgy',20);
INSERT INTO "wip_limits_limit" VALUES('l_ldxqaq55lsp2v',20);
CREATE INDEX ix_activity_at ON activity (at);
CREATE INDEX ix_activity_card_id_serial ON activity (card_id, serial);
CREATE INDEX ix_connections_person_id ON connections (person_id);
CREATE INDEX ix_idempotency_keys_created_at ON idempotency_keys (created_at);
CREATE INDEX ix_invitations_board_id ON invitations (board_id);
CREATE INDEX ix_jobs_board_id ON jobs (board_id);
CREATE INDEX ix_jobs_run_at ON jobs (run_at);
CREATE INDEX ix_members_person_id ON members (person_id);
CREATE INDEX ix_sign_ins_person_id ON sign_ins (person_id);
CREATE INDEX ix_cards_board_id_due_date ON cards (board_id, due_date);
CREATE INDEX ix_cards_board_id_title_key ON cards (board_id, title_key);
CREATE INDEX ix_cards_list_id_archived_position ON cards (list_id, archived, position);
CREATE INDEX ix_cards_list_id_position ON cards (list_id, position);
CREATE INDEX ix_card_assignees_person_id ON card_assignees (person_id);
CREATE INDEX ix_card_labels_label_id ON card_labels (label_id);
CREATE INDEX ix_activity_board_id_run ON activity (board_id, run);
CREATE INDEX ix_activity_board_id_person_id_connection_id_seq ON activity (board_id, person_id, connection_id, seq);
CREATE INDEX ix_outbox_recipient ON outbox (recipient);
CREATE INDEX ix_outbox_caused_by ON outbox (caused_by);
CREATE INDEX ix_outbox_send_at ON outbox (send_at);
CREATE INDEX ix_oauth_clients_registered_from ON oauth_clients (registered_from);
CREATE INDEX ix_oauth_grants_client_id ON oauth_grants (client_id);
CREATE INDEX ix_oauth_access_tokens_grant_id ON oauth_access_tokens (grant_id);
CREATE INDEX ix_approvals_person_id ON approvals (person_id);
CREATE INDEX ix_approvals_connection_id ON approvals (connection_id);
CREATE INDEX ix_approvals_board_id ON approvals (board_id);
CREATE INDEX ix_approvals_expires_at ON approvals (expires_at);
CREATE INDEX ix_imports_person_id ON imports (person_id);
CREATE INDEX ix_stand_ins_board_id ON stand_ins (board_id);
CREATE INDEX ix_imported_assignees_person_id ON imported_assignees (person_id);
CREATE INDEX ix_card_embeddings_board_id_serial ON card_embeddings (board_id, serial);
CREATE INDEX ix_attachments_attachment_card_id ON attachments_attachment (card_id);
CREATE INDEX ix_attachments_attachment_person_id ON attachments_attachment (person_id);
CREATE INDEX ix_attachments_removed_card_id ON attachments_removed (card_id);
CREATE INDEX ix_attachments_removed_person_id ON attachments_removed (person_id);
CREATE INDEX ix_attachments_removed_removed_at ON attachments_removed (removed_at);
CREATE INDEX ix_blockers_link_blocker_id ON blockers_link (blocker_id);
CREATE INDEX ix_claims_claim_person_id ON claims_claim (person_id);
CREATE INDEX ix_comments_comment_card_id ON comments_comment (card_id);
CREATE INDEX ix_comments_comment_person_id ON comments_comment (person_id);
CREATE INDEX ix_comments_version_card_id ON comments_version (card_id);
CREATE INDEX ix_comments_version_person_id ON comments_version (person_id);
CREATE INDEX ix_comments_version_replaced_at ON comments_version (replaced_at);
CREATE INDEX ix_notifications_notification_at ON notifications_notification (at);
CREATE INDEX ix_notifications_notification_card_id ON notifications_notification (card_id);
CREATE INDEX ix_notifications_notification_person_id_read_at ON notifications_notification (person_id, read_at);
CREATE INDEX ix_webhooks_webhook_board_id ON webhooks_webhook (board_id);
CREATE INDEX ix_webhooks_delivery_webhook_id ON webhooks_delivery (webhook_id);
COMMIT;
