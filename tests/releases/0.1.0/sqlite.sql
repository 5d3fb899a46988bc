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
INSERT INTO "activity" VALUES(1,'b_vuced3ovf7t5g',1,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'board.created','made the board','{}','{"title": "Sample: website launch"}','["b_vuced3ovf7t5g:archived"]','{"operation": "archive_board", "arguments": {"board": "b_vuced3ovf7t5g"}}','run_vj2bq3dhqkigo',NULL,0);
INSERT INTO "activity" VALUES(2,'b_vuced3ovf7t5g',2,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'member.added','added designer@sample.invalid as member','{}','{"email": "designer@sample.invalid", "role": "member"}','["p_dbdb6uvkbgiyf:core"]','{"operation": "remove_member", "arguments": {"board": "b_vuced3ovf7t5g", "email": "designer@sample.invalid"}}','run_5fzqezlnozm5u',NULL,0);
INSERT INTO "activity" VALUES(3,'b_vuced3ovf7t5g',3,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'member.added','added engineer@sample.invalid as member','{}','{"email": "engineer@sample.invalid", "role": "member"}','["p_mwy65orwcy5fw:core"]','{"operation": "remove_member", "arguments": {"board": "b_vuced3ovf7t5g", "email": "engineer@sample.invalid"}}','run_srkrqlmclzp6f',NULL,0);
INSERT INTO "activity" VALUES(4,'b_vuced3ovf7t5g',4,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'member.added','added writer@sample.invalid as member','{}','{"email": "writer@sample.invalid", "role": "member"}','["p_eltqj57rywkke:core"]','{"operation": "remove_member", "arguments": {"board": "b_vuced3ovf7t5g", "email": "writer@sample.invalid"}}','run_a33j2k6hpseky',NULL,0);
INSERT INTO "activity" VALUES(5,'b_vuced3ovf7t5g',5,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'list.added','added the list Review','{}','{"list_id": "l_ndgwttp27bpd5", "name": "Review", "done": false}','["l_ndgwttp27bpd5:archived"]','{"operation": "archive_list", "arguments": {"board": "b_vuced3ovf7t5g", "list_name": "l_ndgwttp27bpd5"}}','run_hy5iq7cjynpi5',NULL,0);
INSERT INTO "activity" VALUES(6,'b_vuced3ovf7t5g',6,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'list.moved','moved the list Review before Done','{}','{"list_id": "l_ndgwttp27bpd5"}','["l_ndgwttp27bpd5:place"]','{"operation": "move_list", "arguments": {"board": "b_vuced3ovf7t5g", "list_name": "l_ndgwttp27bpd5", "before": null}}','run_jjkk5be4536a3',NULL,0);
INSERT INTO "activity" VALUES(7,'b_vuced3ovf7t5g',7,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'label.added','made the label design','{}','{"name": "design"}','["t_jjxdfxas23ohi:core"]','{"operation": "remove_label", "arguments": {"board": "b_vuced3ovf7t5g", "label": "design"}}','run_x77fdeyto4fi3',NULL,0);
INSERT INTO "activity" VALUES(8,'b_vuced3ovf7t5g',8,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'label.added','made the label content','{}','{"name": "content"}','["t_7mb2aboaqvtw3:core"]','{"operation": "remove_label", "arguments": {"board": "b_vuced3ovf7t5g", "label": "content"}}','run_ez4unlpxlcsru',NULL,0);
INSERT INTO "activity" VALUES(9,'b_vuced3ovf7t5g',9,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'label.added','made the label engineering','{}','{"name": "engineering"}','["t_n2avg7bfhrarj:core"]','{"operation": "remove_label", "arguments": {"board": "b_vuced3ovf7t5g", "label": "engineering"}}','run_pzmfdmiis4un3',NULL,0);
INSERT INTO "activity" VALUES(10,'b_vuced3ovf7t5g',10,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'label.added','made the label bug','{}','{"name": "bug"}','["t_n2hwwsmey73lv:core"]','{"operation": "remove_label", "arguments": {"board": "b_vuced3ovf7t5g", "label": "bug"}}','run_3mpc44qw2m5pq',NULL,0);
INSERT INTO "activity" VALUES(11,'b_vuced3ovf7t5g',11,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'label.added','made the label launch','{}','{"name": "launch"}','["t_7zgi6yaep6tis:core"]','{"operation": "remove_label", "arguments": {"board": "b_vuced3ovf7t5g", "label": "launch"}}','run_6peiiyfdxbnqx',NULL,0);
INSERT INTO "activity" VALUES(12,'b_vuced3ovf7t5g',12,'c_pvwrbpaumv5wy','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Start here: a tour in one minute", "description": "This board and its three sample people are here to be played with.\n\n- **Drag** a card to another list, or type a new one under a list.\n- Press `/` and type `label:` to **filter**, or press **Overdue**.\n- Press `Ctrl+K` (`\u2318K`) for **every command**, and `?` for the keys.\n- Open **Table**, and sort it by a heading.\n- Open **Activity**: an assistant made the latest changes, and you can **undo** them all at once.\n- Open the board in a second window, and watch a change arrive.\n\nWhen you have seen enough, delete the board in **Settings**.\n", "due_date": "2027-03-12", "list_id": "l_m33zybyuo7juo", "assignees": ["ann@otter.test"], "labels": [], "list": "To do", "done": false}','["c_pvwrbpaumv5wy:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_pvwrbpaumv5wy"}}','run_zfm2ljfh4xt55',NULL,0);
INSERT INTO "activity" VALUES(13,'b_vuced3ovf7t5g',13,'c_ssqtrw6uyahik','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Put the new site live", "description": "Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.", "due_date": "2027-03-21", "list_id": "l_m33zybyuo7juo", "assignees": ["ann@otter.test", "engineer@sample.invalid"], "labels": ["launch"], "list": "To do", "done": false}','["c_ssqtrw6uyahik:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_ssqtrw6uyahik"}}','run_44exn7xwdlep6',NULL,0);
INSERT INTO "activity" VALUES(14,'b_vuced3ovf7t5g',14,'c_drgiu6ddheinh','2027-03-12 09:00:00.000000','p_eltqj57rywkke','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Write the launch announcement", "description": "One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.", "due_date": "2027-03-17", "list_id": "l_m33zybyuo7juo", "assignees": ["writer@sample.invalid"], "labels": ["content", "launch"], "list": "To do", "done": false}','["c_drgiu6ddheinh:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_drgiu6ddheinh"}}','run_o6kxm2ha2etyk',NULL,0);
INSERT INTO "activity" VALUES(15,'b_vuced3ovf7t5g',15,'c_3hqhojhcuvrwt','2027-03-12 09:00:00.000000','p_mwy65orwcy5fw','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Redirect the old addresses", "description": "", "due_date": "2027-03-18", "list_id": "l_m33zybyuo7juo", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "done": false}','["c_3hqhojhcuvrwt:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_3hqhojhcuvrwt"}}','run_fsjknko3oujic',NULL,0);
INSERT INTO "activity" VALUES(16,'b_vuced3ovf7t5g',16,'c_3o6f7iwjljtrq','2027-03-12 09:00:00.000000','p_eltqj57rywkke','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Compress the images on the home page", "description": "", "due_date": null, "list_id": "l_m33zybyuo7juo", "assignees": [], "labels": [], "list": "To do", "done": false}','["c_3o6f7iwjljtrq:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_3o6f7iwjljtrq"}}','run_pz7eskbduuo44',NULL,0);
INSERT INTO "activity" VALUES(17,'b_vuced3ovf7t5g',17,'c_yaghnb7cbhhtx','2027-03-12 09:00:00.000000','p_eltqj57rywkke','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Footer links are cut off on small phones", "description": "", "due_date": null, "list_id": "l_m33zybyuo7juo", "assignees": [], "labels": [], "list": "To do", "done": false}','["c_yaghnb7cbhhtx:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_yaghnb7cbhhtx"}}','run_tjg2mdcqxipjr',NULL,0);
INSERT INTO "activity" VALUES(18,'b_vuced3ovf7t5g',18,'c_oweg2oxkdvrpn','2027-03-12 09:00:00.000000','p_dbdb6uvkbgiyf','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Design the pricing page", "description": "Three plans side by side, and one under another on a phone.\n\n| Plan | For |\n|---|---|\n| Free | One person |\n| Team | Up to 20 |\n| Company | Everyone else |", "due_date": "2027-03-13", "list_id": "l_m33zybyuo7juo", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "done": false}','["c_oweg2oxkdvrpn:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_oweg2oxkdvrpn"}}','run_72biflllpxm5n',NULL,0);
INSERT INTO "activity" VALUES(19,'b_vuced3ovf7t5g',19,'c_3co3g5hakvadr','2027-03-12 09:00:00.000000','p_mwy65orwcy5fw','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sign-up form rejects addresses with a plus", "description": "1. Open the sign-up form.\n2. Enter `name+news@example.com`.\n3. It says that the address is not valid.", "due_date": "2027-03-11", "list_id": "l_m33zybyuo7juo", "assignees": ["engineer@sample.invalid"], "labels": ["bug", "engineering"], "list": "To do", "done": false}','["c_3co3g5hakvadr:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_3co3g5hakvadr"}}','run_2pclg4cwgket2',NULL,0);
INSERT INTO "activity" VALUES(20,'b_vuced3ovf7t5g',20,'c_awacfjvalezqc','2027-03-12 09:00:00.000000','p_eltqj57rywkke','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Collect three quotes from customers", "description": "", "due_date": "2027-03-15", "list_id": "l_m33zybyuo7juo", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "done": false}','["c_awacfjvalezqc:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_awacfjvalezqc"}}','run_rmbybdzyk3lwv',NULL,0);
INSERT INTO "activity" VALUES(21,'b_vuced3ovf7t5g',21,'c_byhgx2kyq3jjg','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Approve the privacy notice", "description": "", "due_date": "2027-03-10", "list_id": "l_m33zybyuo7juo", "assignees": ["ann@otter.test"], "labels": ["content"], "list": "To do", "done": false}','["c_byhgx2kyq3jjg:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_byhgx2kyq3jjg"}}','run_woqisavjoswry',NULL,0);
INSERT INTO "activity" VALUES(22,'b_vuced3ovf7t5g',22,'c_k3fa7rb4oicjv','2027-03-12 09:00:00.000000','p_dbdb6uvkbgiyf','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Check the menu with a keyboard alone", "description": "", "due_date": "2027-03-14", "list_id": "l_m33zybyuo7juo", "assignees": ["designer@sample.invalid", "ann@otter.test"], "labels": ["design"], "list": "To do", "done": false}','["c_k3fa7rb4oicjv:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_k3fa7rb4oicjv"}}','run_oefz3jx3eukbn',NULL,0);
INSERT INTO "activity" VALUES(23,'b_vuced3ovf7t5g',23,'c_kdibvzn2g4rvr','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Agree on the site map", "description": "", "due_date": "2027-03-03", "list_id": "l_m33zybyuo7juo", "assignees": ["ann@otter.test"], "labels": ["design"], "list": "To do", "done": false}','["c_kdibvzn2g4rvr:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_kdibvzn2g4rvr"}}','run_zblmzcyvjhlpv',NULL,0);
INSERT INTO "activity" VALUES(24,'b_vuced3ovf7t5g',24,'c_xrslcocdats7r','2027-03-12 09:00:00.000000','p_mwy65orwcy5fw','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Set up a staging server", "description": "", "due_date": "2027-03-06", "list_id": "l_m33zybyuo7juo", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "done": false}','["c_xrslcocdats7r:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_xrslcocdats7r"}}','run_rw7ix2w4trq23',NULL,0);
INSERT INTO "activity" VALUES(25,'b_vuced3ovf7t5g',25,'c_n2zijfophque6','2027-03-12 09:00:00.000000','p_dbdb6uvkbgiyf','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Choose colours and type", "description": "", "due_date": "2027-03-08", "list_id": "l_m33zybyuo7juo", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "done": false}','["c_n2zijfophque6:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_n2zijfophque6"}}','run_cslrxc5acwjyu',NULL,0);
INSERT INTO "activity" VALUES(26,'b_vuced3ovf7t5g',26,'c_tpicn4cnr4y54','2027-03-12 09:00:00.000000','p_eltqj57rywkke','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Film a video for the home page", "description": "Not for this launch.", "due_date": null, "list_id": "l_m33zybyuo7juo", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "done": false}','["c_tpicn4cnr4y54:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_tpicn4cnr4y54"}}','run_vax2z5rhxwkm6',NULL,0);
INSERT INTO "activity" VALUES(27,'b_vuced3ovf7t5g',27,'c_oweg2oxkdvrpn','2027-03-12 09:00:00.000000','p_dbdb6uvkbgiyf','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_m33zybyuo7juo", "list": "To do", "done": false}','{"list_id": "l_tsvz6mo36bzsw", "list": "Doing", "done": false}','["c_oweg2oxkdvrpn:place"]','{"operation": "move_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_oweg2oxkdvrpn", "list_name": "l_m33zybyuo7juo", "before": "c_3co3g5hakvadr"}}','run_2iwxptqcsqytw',NULL,0);
INSERT INTO "activity" VALUES(28,'b_vuced3ovf7t5g',28,'c_3co3g5hakvadr','2027-03-12 09:00:00.000000','p_mwy65orwcy5fw','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_m33zybyuo7juo", "list": "To do", "done": false}','{"list_id": "l_tsvz6mo36bzsw", "list": "Doing", "done": false}','["c_3co3g5hakvadr:place"]','{"operation": "move_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_3co3g5hakvadr", "list_name": "l_m33zybyuo7juo", "before": "c_awacfjvalezqc"}}','run_6qvgr4hpybvqz',NULL,0);
INSERT INTO "activity" VALUES(29,'b_vuced3ovf7t5g',29,'c_awacfjvalezqc','2027-03-12 09:00:00.000000','p_eltqj57rywkke','writer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_m33zybyuo7juo", "list": "To do", "done": false}','{"list_id": "l_tsvz6mo36bzsw", "list": "Doing", "done": false}','["c_awacfjvalezqc:place"]','{"operation": "move_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_awacfjvalezqc", "list_name": "l_m33zybyuo7juo", "before": "c_byhgx2kyq3jjg"}}','run_qot3lehrlibac',NULL,0);
INSERT INTO "activity" VALUES(30,'b_vuced3ovf7t5g',30,'c_byhgx2kyq3jjg','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_m33zybyuo7juo", "list": "To do", "done": false}','{"list_id": "l_ndgwttp27bpd5", "list": "Review", "done": false}','["c_byhgx2kyq3jjg:place"]','{"operation": "move_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_byhgx2kyq3jjg", "list_name": "l_m33zybyuo7juo", "before": "c_k3fa7rb4oicjv"}}','run_i2hm2zpehtyaw',NULL,0);
INSERT INTO "activity" VALUES(31,'b_vuced3ovf7t5g',31,'c_k3fa7rb4oicjv','2027-03-12 09:00:00.000000','p_dbdb6uvkbgiyf','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_m33zybyuo7juo", "list": "To do", "done": false}','{"list_id": "l_ndgwttp27bpd5", "list": "Review", "done": false}','["c_k3fa7rb4oicjv:place"]','{"operation": "move_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_k3fa7rb4oicjv", "list_name": "l_m33zybyuo7juo", "before": "c_kdibvzn2g4rvr"}}','run_jz5t27j5wicnm',NULL,0);
INSERT INTO "activity" VALUES(32,'b_vuced3ovf7t5g',32,'c_kdibvzn2g4rvr','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_m33zybyuo7juo", "list": "To do", "done": false}','{"list_id": "l_vmrompcxy6qbu", "list": "Done", "done": true}','["c_kdibvzn2g4rvr:place"]','{"operation": "move_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_kdibvzn2g4rvr", "list_name": "l_m33zybyuo7juo", "before": "c_xrslcocdats7r"}}','run_mlsexgmeji5l2',NULL,0);
INSERT INTO "activity" VALUES(33,'b_vuced3ovf7t5g',33,'c_xrslcocdats7r','2027-03-12 09:00:00.000000','p_mwy65orwcy5fw','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_m33zybyuo7juo", "list": "To do", "done": false}','{"list_id": "l_vmrompcxy6qbu", "list": "Done", "done": true}','["c_xrslcocdats7r:place"]','{"operation": "move_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_xrslcocdats7r", "list_name": "l_m33zybyuo7juo", "before": "c_n2zijfophque6"}}','run_k7u3uyrtfsssr',NULL,0);
INSERT INTO "activity" VALUES(34,'b_vuced3ovf7t5g',34,'c_n2zijfophque6','2027-03-12 09:00:00.000000','p_dbdb6uvkbgiyf','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_m33zybyuo7juo", "list": "To do", "done": false}','{"list_id": "l_vmrompcxy6qbu", "list": "Done", "done": true}','["c_n2zijfophque6:place"]','{"operation": "move_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_n2zijfophque6", "list_name": "l_m33zybyuo7juo", "before": "c_tpicn4cnr4y54"}}','run_jou3hnpnquzkb',NULL,0);
INSERT INTO "activity" VALUES(35,'b_vuced3ovf7t5g',35,'c_tpicn4cnr4y54','2027-03-12 09:00:00.000000','p_eltqj57rywkke','writer@sample.invalid',NULL,NULL,0,'card.archived','archived the card','{"list_id": "l_m33zybyuo7juo", "list": "To do", "done": false, "archived": false}','{"list_id": "l_m33zybyuo7juo", "list": "To do", "done": false, "archived": true}','["c_tpicn4cnr4y54:archived"]','{"operation": "restore_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_tpicn4cnr4y54"}}','run_ifges3dkoamzu',NULL,0);
INSERT INTO "activity" VALUES(36,'b_vuced3ovf7t5g',36,'c_ssqtrw6uyahik','2027-03-12 09:00:00.000000','p_mwy65orwcy5fw','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 3 items to the checklist','{"items": []}','{"items": [{"id": "r_kuggjqevxp4fn", "text": "Back up the old site", "done": true}, {"id": "r_bs5j64eyhauvu", "text": "Point the domain at the new server", "done": false}, {"id": "r_irsbjiauqvann", "text": "Try a sign-up", "done": false}]}','["c_ssqtrw6uyahik:checklist.r_kuggjqevxp4fn", "c_ssqtrw6uyahik:checklist.r_bs5j64eyhauvu", "c_ssqtrw6uyahik:checklist.r_irsbjiauqvann"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_ssqtrw6uyahik", "items": [], "remove": ["r_kuggjqevxp4fn", "r_bs5j64eyhauvu", "r_irsbjiauqvann"]}}','run_a5cgpu5sj7upy',NULL,0);
INSERT INTO "activity" VALUES(37,'b_vuced3ovf7t5g',37,'c_oweg2oxkdvrpn','2027-03-12 09:00:00.000000','p_dbdb6uvkbgiyf','designer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 4 items to the checklist','{"items": []}','{"items": [{"id": "r_syj72jd2diuj7", "text": "Sketch the three plans", "done": true}, {"id": "r_odrwidc3vlhoz", "text": "Wide layout", "done": true}, {"id": "r_y7khi6na72ib2", "text": "Phone layout", "done": false}, {"id": "r_cisllzjnsgj3t", "text": "Dark theme", "done": false}]}','["c_oweg2oxkdvrpn:checklist.r_syj72jd2diuj7", "c_oweg2oxkdvrpn:checklist.r_odrwidc3vlhoz", "c_oweg2oxkdvrpn:checklist.r_y7khi6na72ib2", "c_oweg2oxkdvrpn:checklist.r_cisllzjnsgj3t"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_oweg2oxkdvrpn", "items": [], "remove": ["r_syj72jd2diuj7", "r_odrwidc3vlhoz", "r_y7khi6na72ib2", "r_cisllzjnsgj3t"]}}','run_dw4gzdxr4upbi',NULL,0);
INSERT INTO "activity" VALUES(38,'b_vuced3ovf7t5g',38,'c_xrslcocdats7r','2027-03-12 09:00:00.000000','p_mwy65orwcy5fw','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added "Order the server" and "Deploy on each push" to the checklist','{"items": []}','{"items": [{"id": "r_tgxvlie35o3sg", "text": "Order the server", "done": true}, {"id": "r_regw3oh4fjxf5", "text": "Deploy on each push", "done": true}]}','["c_xrslcocdats7r:checklist.r_tgxvlie35o3sg", "c_xrslcocdats7r:checklist.r_regw3oh4fjxf5"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_xrslcocdats7r", "items": [], "remove": ["r_tgxvlie35o3sg", "r_regw3oh4fjxf5"]}}','run_f7r52miejiax7',NULL,0);
INSERT INTO "activity" VALUES(39,'b_vuced3ovf7t5g',39,'c_oweg2oxkdvrpn','2027-03-12 09:00:00.000000','p_dbdb6uvkbgiyf','designer@sample.invalid',NULL,NULL,0,'attachments.attach_file','attached "prices.csv"','{}','{"attachment_id": "r_pacbeypusl3xj"}','["c_oweg2oxkdvrpn:attachment.r_pacbeypusl3xj"]','{"operation": "remove_attachment", "arguments": {"board": "b_vuced3ovf7t5g", "attachment": "r_pacbeypusl3xj"}}','run_nnsi76ppf24z7',NULL,0);
INSERT INTO "activity" VALUES(40,'b_vuced3ovf7t5g',40,'c_drgiu6ddheinh','2027-03-12 09:00:00.000000','p_eltqj57rywkke','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_oweg2oxkdvrpn"}','["c_drgiu6ddheinh:blocker.c_oweg2oxkdvrpn"]','{"operation": "remove_blocker", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_drgiu6ddheinh", "blocked_by": "c_oweg2oxkdvrpn"}}','run_xl63a3w5joegs',NULL,0);
INSERT INTO "activity" VALUES(41,'b_vuced3ovf7t5g',41,'c_ssqtrw6uyahik','2027-03-12 09:00:00.000000','p_mwy65orwcy5fw','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #8','{}','{"blocker_id": "c_3co3g5hakvadr"}','["c_ssqtrw6uyahik:blocker.c_3co3g5hakvadr"]','{"operation": "remove_blocker", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_ssqtrw6uyahik", "blocked_by": "c_3co3g5hakvadr"}}','run_4gkzw2cg377z4',NULL,0);
INSERT INTO "activity" VALUES(42,'b_vuced3ovf7t5g',42,'c_ssqtrw6uyahik','2027-03-12 09:00:00.000000','p_mwy65orwcy5fw','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #10','{}','{"blocker_id": "c_byhgx2kyq3jjg"}','["c_ssqtrw6uyahik:blocker.c_byhgx2kyq3jjg"]','{"operation": "remove_blocker", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_ssqtrw6uyahik", "blocked_by": "c_byhgx2kyq3jjg"}}','run_2thibv446f7u7',NULL,0);
INSERT INTO "activity" VALUES(43,'b_vuced3ovf7t5g',43,'c_ssqtrw6uyahik','2027-03-12 09:00:00.000000','p_mwy65orwcy5fw','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #4','{}','{"blocker_id": "c_3hqhojhcuvrwt"}','["c_ssqtrw6uyahik:blocker.c_3hqhojhcuvrwt"]','{"operation": "remove_blocker", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_ssqtrw6uyahik", "blocked_by": "c_3hqhojhcuvrwt"}}','run_qe46mc34zhv6d',NULL,0);
INSERT INTO "activity" VALUES(44,'b_vuced3ovf7t5g',44,'c_oweg2oxkdvrpn','2027-03-12 09:00:00.000000','p_eltqj57rywkke','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_5drqgqcu435my", "mentioned": [], "commenters": []}','["c_oweg2oxkdvrpn:comment.r_5drqgqcu435my"]','{"operation": "delete_comment", "arguments": {"board": "b_vuced3ovf7t5g", "comment": "r_5drqgqcu435my"}}','run_7xi4ni76aqonw',NULL,0);
INSERT INTO "activity" VALUES(45,'b_vuced3ovf7t5g',45,'c_oweg2oxkdvrpn','2027-03-12 09:00:00.000000','p_dbdb6uvkbgiyf','designer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_hbq6ii2avyeil", "mentioned": [], "commenters": ["writer@sample.invalid"]}','["c_oweg2oxkdvrpn:comment.r_hbq6ii2avyeil"]','{"operation": "delete_comment", "arguments": {"board": "b_vuced3ovf7t5g", "comment": "r_hbq6ii2avyeil"}}','run_vgkwaoet7ecsp',NULL,0);
INSERT INTO "activity" VALUES(46,'b_vuced3ovf7t5g',46,'c_3co3g5hakvadr','2027-03-12 09:00:00.000000','p_mwy65orwcy5fw','engineer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_gn7vgkqpoj7xd", "mentioned": [], "commenters": []}','["c_3co3g5hakvadr:comment.r_gn7vgkqpoj7xd"]','{"operation": "delete_comment", "arguments": {"board": "b_vuced3ovf7t5g", "comment": "r_gn7vgkqpoj7xd"}}','run_pv3lgidxz54k2',NULL,0);
INSERT INTO "activity" VALUES(47,'b_vuced3ovf7t5g',47,'c_byhgx2kyq3jjg','2027-03-12 09:00:00.000000','p_eltqj57rywkke','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_xzj4hbvoqatgj", "mentioned": ["ann@otter.test"], "commenters": []}','["c_byhgx2kyq3jjg:comment.r_xzj4hbvoqatgj"]','{"operation": "delete_comment", "arguments": {"board": "b_vuced3ovf7t5g", "comment": "r_xzj4hbvoqatgj"}}','run_662nxoq3wy2jh',NULL,0);
INSERT INTO "activity" VALUES(48,'b_vuced3ovf7t5g',48,'c_yaghnb7cbhhtx','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test','k_2ph6kug3w5cm5','Sample assistant',1,'card.edited','assigned designer@sample.invalid','{"assignees": []}','{"assignees": ["designer@sample.invalid"]}','["c_yaghnb7cbhhtx:assignees"]','{"operation": "edit_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_yaghnb7cbhhtx", "assignees": []}}','calls_tynzmi6i3gklw',NULL,0);
INSERT INTO "activity" VALUES(49,'b_vuced3ovf7t5g',49,'c_yaghnb7cbhhtx','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test','k_2ph6kug3w5cm5','Sample assistant',1,'card.edited','added label bug','{"labels": []}','{"labels": ["bug"]}','["c_yaghnb7cbhhtx:labels"]','{"operation": "edit_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_yaghnb7cbhhtx", "labels": []}}','calls_tynzmi6i3gklw',NULL,0);
INSERT INTO "activity" VALUES(50,'b_vuced3ovf7t5g',50,'c_yaghnb7cbhhtx','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test','k_2ph6kug3w5cm5','Sample assistant',1,'card.moved','moved from To do to Doing','{"list_id": "l_m33zybyuo7juo", "list": "To do", "done": false}','{"list_id": "l_tsvz6mo36bzsw", "list": "Doing", "done": false}','["c_yaghnb7cbhhtx:place"]','{"operation": "move_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_yaghnb7cbhhtx", "list_name": "l_m33zybyuo7juo", "before": "c_tpicn4cnr4y54"}}','calls_tynzmi6i3gklw',NULL,0);
INSERT INTO "activity" VALUES(51,'b_vuced3ovf7t5g',51,'c_3o6f7iwjljtrq','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test','k_2ph6kug3w5cm5','Sample assistant',1,'card.edited','set due date to 2027-03-16','{"due_date": null}','{"due_date": "2027-03-16"}','["c_3o6f7iwjljtrq:due_date"]','{"operation": "edit_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_3o6f7iwjljtrq", "due_date": null}}','calls_tynzmi6i3gklw',NULL,0);
INSERT INTO "activity" VALUES(52,'b_vuced3ovf7t5g',52,'c_3o6f7iwjljtrq','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test','k_2ph6kug3w5cm5','Sample assistant',1,'card.edited','added label engineering','{"labels": []}','{"labels": ["engineering"]}','["c_3o6f7iwjljtrq:labels"]','{"operation": "edit_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_3o6f7iwjljtrq", "labels": []}}','calls_tynzmi6i3gklw',NULL,0);
INSERT INTO "activity" VALUES(53,'b_vuced3ovf7t5g',53,'c_y3fm7ub7u6rvz','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test','k_2ph6kug3w5cm5','Sample assistant',1,'card.added','added the card to To do','{}','{"title": "Look for broken links a week after launch", "description": "", "due_date": "2027-03-28", "list_id": "l_m33zybyuo7juo", "assignees": [], "labels": ["launch"], "list": "To do", "done": false}','["c_y3fm7ub7u6rvz:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_y3fm7ub7u6rvz"}}','calls_tynzmi6i3gklw',NULL,0);
INSERT INTO "activity" VALUES(54,'b_vuced3ovf7t5g',54,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'plugin.switched','switched Webhooks on','{}','{"name": "webhooks", "enabled": true}','["b_vuced3ovf7t5g:plugin.webhooks"]','{"operation": "set_plugin", "arguments": {"board": "b_vuced3ovf7t5g", "name": "webhooks", "enabled": false}}','run_3za7t45vt5mcz',NULL,0);
INSERT INTO "activity" VALUES(55,'b_vuced3ovf7t5g',55,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'plugin.switched','switched WIP limits on','{}','{"name": "wip_limits", "enabled": true}','["b_vuced3ovf7t5g:plugin.wip_limits"]','{"operation": "set_plugin", "arguments": {"board": "b_vuced3ovf7t5g", "name": "wip_limits", "enabled": false}}','run_wvnhue7qz3gic',NULL,0);
INSERT INTO "activity" VALUES(56,'b_vuced3ovf7t5g',56,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'member.added','added bo@otter.test as member','{}','{"email": "bo@otter.test", "role": "member"}','["p_fhiomxl2zmq4d:core"]','{"operation": "remove_member", "arguments": {"board": "b_vuced3ovf7t5g", "email": "bo@otter.test"}}','run_6jyqhahx6y2eo',NULL,0);
INSERT INTO "activity" VALUES(57,'b_vuced3ovf7t5g',57,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'invitation.made','made an invitation link with the role viewer','{}','{}','["b_vuced3ovf7t5g:core"]',NULL,'run_mfmibe3txlgbi',NULL,0);
INSERT INTO "activity" VALUES(58,'b_vuced3ovf7t5g',58,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'webhooks.added','added a webhook to 127.0.0.1','{}','{"webhook_id": "r_bwdnqmzagm6vg"}','["b_vuced3ovf7t5g:webhook.r_bwdnqmzagm6vg"]','{"operation": "remove_webhook", "arguments": {"board": "b_vuced3ovf7t5g", "webhook": "r_bwdnqmzagm6vg"}}','run_j63lodtmyt7lm',NULL,0);
INSERT INTO "activity" VALUES(59,'b_vuced3ovf7t5g',59,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'wip_limits.changed','set the limit of Doing to 20','{"list_id": "l_tsvz6mo36bzsw", "limit": null}','{"list_id": "l_tsvz6mo36bzsw", "limit": 20}','["l_tsvz6mo36bzsw:wip_limits"]','{"operation": "clear_wip_limit", "arguments": {"board": "b_vuced3ovf7t5g", "list_name": "l_tsvz6mo36bzsw"}}','run_t35j6lw4sxywq',NULL,0);
INSERT INTO "activity" VALUES(60,'b_vuced3ovf7t5g',60,'c_z7wuduysh4vhe','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "due_date": "2027-03-01", "list_id": "l_m33zybyuo7juo", "assignees": ["bo@otter.test"], "labels": [], "list": "To do", "done": false}','["c_z7wuduysh4vhe:archived"]','{"operation": "archive_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_z7wuduysh4vhe"}}','run_dsaedxhpgx7gf',NULL,0);
INSERT INTO "activity" VALUES(61,'b_vuced3ovf7t5g',61,'c_z7wuduysh4vhe','2027-03-12 09:00:00.000000','p_fhiomxl2zmq4d','bo@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_h4moehk4gnknt", "mentioned": ["ann@otter.test"], "commenters": []}','["c_z7wuduysh4vhe:comment.r_h4moehk4gnknt"]','{"operation": "delete_comment", "arguments": {"board": "b_vuced3ovf7t5g", "comment": "r_h4moehk4gnknt"}}','run_ddkgyfrj7cw6t',NULL,0);
INSERT INTO "activity" VALUES(62,'b_vuced3ovf7t5g',62,'c_z7wuduysh4vhe','2027-03-12 09:00:00.000000','p_fhiomxl2zmq4d','bo@otter.test',NULL,NULL,0,'comments.edit_comment','edited a comment','{}','{"comment_id": "r_h4moehk4gnknt", "mentioned": []}','["c_z7wuduysh4vhe:comment.r_h4moehk4gnknt"]','{"operation": "restore_comment", "arguments": {"board": "b_vuced3ovf7t5g", "version": "r_afmjl6z6dv4ju"}}','run_bxg6qgz2v6vj7',NULL,0);
INSERT INTO "activity" VALUES(63,'b_vuced3ovf7t5g',63,'c_z7wuduysh4vhe','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "bytes.bin"','{}','{"attachment_id": "r_ti26573fujlb3"}','["c_z7wuduysh4vhe:attachment.r_ti26573fujlb3"]','{"operation": "remove_attachment", "arguments": {"board": "b_vuced3ovf7t5g", "attachment": "r_ti26573fujlb3"}}','run_eca7jrccrj7gl',NULL,0);
INSERT INTO "activity" VALUES(64,'b_vuced3ovf7t5g',64,'c_z7wuduysh4vhe','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'attachments.attach_link','attached "example.com/plan"','{}','{"attachment_id": "r_6xpq4wkgtst3b"}','["c_z7wuduysh4vhe:attachment.r_6xpq4wkgtst3b"]','{"operation": "remove_attachment", "arguments": {"board": "b_vuced3ovf7t5g", "attachment": "r_6xpq4wkgtst3b"}}','run_rvhcy5whhkdqi',NULL,0);
INSERT INTO "activity" VALUES(65,'b_vuced3ovf7t5g',65,'c_z7wuduysh4vhe','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "old.txt"','{}','{"attachment_id": "r_ynsdilolzumxh"}','["c_z7wuduysh4vhe:attachment.r_ynsdilolzumxh"]','{"operation": "remove_attachment", "arguments": {"board": "b_vuced3ovf7t5g", "attachment": "r_ynsdilolzumxh"}}','run_k5cuymp52gd2z',NULL,0);
INSERT INTO "activity" VALUES(66,'b_vuced3ovf7t5g',66,'c_z7wuduysh4vhe','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'attachments.remove_attachment','removed the attachment "old.txt"','{"attachment_id": "r_ynsdilolzumxh"}','{}','["c_z7wuduysh4vhe:attachment.r_ynsdilolzumxh"]','{"operation": "restore_attachment", "arguments": {"board": "b_vuced3ovf7t5g", "attachment": "r_ynsdilolzumxh"}}','run_lw7xiw33o7a6a',NULL,0);
INSERT INTO "activity" VALUES(67,'b_vuced3ovf7t5g',67,'c_z7wuduysh4vhe','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'checklists.save_checklist','added "Draft" and "Send" to the checklist','{"items": []}','{"items": [{"id": "r_x4zniwu5jwdzg", "text": "Draft", "done": false}, {"id": "r_rwnvu7fydrn7g", "text": "Send", "done": false}]}','["c_z7wuduysh4vhe:checklist.r_x4zniwu5jwdzg", "c_z7wuduysh4vhe:checklist.r_rwnvu7fydrn7g"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_z7wuduysh4vhe", "items": [], "remove": ["r_x4zniwu5jwdzg", "r_rwnvu7fydrn7g"]}}','run_23ctwhwfgq3tp',NULL,0);
INSERT INTO "activity" VALUES(68,'b_vuced3ovf7t5g',68,'c_z7wuduysh4vhe','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'card.ticked','ticked the card off','{"done": false}','{"done": true}','["c_z7wuduysh4vhe:done"]','{"operation": "edit_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_z7wuduysh4vhe", "done": false}}','run_rin7nzkk7brtv',NULL,0);
INSERT INTO "activity" VALUES(69,'b_vuced3ovf7t5g',69,'c_pvwrbpaumv5wy','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test','k_iqpvrnk7x4oxc','Robot',1,'claims.claimed','claimed the card','{}','{}','["c_pvwrbpaumv5wy:claims"]','{"operation": "release_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_pvwrbpaumv5wy", "unassign": false}}','calls_yf7jq6n5i4uem',NULL,0);
INSERT INTO "activity" VALUES(70,'b_ehzmdgqjqlxdq',1,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'board.created','made the board','{}','{"title": "Sample: website launch"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(71,'b_ehzmdgqjqlxdq',2,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added designer@sample.invalid as member','{}','{"email": "designer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(72,'b_ehzmdgqjqlxdq',3,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added engineer@sample.invalid as member','{}','{"email": "engineer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(73,'b_ehzmdgqjqlxdq',4,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added writer@sample.invalid as member','{}','{"email": "writer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(74,'b_ehzmdgqjqlxdq',5,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'list.added','added the list Review','{}','{"list_id": "l_sgyyojdyxdzuc", "name": "Review", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(75,'b_ehzmdgqjqlxdq',6,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'list.moved','moved the list Review before Done','{}','{"list_id": "l_sgyyojdyxdzuc"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(76,'b_ehzmdgqjqlxdq',7,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label design','{}','{"name": "design"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(77,'b_ehzmdgqjqlxdq',8,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label content','{}','{"name": "content"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(78,'b_ehzmdgqjqlxdq',9,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label engineering','{}','{"name": "engineering"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(79,'b_ehzmdgqjqlxdq',10,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label bug','{}','{"name": "bug"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(80,'b_ehzmdgqjqlxdq',11,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label launch','{}','{"name": "launch"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(81,'b_ehzmdgqjqlxdq',12,'c_2fh3hiviehs4i','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Start here: a tour in one minute", "description": "This board and its three sample people are here to be played with.\n\n- **Drag** a card to another list, or type a new one under a list.\n- Press `/` and type `label:` to **filter**, or press **Overdue**.\n- Press `Ctrl+K` (`\u2318K`) for **every command**, and `?` for the keys.\n- Open **Table**, and sort it by a heading.\n- Open **Activity**: an assistant made the latest changes, and you can **undo** them all at once.\n- Open the board in a second window, and watch a change arrive.\n\nWhen you have seen enough, delete the board in **Settings**.\n", "due_date": "2027-03-12", "list_id": "l_nmq2zmynb3uxz", "assignees": ["ann@otter.test"], "labels": [], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(82,'b_ehzmdgqjqlxdq',13,'c_6ccdwuuw6repc','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Put the new site live", "description": "Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.", "due_date": "2027-03-21", "list_id": "l_nmq2zmynb3uxz", "assignees": ["ann@otter.test", "engineer@sample.invalid"], "labels": ["launch"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(83,'b_ehzmdgqjqlxdq',14,'c_7uhya3p46g355','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Write the launch announcement", "description": "One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.", "due_date": "2027-03-17", "list_id": "l_nmq2zmynb3uxz", "assignees": ["writer@sample.invalid"], "labels": ["content", "launch"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(84,'b_ehzmdgqjqlxdq',15,'c_cwe27bbpw2vs6','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Redirect the old addresses", "description": "", "due_date": "2027-03-18", "list_id": "l_nmq2zmynb3uxz", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(85,'b_ehzmdgqjqlxdq',16,'c_djkzjbwnc44cl','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Compress the images on the home page", "description": "", "due_date": null, "list_id": "l_nmq2zmynb3uxz", "assignees": [], "labels": [], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(86,'b_ehzmdgqjqlxdq',17,'c_rqmh5l3hf5klq','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Footer links are cut off on small phones", "description": "", "due_date": null, "list_id": "l_nmq2zmynb3uxz", "assignees": [], "labels": [], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(87,'b_ehzmdgqjqlxdq',18,'c_hkkss5mdghfgc','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Design the pricing page", "description": "Three plans side by side, and one under another on a phone.\n\n| Plan | For |\n|---|---|\n| Free | One person |\n| Team | Up to 20 |\n| Company | Everyone else |", "due_date": "2027-03-13", "list_id": "l_nmq2zmynb3uxz", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(88,'b_ehzmdgqjqlxdq',19,'c_koncjnbusxh7y','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sign-up form rejects addresses with a plus", "description": "1. Open the sign-up form.\n2. Enter `name+news@example.com`.\n3. It says that the address is not valid.", "due_date": "2027-03-11", "list_id": "l_nmq2zmynb3uxz", "assignees": ["engineer@sample.invalid"], "labels": ["bug", "engineering"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(89,'b_ehzmdgqjqlxdq',20,'c_m6ynkrknyubg6','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Collect three quotes from customers", "description": "", "due_date": "2027-03-15", "list_id": "l_nmq2zmynb3uxz", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(90,'b_ehzmdgqjqlxdq',21,'c_tiyudlpq2mtpk','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Approve the privacy notice", "description": "", "due_date": "2027-03-10", "list_id": "l_nmq2zmynb3uxz", "assignees": ["ann@otter.test"], "labels": ["content"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(91,'b_ehzmdgqjqlxdq',22,'c_tkqei6jmqbgb7','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Check the menu with a keyboard alone", "description": "", "due_date": "2027-03-14", "list_id": "l_nmq2zmynb3uxz", "assignees": ["designer@sample.invalid", "ann@otter.test"], "labels": ["design"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(92,'b_ehzmdgqjqlxdq',23,'c_udhqq3wavqez6','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Agree on the site map", "description": "", "due_date": "2027-03-03", "list_id": "l_nmq2zmynb3uxz", "assignees": ["ann@otter.test"], "labels": ["design"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(93,'b_ehzmdgqjqlxdq',24,'c_wyn3uk4t27pgn','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Set up a staging server", "description": "", "due_date": "2027-03-06", "list_id": "l_nmq2zmynb3uxz", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(94,'b_ehzmdgqjqlxdq',25,'c_x4phlednw7qyg','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Choose colours and type", "description": "", "due_date": "2027-03-08", "list_id": "l_nmq2zmynb3uxz", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(95,'b_ehzmdgqjqlxdq',26,'c_e6cm6cv72ivwm','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Film a video for the home page", "description": "Not for this launch.", "due_date": null, "list_id": "l_nmq2zmynb3uxz", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(96,'b_ehzmdgqjqlxdq',27,'c_hkkss5mdghfgc','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_nmq2zmynb3uxz", "list": "To do", "done": false}','{"list_id": "l_phiafsaxdqw4w", "list": "Doing", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(97,'b_ehzmdgqjqlxdq',28,'c_koncjnbusxh7y','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_nmq2zmynb3uxz", "list": "To do", "done": false}','{"list_id": "l_phiafsaxdqw4w", "list": "Doing", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(98,'b_ehzmdgqjqlxdq',29,'c_m6ynkrknyubg6','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_nmq2zmynb3uxz", "list": "To do", "done": false}','{"list_id": "l_phiafsaxdqw4w", "list": "Doing", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(99,'b_ehzmdgqjqlxdq',30,'c_tiyudlpq2mtpk','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_nmq2zmynb3uxz", "list": "To do", "done": false}','{"list_id": "l_sgyyojdyxdzuc", "list": "Review", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(100,'b_ehzmdgqjqlxdq',31,'c_tkqei6jmqbgb7','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_nmq2zmynb3uxz", "list": "To do", "done": false}','{"list_id": "l_sgyyojdyxdzuc", "list": "Review", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(101,'b_ehzmdgqjqlxdq',32,'c_udhqq3wavqez6','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_nmq2zmynb3uxz", "list": "To do", "done": false}','{"list_id": "l_u4b3frwyvw4qr", "list": "Done", "done": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(102,'b_ehzmdgqjqlxdq',33,'c_wyn3uk4t27pgn','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_nmq2zmynb3uxz", "list": "To do", "done": false}','{"list_id": "l_u4b3frwyvw4qr", "list": "Done", "done": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(103,'b_ehzmdgqjqlxdq',34,'c_x4phlednw7qyg','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_nmq2zmynb3uxz", "list": "To do", "done": false}','{"list_id": "l_u4b3frwyvw4qr", "list": "Done", "done": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(104,'b_ehzmdgqjqlxdq',35,'c_e6cm6cv72ivwm','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.archived','archived the card','{"list_id": "l_nmq2zmynb3uxz", "list": "To do", "done": false, "archived": false}','{"list_id": "l_nmq2zmynb3uxz", "list": "To do", "done": false, "archived": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(105,'b_ehzmdgqjqlxdq',36,'c_6ccdwuuw6repc','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 3 items to the checklist','{"items": []}','{"items": [{"id": "r_f4sxgxj4mklek", "text": "Back up the old site", "done": true}, {"id": "r_6wwuqps73assz", "text": "Point the domain at the new server", "done": false}, {"id": "r_bgti65yoy4qxv", "text": "Try a sign-up", "done": false}]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(106,'b_ehzmdgqjqlxdq',37,'c_hkkss5mdghfgc','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 4 items to the checklist','{"items": []}','{"items": [{"id": "r_qcfh6aexw2qd5", "text": "Sketch the three plans", "done": true}, {"id": "r_opnbbnoxufxne", "text": "Wide layout", "done": true}, {"id": "r_wedhmdm4tozgx", "text": "Phone layout", "done": false}, {"id": "r_mfdvcok3qvl5o", "text": "Dark theme", "done": false}]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(107,'b_ehzmdgqjqlxdq',38,'c_wyn3uk4t27pgn','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added "Order the server" and "Deploy on each push" to the checklist','{"items": []}','{"items": [{"id": "r_xsdizqnrsgbkl", "text": "Order the server", "done": true}, {"id": "r_x4dddith45nmn", "text": "Deploy on each push", "done": true}]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(108,'b_ehzmdgqjqlxdq',39,'c_hkkss5mdghfgc','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'attachments.attach_file','attached "prices.csv"','{}','{"attachment_id": "r_lfxllajl3zfwn"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(109,'b_ehzmdgqjqlxdq',40,'c_7uhya3p46g355','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_hkkss5mdghfgc"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(110,'b_ehzmdgqjqlxdq',41,'c_6ccdwuuw6repc','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #8','{}','{"blocker_id": "c_koncjnbusxh7y"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(111,'b_ehzmdgqjqlxdq',42,'c_6ccdwuuw6repc','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #10','{}','{"blocker_id": "c_tiyudlpq2mtpk"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(112,'b_ehzmdgqjqlxdq',43,'c_6ccdwuuw6repc','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #4','{}','{"blocker_id": "c_cwe27bbpw2vs6"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(113,'b_ehzmdgqjqlxdq',44,'c_hkkss5mdghfgc','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_bpfsb2zoy5cyw", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(114,'b_ehzmdgqjqlxdq',45,'c_hkkss5mdghfgc','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_i5enbden2fi5w", "mentioned": [], "commenters": ["writer@sample.invalid"]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(115,'b_ehzmdgqjqlxdq',46,'c_koncjnbusxh7y','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_cmhxptp6llnvt", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(116,'b_ehzmdgqjqlxdq',47,'c_tiyudlpq2mtpk','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_vhsrko6v7nbsm", "mentioned": ["ann@otter.test"], "commenters": []}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(117,'b_ehzmdgqjqlxdq',48,'c_rqmh5l3hf5klq','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','assigned designer@sample.invalid','{"assignees": []}','{"assignees": ["designer@sample.invalid"]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(118,'b_ehzmdgqjqlxdq',49,'c_rqmh5l3hf5klq','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','added label bug','{"labels": []}','{"labels": ["bug"]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(119,'b_ehzmdgqjqlxdq',50,'c_rqmh5l3hf5klq','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.moved','moved from To do to Doing','{"list_id": "l_nmq2zmynb3uxz", "list": "To do", "done": false}','{"list_id": "l_phiafsaxdqw4w", "list": "Doing", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(120,'b_ehzmdgqjqlxdq',51,'c_djkzjbwnc44cl','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','set due date to 2027-03-16','{"due_date": null}','{"due_date": "2027-03-16"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(121,'b_ehzmdgqjqlxdq',52,'c_djkzjbwnc44cl','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','added label engineering','{"labels": []}','{"labels": ["engineering"]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(122,'b_ehzmdgqjqlxdq',53,'c_f35sguoj7mbg6','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.added','added the card to To do','{}','{"title": "Look for broken links a week after launch", "description": "", "due_date": "2027-03-28", "list_id": "l_nmq2zmynb3uxz", "assignees": [], "labels": ["launch"], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(123,'b_ehzmdgqjqlxdq',54,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'plugin.switched','switched Webhooks on','{}','{"name": "webhooks", "enabled": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(124,'b_ehzmdgqjqlxdq',55,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'plugin.switched','switched WIP limits on','{}','{"name": "wip_limits", "enabled": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(125,'b_ehzmdgqjqlxdq',56,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added bo@otter.test as member','{}','{"email": "bo@otter.test", "role": "member"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(126,'b_ehzmdgqjqlxdq',57,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'invitation.made','made an invitation link with the role viewer','{}','{}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(127,'b_ehzmdgqjqlxdq',58,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'webhooks.added','added a webhook to 127.0.0.1','{}','{"webhook_id": "r_2lj4nfvqbqocf"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(128,'b_ehzmdgqjqlxdq',59,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'wip_limits.changed','set the limit of Doing to 20','{"list_id": "l_phiafsaxdqw4w", "limit": null}','{"list_id": "l_phiafsaxdqw4w", "limit": 20}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(129,'b_ehzmdgqjqlxdq',60,'c_grzwhgtlbh2bi','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "due_date": "2027-03-01", "list_id": "l_nmq2zmynb3uxz", "assignees": ["bo@otter.test"], "labels": [], "list": "To do", "done": false}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(130,'b_ehzmdgqjqlxdq',61,'c_grzwhgtlbh2bi','2027-03-12 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_huukbcdyfurxe", "mentioned": ["ann@otter.test"], "commenters": []}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(131,'b_ehzmdgqjqlxdq',62,'c_grzwhgtlbh2bi','2027-03-12 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'comments.edit_comment','edited a comment','{}','{"comment_id": "r_huukbcdyfurxe", "mentioned": []}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(132,'b_ehzmdgqjqlxdq',63,'c_grzwhgtlbh2bi','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "bytes.bin"','{}','{"attachment_id": "r_zpzrc34r575fi"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(133,'b_ehzmdgqjqlxdq',64,'c_grzwhgtlbh2bi','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_link','attached "example.com/plan"','{}','{"attachment_id": "r_it6bux7ttcuot"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(134,'b_ehzmdgqjqlxdq',65,'c_grzwhgtlbh2bi','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "old.txt"','{}','{"attachment_id": "r_a5k2sc4puq57s"}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(135,'b_ehzmdgqjqlxdq',66,'c_grzwhgtlbh2bi','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.remove_attachment','removed the attachment "old.txt"','{"attachment_id": "r_a5k2sc4puq57s"}','{}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(136,'b_ehzmdgqjqlxdq',67,'c_grzwhgtlbh2bi','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'checklists.save_checklist','added "Draft" and "Send" to the checklist','{"items": []}','{"items": [{"id": "r_hqhbo6bqmxdvg", "text": "Draft", "done": false}, {"id": "r_h6gghu2kzystb", "text": "Send", "done": false}]}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(137,'b_ehzmdgqjqlxdq',68,'c_grzwhgtlbh2bi','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.ticked','ticked the card off','{"done": false}','{"done": true}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(138,'b_ehzmdgqjqlxdq',69,'c_2fh3hiviehs4i','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Robot',1,'claims.claimed','claimed the card','{}','{}','[]',NULL,NULL,NULL,1);
INSERT INTO "activity" VALUES(139,'b_ehzmdgqjqlxdq',70,NULL,'2027-03-12 09:00:00.000000','p_fhiomxl2zmq4d','bo@otter.test',NULL,NULL,0,'board.imported','imported the board (Otter Boards export)','{}','{}','[]',NULL,NULL,NULL,0);
INSERT INTO "activity" VALUES(140,'b_vuced3ovf7t5g',70,'c_z7wuduysh4vhe','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'card.ticked','reopened the card','{"done": true}','{"done": false}','["c_z7wuduysh4vhe:done"]','{"operation": "edit_card", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_z7wuduysh4vhe", "done": true}}','run_z4xc6c6yn3udl',NULL,0);
INSERT INTO "activity" VALUES(141,'b_vuced3ovf7t5g',71,'c_z7wuduysh4vhe','2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #1','{}','{"blocker_id": "c_pvwrbpaumv5wy"}','["c_z7wuduysh4vhe:blocker.c_pvwrbpaumv5wy"]','{"operation": "remove_blocker", "arguments": {"board": "b_vuced3ovf7t5g", "card": "c_z7wuduysh4vhe", "blocked_by": "c_pvwrbpaumv5wy"}}','run_ubuj3xevo6uzf',NULL,0);
INSERT INTO "activity" VALUES(142,'b_vuced3ovf7t5g',72,NULL,'2027-03-12 09:00:00.000000','p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,0,'board.edited','set assistants to ask before each change','{"assistants": "write"}','{"assistants": "ask"}','["b_vuced3ovf7t5g:assistants"]','{"operation": "set_assistants", "arguments": {"board": "b_vuced3ovf7t5g", "rule": "write"}}','run_g4ztyzv3peled',NULL,0);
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
INSERT INTO "approvals" VALUES('a_zkjjj5q6xv2ae','p_lxwlprwos2zz5','k_iqpvrnk7x4oxc',1,'b_vuced3ovf7t5g','add_card','ab47f5b01224c4489e7a2cb9456723a72d0cef85ea6f446a5272bcd0097dcc11',NULL,'pending',1,'{"key": "d632d7b2b140e79b9e65deadefbeb9527db0a7611177e009476801c6ec5a6d37", "asks": ["Add a card, last in its list (by default the first list)."], "board_id": "b_vuced3ovf7t5g", "board": "Sample: website launch", "details": [["title", "Waits for Ann"]], "changes": ["\"Waits for Ann\": added the card to To do"], "script": null, "form": null, "in_browser": false, "problem": null}','{"arguments": {"board": "b_vuced3ovf7t5g", "title": "Waits for Ann"}, "run": null, "answers": [], "pins": {"board": "b_vuced3ovf7t5g"}, "paused": null}',NULL,NULL,NULL,'2027-03-12 09:00:00.000000','2027-03-12 10:00:00.000000');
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
INSERT INTO "attachments_attachment" VALUES('r_pacbeypusl3xj','c_oweg2oxkdvrpn','p_dbdb6uvkbgiyf','Sample Designer','prices.csv',NULL,'2027-03-12 09:00:00.000000',69,'text/plain',X'506C616E2C50656F706C652C50726963652061206D6F6E74680A467265652C312C300A5465616D2C32302C34300A436F6D70616E792C416E79206E756D6265722C3135300A');
INSERT INTO "attachments_attachment" VALUES('r_ti26573fujlb3','c_z7wuduysh4vhe','p_lxwlprwos2zz5','Ann','bytes.bin',NULL,'2027-03-12 09:00:00.000000',256,'application/octet-stream',X'000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBFC0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDFE0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF');
INSERT INTO "attachments_attachment" VALUES('r_6xpq4wkgtst3b','c_z7wuduysh4vhe','p_lxwlprwos2zz5','Ann','example.com/plan','https://example.com/plan','2027-03-12 09:00:00.000000',NULL,NULL,NULL);
INSERT INTO "attachments_attachment" VALUES('r_it6bux7ttcuot','c_grzwhgtlbh2bi','p_4mhkyt2vti2fu','Ann','example.com/plan','https://example.com/plan','2027-03-12 09:00:00.000000',NULL,NULL,NULL);
INSERT INTO "attachments_attachment" VALUES('r_lfxllajl3zfwn','c_hkkss5mdghfgc','p_j3stee4tdwru5','Sample Designer','prices.csv',NULL,'2027-03-12 09:00:00.000000',69,'text/plain',X'506C616E2C50656F706C652C50726963652061206D6F6E74680A467265652C312C300A5465616D2C32302C34300A436F6D70616E792C416E79206E756D6265722C3135300A');
INSERT INTO "attachments_attachment" VALUES('r_zpzrc34r575fi','c_grzwhgtlbh2bi','p_4mhkyt2vti2fu','Ann','bytes.bin',NULL,'2027-03-12 09:00:00.000000',256,'application/octet-stream',X'000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBFC0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDFE0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF');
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
INSERT INTO "attachments_removed" VALUES('2027-03-12 09:00:00.000000','r_ynsdilolzumxh','c_z7wuduysh4vhe','p_lxwlprwos2zz5','Ann','old.txt',NULL,'2027-03-12 09:00:00.000000',7,'text/plain',X'52656D6F766564');
CREATE TABLE blockers_link (
	card_id TEXT NOT NULL, 
	blocker_id TEXT NOT NULL, 
	CONSTRAINT pk_blockers_link PRIMARY KEY (card_id, blocker_id), 
	CONSTRAINT fk_blockers_link_blocker_id FOREIGN KEY(blocker_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_blockers_link_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "blockers_link" VALUES('c_drgiu6ddheinh','c_oweg2oxkdvrpn');
INSERT INTO "blockers_link" VALUES('c_ssqtrw6uyahik','c_3co3g5hakvadr');
INSERT INTO "blockers_link" VALUES('c_ssqtrw6uyahik','c_byhgx2kyq3jjg');
INSERT INTO "blockers_link" VALUES('c_ssqtrw6uyahik','c_3hqhojhcuvrwt');
INSERT INTO "blockers_link" VALUES('c_6ccdwuuw6repc','c_cwe27bbpw2vs6');
INSERT INTO "blockers_link" VALUES('c_6ccdwuuw6repc','c_koncjnbusxh7y');
INSERT INTO "blockers_link" VALUES('c_6ccdwuuw6repc','c_tiyudlpq2mtpk');
INSERT INTO "blockers_link" VALUES('c_7uhya3p46g355','c_hkkss5mdghfgc');
INSERT INTO "blockers_link" VALUES('c_z7wuduysh4vhe','c_pvwrbpaumv5wy');
CREATE TABLE board_plugins (
	board_id TEXT NOT NULL, 
	plugin TEXT NOT NULL, 
	enabled BOOLEAN, 
	settings JSON NOT NULL, 
	CONSTRAINT pk_board_plugins PRIMARY KEY (board_id, plugin), 
	CONSTRAINT fk_board_plugins_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "board_plugins" VALUES('b_vuced3ovf7t5g','checklists',1,'{}');
INSERT INTO "board_plugins" VALUES('b_vuced3ovf7t5g','ai_extras',1,'{}');
INSERT INTO "board_plugins" VALUES('b_vuced3ovf7t5g','attachments',1,'{}');
INSERT INTO "board_plugins" VALUES('b_vuced3ovf7t5g','blockers',1,'{}');
INSERT INTO "board_plugins" VALUES('b_vuced3ovf7t5g','calendar',1,'{}');
INSERT INTO "board_plugins" VALUES('b_vuced3ovf7t5g','claims',1,'{}');
INSERT INTO "board_plugins" VALUES('b_vuced3ovf7t5g','comments',1,'{}');
INSERT INTO "board_plugins" VALUES('b_vuced3ovf7t5g','notifications',1,'{}');
INSERT INTO "board_plugins" VALUES('b_vuced3ovf7t5g','scripts',1,'{}');
INSERT INTO "board_plugins" VALUES('b_vuced3ovf7t5g','webhooks',1,'{}');
INSERT INTO "board_plugins" VALUES('b_vuced3ovf7t5g','wip_limits',1,'{}');
INSERT INTO "board_plugins" VALUES('b_ehzmdgqjqlxdq','ai_extras',1,'{}');
INSERT INTO "board_plugins" VALUES('b_ehzmdgqjqlxdq','attachments',1,'{}');
INSERT INTO "board_plugins" VALUES('b_ehzmdgqjqlxdq','blockers',1,'{}');
INSERT INTO "board_plugins" VALUES('b_ehzmdgqjqlxdq','calendar',1,'{}');
INSERT INTO "board_plugins" VALUES('b_ehzmdgqjqlxdq','checklists',1,'{}');
INSERT INTO "board_plugins" VALUES('b_ehzmdgqjqlxdq','claims',1,'{}');
INSERT INTO "board_plugins" VALUES('b_ehzmdgqjqlxdq','comments',1,'{}');
INSERT INTO "board_plugins" VALUES('b_ehzmdgqjqlxdq','notifications',1,'{}');
INSERT INTO "board_plugins" VALUES('b_ehzmdgqjqlxdq','scripts',1,'{}');
INSERT INTO "board_plugins" VALUES('b_ehzmdgqjqlxdq','wip_limits',1,'{}');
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
INSERT INTO "boards" VALUES('b_vuced3ovf7t5g','Sample: website launch','sample: website launch','UTC',0,17,72,'2027-03-12 09:00:00.000000','ask');
INSERT INTO "boards" VALUES('b_ehzmdgqjqlxdq','A copy','a copy','UTC',0,17,70,'2027-03-12 09:00:00.000000','write');
CREATE TABLE card_assignees (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_card_assignees PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_card_assignees_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_assignees_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "card_assignees" VALUES('c_pvwrbpaumv5wy','p_lxwlprwos2zz5',0);
INSERT INTO "card_assignees" VALUES('c_ssqtrw6uyahik','p_lxwlprwos2zz5',0);
INSERT INTO "card_assignees" VALUES('c_ssqtrw6uyahik','p_mwy65orwcy5fw',1);
INSERT INTO "card_assignees" VALUES('c_drgiu6ddheinh','p_eltqj57rywkke',0);
INSERT INTO "card_assignees" VALUES('c_3hqhojhcuvrwt','p_mwy65orwcy5fw',0);
INSERT INTO "card_assignees" VALUES('c_oweg2oxkdvrpn','p_dbdb6uvkbgiyf',0);
INSERT INTO "card_assignees" VALUES('c_3co3g5hakvadr','p_mwy65orwcy5fw',0);
INSERT INTO "card_assignees" VALUES('c_awacfjvalezqc','p_eltqj57rywkke',0);
INSERT INTO "card_assignees" VALUES('c_byhgx2kyq3jjg','p_lxwlprwos2zz5',0);
INSERT INTO "card_assignees" VALUES('c_k3fa7rb4oicjv','p_dbdb6uvkbgiyf',0);
INSERT INTO "card_assignees" VALUES('c_k3fa7rb4oicjv','p_lxwlprwos2zz5',1);
INSERT INTO "card_assignees" VALUES('c_kdibvzn2g4rvr','p_lxwlprwos2zz5',0);
INSERT INTO "card_assignees" VALUES('c_xrslcocdats7r','p_mwy65orwcy5fw',0);
INSERT INTO "card_assignees" VALUES('c_n2zijfophque6','p_dbdb6uvkbgiyf',0);
INSERT INTO "card_assignees" VALUES('c_tpicn4cnr4y54','p_eltqj57rywkke',0);
INSERT INTO "card_assignees" VALUES('c_yaghnb7cbhhtx','p_dbdb6uvkbgiyf',0);
INSERT INTO "card_assignees" VALUES('c_z7wuduysh4vhe','p_fhiomxl2zmq4d',0);
INSERT INTO "card_assignees" VALUES('c_grzwhgtlbh2bi','p_fhiomxl2zmq4d',0);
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
INSERT INTO "card_embeddings" VALUES('c_pvwrbpaumv5wy','b_vuced3ovf7t5g','words','8a97500e3ec602b4a8f63f28089b9ceccc092efc766bb0671a06bca7e989f9b9',1157627904,X'DC5FBA3D00000000DC5F3A3DDC5FBA3EE5C70B3EE5C70B3EDC5F3A3DDC5FBA3EDC5F3A3DE5C70B3E0000000000000000DC5FBA3DDC5FBA3DDC5F3A3EDC5F3A3D00000000DC5F3A3DDC5F3A3DDC5F3A3D00000000DC5F3A3DE5C70B3E00000000DC5FBA3D0000000000000000DC5F3A3DE5C70B3EDC5F3A3D00000000DC5F3A3DDC5F3A3DDC5F3A3DDC5F3A3D00000000E5C70B3EDC5F3A3DDC5FBA3EDC5FBA3D00000000DC5F3A3E0000000000000000DC5F3A3DE5C78B3E00000000DC5F3A3D00000000DC5FBA3D0000000000000000E5C70B3EDC5FBA3D0000000000000000D3F7E83E0000000000000000DC5F3A3DDC5FBA3DE5C70B3EDC5F3A3D00000000');
INSERT INTO "card_embeddings" VALUES('c_ssqtrw6uyahik','b_vuced3ovf7t5g','words','4a6a93ae99d30941a7cfccaee48790ee0b62643098712c584ec06e734ddd0ff8',1157627904,X'00000000000000000000000004EC1F3E04EC1F3E04EC1F3E00000000000000000000000004EC1F3E0000000004EC1F3E04EC1F3E0000000004EC9F3E000000000000000004EC1F3E000000000000000004EC9F3E0000000004EC1F3E04EC1F3E04EC1F3E04EC9F3E0000000000000000000000000000000000000000000000000000000000000000000000000000000004EC9F3E04EC1F3E06E2EF3E000000000000000004EC1F3E000000000000000000000000000000000000000004EC1F3E0000000000000000000000000000000000000000000000000000000004EC1F3E04EC1F3E0000000000000000000000000000000004EC1F3E0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_drgiu6ddheinh','b_vuced3ovf7t5g','words','847be157033dcbfcab2e5ba7ec7fd0c1645ba9cb8087824cc368bd7c2585f8bd',1157627904,X'0000000000000000A2F8233EA2F8A33E00000000A2F8A33E00000000000000000000000000000000A2F8233EA2F8233E00000000A2F8233EA2F8233E000000000000000000000000000000000000000000000000A2F8233E000000000000000000000000000000000000000000000000A2F8233E0000000000000000A2F8233E000000000000000000000000000000000000000000000000A2F8233F000000000000000000000000000000000000000000000000A2F8233E000000000000000000000000A2F8233E000000000000000000000000A2F8233E0000000000000000A2F8A33E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_3hqhojhcuvrwt','b_vuced3ovf7t5g','words','deedaa2a1c9b8fb12ec5c40ba1d4b9d8ff5e9c8684cae395e5db8e61b5507a0a',1157627904,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000003F000000000000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_3o6f7iwjljtrq','b_vuced3ovf7t5g','words','fa714d6387b410d7d91c50b785461bccf616bd16ce3b4b650bdee6eaa3768b96',1157627904,X'0000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000000000000000000000000000ABAAAA3E000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000ABAA2A3F000000000000000000000000ABAAAA3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_yaghnb7cbhhtx','b_vuced3ovf7t5g','words','c102a94c7efce8cceac4444c0f4267f048b5d6fe4cd949d635d92a9dbc1b1486',1157627904,X'0000000000000000000000009BE8A13E000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8213F000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8A13E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000009BE8A13E0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_oweg2oxkdvrpn','b_vuced3ovf7t5g','words','c99264042ff3839005928c071be5768e7251b654ca9230020325addbd77e586d',1157627904,X'00000000000000006C92963D6C92963D6C92963D0000000000000000000000006C92163E00000000000000006C92963D0000000000000000000000006C92963D000000006C92963D00000000000000006C92963D0000000000000000000000000000000000000000A1DB613F000000006C92963D00000000000000006C92963D6C92963D000000006C92963D0000000000000000000000006C92963D0000000000000000000000000000000000000000000000006C92963D00000000000000006C92163E6C92163E000000006C92963D000000006C92163E6C92163E000000006C92163E000000006C92963D000000006C92963D6C92963D0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_3co3g5hakvadr','b_vuced3ovf7t5g','words','45704b15ac255d03b737cb1fa8516fbebf0795b641cff6d48f32437e0b34ec25',1157627904,X'539DAF3E539DAF3E539D2F3E539D2F3E00000000539DAF3E0000000000000000000000000000000000000000539DAF3E539D2F3E00000000539D2F3E539D2F3E000000000000000000000000000000000000000000000000539D2F3E539D2F3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000539D2F3E00000000539DAF3E00000000000000000000000000000000000000000000000000000000539D2F3E0000000000000000539D2F3E0000000000000000539D2F3E539D2F3E00000000000000000000000000000000539D2F3E000000000000000000000000539D2F3E00000000');
INSERT INTO "card_embeddings" VALUES('c_awacfjvalezqc','b_vuced3ovf7t5g','words','03e031bd93f75c53d64b3390c5cee947bde3924f6b7a95416da1e37202d48cdd',1157627904,X'00000000000000000000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E0000000000000000000000002EF9E43E2EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_byhgx2kyq3jjg','b_vuced3ovf7t5g','words','37c25019cc007bcd2079af4012cb5d34675970af90c961cc213b789fd5e63b38',1157627904,X'00000000000000000000003F00000000000000000000000000000000000000000000003F0000000000000000000000000000003F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_k3fa7rb4oicjv','b_vuced3ovf7t5g','words','592b0225b58386d687bd78cea8fb07fcc146f7b02452a381cebb105992ff8768',1157627904,X'000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000ABAA2A3F00000000ABAAAA3E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_kdibvzn2g4rvr','b_vuced3ovf7t5g','words','52371f8263193ddf6aa369cd934dad4c7dfddea01c24d960059ac76348b4784f',1157627904,X'00000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_xrslcocdats7r','b_vuced3ovf7t5g','words','b82e9d2f10b68aee865627ff40f5d4420cd942be9ad5de3907d58a62937360fe',1157627904,X'0000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_n2zijfophque6','b_vuced3ovf7t5g','words','f55a9573096ffc1ec25dadc594093e87121a6ac073bf901bb99013bcc0b962f1',1157627904,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000000000000000000000000000003F0000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_y3fm7ub7u6rvz','b_vuced3ovf7t5g','words','90d5b69121412387b262792e10dcf612a87ac7a25a89c136829451bcedbbabb8',1157627904,X'F304B53EF304B53EF304B53EF304B53E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304B53E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304B53EF304B53E0000000000000000F304B53E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_z7wuduysh4vhe','b_vuced3ovf7t5g','words','d66b925b5ae2277f8dc8cdf84c05567614457d3477f2c2f95cc8febe156bd0ff',1157627904,X'0000000000000000000000003ACD933E3ACD933E00000000000000003ACD933E000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD933E000000003ACD933E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD933E3ACD933E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD133F3ACD933E00000000000000000000000000000000');
CREATE TABLE card_labels (
	card_id TEXT NOT NULL, 
	label_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_card_labels PRIMARY KEY (card_id, label_id), 
	CONSTRAINT fk_card_labels_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_labels_label_id FOREIGN KEY(label_id) REFERENCES labels (id) ON DELETE CASCADE
);
INSERT INTO "card_labels" VALUES('c_ssqtrw6uyahik','t_7zgi6yaep6tis',0);
INSERT INTO "card_labels" VALUES('c_drgiu6ddheinh','t_7mb2aboaqvtw3',0);
INSERT INTO "card_labels" VALUES('c_drgiu6ddheinh','t_7zgi6yaep6tis',1);
INSERT INTO "card_labels" VALUES('c_3hqhojhcuvrwt','t_n2avg7bfhrarj',0);
INSERT INTO "card_labels" VALUES('c_oweg2oxkdvrpn','t_jjxdfxas23ohi',0);
INSERT INTO "card_labels" VALUES('c_3co3g5hakvadr','t_n2hwwsmey73lv',0);
INSERT INTO "card_labels" VALUES('c_3co3g5hakvadr','t_n2avg7bfhrarj',1);
INSERT INTO "card_labels" VALUES('c_awacfjvalezqc','t_7mb2aboaqvtw3',0);
INSERT INTO "card_labels" VALUES('c_byhgx2kyq3jjg','t_7mb2aboaqvtw3',0);
INSERT INTO "card_labels" VALUES('c_k3fa7rb4oicjv','t_jjxdfxas23ohi',0);
INSERT INTO "card_labels" VALUES('c_kdibvzn2g4rvr','t_jjxdfxas23ohi',0);
INSERT INTO "card_labels" VALUES('c_xrslcocdats7r','t_n2avg7bfhrarj',0);
INSERT INTO "card_labels" VALUES('c_n2zijfophque6','t_jjxdfxas23ohi',0);
INSERT INTO "card_labels" VALUES('c_tpicn4cnr4y54','t_7mb2aboaqvtw3',0);
INSERT INTO "card_labels" VALUES('c_yaghnb7cbhhtx','t_n2hwwsmey73lv',0);
INSERT INTO "card_labels" VALUES('c_3o6f7iwjljtrq','t_n2avg7bfhrarj',0);
INSERT INTO "card_labels" VALUES('c_y3fm7ub7u6rvz','t_7zgi6yaep6tis',0);
INSERT INTO "card_labels" VALUES('c_6ccdwuuw6repc','t_5pfyqjqydrwc6',0);
INSERT INTO "card_labels" VALUES('c_7uhya3p46g355','t_jmnt6orekyzfg',0);
INSERT INTO "card_labels" VALUES('c_7uhya3p46g355','t_5pfyqjqydrwc6',1);
INSERT INTO "card_labels" VALUES('c_cwe27bbpw2vs6','t_li52ldtlys7m3',0);
INSERT INTO "card_labels" VALUES('c_djkzjbwnc44cl','t_li52ldtlys7m3',0);
INSERT INTO "card_labels" VALUES('c_e6cm6cv72ivwm','t_jmnt6orekyzfg',0);
INSERT INTO "card_labels" VALUES('c_f35sguoj7mbg6','t_5pfyqjqydrwc6',0);
INSERT INTO "card_labels" VALUES('c_hkkss5mdghfgc','t_akb2ufijjnzsz',0);
INSERT INTO "card_labels" VALUES('c_koncjnbusxh7y','t_jwgujrzcffe4c',0);
INSERT INTO "card_labels" VALUES('c_koncjnbusxh7y','t_li52ldtlys7m3',1);
INSERT INTO "card_labels" VALUES('c_m6ynkrknyubg6','t_jmnt6orekyzfg',0);
INSERT INTO "card_labels" VALUES('c_rqmh5l3hf5klq','t_jwgujrzcffe4c',0);
INSERT INTO "card_labels" VALUES('c_tiyudlpq2mtpk','t_jmnt6orekyzfg',0);
INSERT INTO "card_labels" VALUES('c_tkqei6jmqbgb7','t_akb2ufijjnzsz',0);
INSERT INTO "card_labels" VALUES('c_udhqq3wavqez6','t_akb2ufijjnzsz',0);
INSERT INTO "card_labels" VALUES('c_wyn3uk4t27pgn','t_li52ldtlys7m3',0);
INSERT INTO "card_labels" VALUES('c_x4phlednw7qyg','t_akb2ufijjnzsz',0);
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
INSERT INTO "cards" VALUES('c_pvwrbpaumv5wy','b_vuced3ovf7t5g','l_m33zybyuo7juo',1,0,0,0,'2027-03-12',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Start here: a tour in one minute','start here: a tour in one minute','start here: a tour in one minute
this board and its three sample people are here to be played with. - **drag** a card to another list, or type a new one under a list. - press `/` and type `label:` to **filter**, or press **overdue**. - press `ctrl+k` (`⌘k`) for **every command**, and `?` for the keys. - open **table**, and sort it by a heading. - open **activity**: an assistant made the latest changes, and you can **undo** them all at once. - open the board in a second window, and watch a change arrive. when you have seen enough, delete the board in **settings**.','This board and its three sample people are here to be played with.

- **Drag** a card to another list, or type a new one under a list.
- Press `/` and type `label:` to **filter**, or press **Overdue**.
- Press `Ctrl+K` (`⌘K`) for **every command**, and `?` for the keys.
- Open **Table**, and sort it by a heading.
- Open **Activity**: an assistant made the latest changes, and you can **undo** them all at once.
- Open the board in a second window, and watch a change arrive.

When you have seen enough, delete the board in **Settings**.
');
INSERT INTO "cards" VALUES('c_ssqtrw6uyahik','b_vuced3ovf7t5g','l_m33zybyuo7juo',2,4294967296,0,0,'2027-03-21',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Put the new site live','put the new site live','put the new site live
switch over in the morning, while everyone is around. keep the old site for a week, in case we must go back.','Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.');
INSERT INTO "cards" VALUES('c_drgiu6ddheinh','b_vuced3ovf7t5g','l_m33zybyuo7juo',3,8589934592,0,0,'2027-03-17',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Write the launch announcement','write the launch announcement','write the launch announcement
one post for the blog, and a shorter version for the newsletter. lead with the new **prices**.','One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.');
INSERT INTO "cards" VALUES('c_3hqhojhcuvrwt','b_vuced3ovf7t5g','l_m33zybyuo7juo',4,12884901888,0,0,'2027-03-18',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Redirect the old addresses','redirect the old addresses','redirect the old addresses
','');
INSERT INTO "cards" VALUES('c_3o6f7iwjljtrq','b_vuced3ovf7t5g','l_m33zybyuo7juo',5,17179869184,0,0,'2027-03-16',2,'{"due_date": 2, "labels": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Compress the images on the home page','compress the images on the home page','compress the images on the home page
','');
INSERT INTO "cards" VALUES('c_yaghnb7cbhhtx','b_vuced3ovf7t5g','l_tsvz6mo36bzsw',6,12884901888,0,0,NULL,3,'{"assignees": 2, "labels": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Footer links are cut off on small phones','footer links are cut off on small phones','footer links are cut off on small phones
','');
INSERT INTO "cards" VALUES('c_oweg2oxkdvrpn','b_vuced3ovf7t5g','l_tsvz6mo36bzsw',7,0,0,0,'2027-03-13',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Design the pricing page','design the pricing page','design the pricing page
three plans side by side, and one under another on a phone. | plan | for | |---|---| | free | one person | | team | up to 20 | | company | everyone else |','Three plans side by side, and one under another on a phone.

| Plan | For |
|---|---|
| Free | One person |
| Team | Up to 20 |
| Company | Everyone else |');
INSERT INTO "cards" VALUES('c_3co3g5hakvadr','b_vuced3ovf7t5g','l_tsvz6mo36bzsw',8,4294967296,0,0,'2027-03-11',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus
1. open the sign-up form. 2. enter `name+news@example.com`. 3. it says that the address is not valid.','1. Open the sign-up form.
2. Enter `name+news@example.com`.
3. It says that the address is not valid.');
INSERT INTO "cards" VALUES('c_awacfjvalezqc','b_vuced3ovf7t5g','l_tsvz6mo36bzsw',9,8589934592,0,0,'2027-03-15',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Collect three quotes from customers','collect three quotes from customers','collect three quotes from customers
','');
INSERT INTO "cards" VALUES('c_byhgx2kyq3jjg','b_vuced3ovf7t5g','l_ndgwttp27bpd5',10,0,0,0,'2027-03-10',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Approve the privacy notice','approve the privacy notice','approve the privacy notice
','');
INSERT INTO "cards" VALUES('c_k3fa7rb4oicjv','b_vuced3ovf7t5g','l_ndgwttp27bpd5',11,4294967296,0,0,'2027-03-14',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Check the menu with a keyboard alone','check the menu with a keyboard alone','check the menu with a keyboard alone
','');
INSERT INTO "cards" VALUES('c_kdibvzn2g4rvr','b_vuced3ovf7t5g','l_vmrompcxy6qbu',12,0,0,0,'2027-03-03',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Agree on the site map','agree on the site map','agree on the site map
','');
INSERT INTO "cards" VALUES('c_xrslcocdats7r','b_vuced3ovf7t5g','l_vmrompcxy6qbu',13,4294967296,0,0,'2027-03-06',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Set up a staging server','set up a staging server','set up a staging server
','');
INSERT INTO "cards" VALUES('c_n2zijfophque6','b_vuced3ovf7t5g','l_vmrompcxy6qbu',14,8589934592,0,0,'2027-03-08',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Choose colours and type','choose colours and type','choose colours and type
','');
INSERT INTO "cards" VALUES('c_tpicn4cnr4y54','b_vuced3ovf7t5g','l_m33zybyuo7juo',15,60129542144,1,0,NULL,2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Film a video for the home page','film a video for the home page','film a video for the home page
not for this launch.','Not for this launch.');
INSERT INTO "cards" VALUES('c_y3fm7ub7u6rvz','b_vuced3ovf7t5g','l_m33zybyuo7juo',16,64424509440,0,0,'2027-03-28',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Look for broken links a week after launch','look for broken links a week after launch','look for broken links a week after launch
','');
INSERT INTO "cards" VALUES('c_z7wuduysh4vhe','b_vuced3ovf7t5g','l_m33zybyuo7juo',17,68719476736,0,0,'2027-03-01',3,'{"done": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Später: 请发送发票 🦦','später: 请发送发票 🦦','spater: 请发送发票 🦦
it''s "quoted", <b>two</b> lines; a \ too.','It''s "quoted",
<b>two</b> lines; a \ too.');
INSERT INTO "cards" VALUES('c_2fh3hiviehs4i','b_ehzmdgqjqlxdq','l_nmq2zmynb3uxz',1,0,0,0,'2027-03-12',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Start here: a tour in one minute','start here: a tour in one minute','start here: a tour in one minute
this board and its three sample people are here to be played with. - **drag** a card to another list, or type a new one under a list. - press `/` and type `label:` to **filter**, or press **overdue**. - press `ctrl+k` (`⌘k`) for **every command**, and `?` for the keys. - open **table**, and sort it by a heading. - open **activity**: an assistant made the latest changes, and you can **undo** them all at once. - open the board in a second window, and watch a change arrive. when you have seen enough, delete the board in **settings**.','This board and its three sample people are here to be played with.

- **Drag** a card to another list, or type a new one under a list.
- Press `/` and type `label:` to **filter**, or press **Overdue**.
- Press `Ctrl+K` (`⌘K`) for **every command**, and `?` for the keys.
- Open **Table**, and sort it by a heading.
- Open **Activity**: an assistant made the latest changes, and you can **undo** them all at once.
- Open the board in a second window, and watch a change arrive.

When you have seen enough, delete the board in **Settings**.
');
INSERT INTO "cards" VALUES('c_6ccdwuuw6repc','b_ehzmdgqjqlxdq','l_nmq2zmynb3uxz',2,4294967296,0,0,'2027-03-21',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Put the new site live','put the new site live','put the new site live
switch over in the morning, while everyone is around. keep the old site for a week, in case we must go back.','Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.');
INSERT INTO "cards" VALUES('c_7uhya3p46g355','b_ehzmdgqjqlxdq','l_nmq2zmynb3uxz',3,8589934592,0,0,'2027-03-17',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Write the launch announcement','write the launch announcement','write the launch announcement
one post for the blog, and a shorter version for the newsletter. lead with the new **prices**.','One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.');
INSERT INTO "cards" VALUES('c_cwe27bbpw2vs6','b_ehzmdgqjqlxdq','l_nmq2zmynb3uxz',4,12884901888,0,0,'2027-03-18',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Redirect the old addresses','redirect the old addresses','redirect the old addresses
','');
INSERT INTO "cards" VALUES('c_djkzjbwnc44cl','b_ehzmdgqjqlxdq','l_nmq2zmynb3uxz',5,17179869184,0,0,'2027-03-16',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Compress the images on the home page','compress the images on the home page','compress the images on the home page
','');
INSERT INTO "cards" VALUES('c_e6cm6cv72ivwm','b_ehzmdgqjqlxdq','l_nmq2zmynb3uxz',15,21474836480,1,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Film a video for the home page','film a video for the home page','film a video for the home page
not for this launch.','Not for this launch.');
INSERT INTO "cards" VALUES('c_f35sguoj7mbg6','b_ehzmdgqjqlxdq','l_nmq2zmynb3uxz',16,25769803776,0,0,'2027-03-28',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Look for broken links a week after launch','look for broken links a week after launch','look for broken links a week after launch
','');
INSERT INTO "cards" VALUES('c_grzwhgtlbh2bi','b_ehzmdgqjqlxdq','l_nmq2zmynb3uxz',17,30064771072,0,1,'2027-03-01',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Später: 请发送发票 🦦','später: 请发送发票 🦦','spater: 请发送发票 🦦
it''s "quoted", <b>two</b> lines; a \ too.','It''s "quoted",
<b>two</b> lines; a \ too.');
INSERT INTO "cards" VALUES('c_hkkss5mdghfgc','b_ehzmdgqjqlxdq','l_phiafsaxdqw4w',7,34359738368,0,0,'2027-03-13',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Design the pricing page','design the pricing page','design the pricing page
three plans side by side, and one under another on a phone. | plan | for | |---|---| | free | one person | | team | up to 20 | | company | everyone else |','Three plans side by side, and one under another on a phone.

| Plan | For |
|---|---|
| Free | One person |
| Team | Up to 20 |
| Company | Everyone else |');
INSERT INTO "cards" VALUES('c_koncjnbusxh7y','b_ehzmdgqjqlxdq','l_phiafsaxdqw4w',8,38654705664,0,0,'2027-03-11',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus
1. open the sign-up form. 2. enter `name+news@example.com`. 3. it says that the address is not valid.','1. Open the sign-up form.
2. Enter `name+news@example.com`.
3. It says that the address is not valid.');
INSERT INTO "cards" VALUES('c_m6ynkrknyubg6','b_ehzmdgqjqlxdq','l_phiafsaxdqw4w',9,42949672960,0,0,'2027-03-15',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Collect three quotes from customers','collect three quotes from customers','collect three quotes from customers
','');
INSERT INTO "cards" VALUES('c_rqmh5l3hf5klq','b_ehzmdgqjqlxdq','l_phiafsaxdqw4w',6,47244640256,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Footer links are cut off on small phones','footer links are cut off on small phones','footer links are cut off on small phones
','');
INSERT INTO "cards" VALUES('c_tiyudlpq2mtpk','b_ehzmdgqjqlxdq','l_sgyyojdyxdzuc',10,51539607552,0,0,'2027-03-10',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Approve the privacy notice','approve the privacy notice','approve the privacy notice
','');
INSERT INTO "cards" VALUES('c_tkqei6jmqbgb7','b_ehzmdgqjqlxdq','l_sgyyojdyxdzuc',11,55834574848,0,0,'2027-03-14',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Check the menu with a keyboard alone','check the menu with a keyboard alone','check the menu with a keyboard alone
','');
INSERT INTO "cards" VALUES('c_udhqq3wavqez6','b_ehzmdgqjqlxdq','l_u4b3frwyvw4qr',12,60129542144,0,0,'2027-03-03',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Agree on the site map','agree on the site map','agree on the site map
','');
INSERT INTO "cards" VALUES('c_wyn3uk4t27pgn','b_ehzmdgqjqlxdq','l_u4b3frwyvw4qr',13,64424509440,0,0,'2027-03-06',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Set up a staging server','set up a staging server','set up a staging server
','');
INSERT INTO "cards" VALUES('c_x4phlednw7qyg','b_ehzmdgqjqlxdq','l_u4b3frwyvw4qr',14,68719476736,0,0,'2027-03-08',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Choose colours and type','choose colours and type','choose colours and type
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
INSERT INTO "checklists_item" VALUES('c_ssqtrw6uyahik','r_kuggjqevxp4fn',0,'Back up the old site',1);
INSERT INTO "checklists_item" VALUES('c_ssqtrw6uyahik','r_bs5j64eyhauvu',1,'Point the domain at the new server',0);
INSERT INTO "checklists_item" VALUES('c_ssqtrw6uyahik','r_irsbjiauqvann',2,'Try a sign-up',0);
INSERT INTO "checklists_item" VALUES('c_oweg2oxkdvrpn','r_syj72jd2diuj7',0,'Sketch the three plans',1);
INSERT INTO "checklists_item" VALUES('c_oweg2oxkdvrpn','r_odrwidc3vlhoz',1,'Wide layout',1);
INSERT INTO "checklists_item" VALUES('c_oweg2oxkdvrpn','r_y7khi6na72ib2',2,'Phone layout',0);
INSERT INTO "checklists_item" VALUES('c_oweg2oxkdvrpn','r_cisllzjnsgj3t',3,'Dark theme',0);
INSERT INTO "checklists_item" VALUES('c_xrslcocdats7r','r_tgxvlie35o3sg',0,'Order the server',1);
INSERT INTO "checklists_item" VALUES('c_xrslcocdats7r','r_regw3oh4fjxf5',1,'Deploy on each push',1);
INSERT INTO "checklists_item" VALUES('c_z7wuduysh4vhe','r_x4zniwu5jwdzg',0,'Draft',0);
INSERT INTO "checklists_item" VALUES('c_z7wuduysh4vhe','r_rwnvu7fydrn7g',1,'Send',0);
INSERT INTO "checklists_item" VALUES('c_6ccdwuuw6repc','r_6wwuqps73assz',1,'Point the domain at the new server',0);
INSERT INTO "checklists_item" VALUES('c_6ccdwuuw6repc','r_bgti65yoy4qxv',2,'Try a sign-up',0);
INSERT INTO "checklists_item" VALUES('c_6ccdwuuw6repc','r_f4sxgxj4mklek',0,'Back up the old site',1);
INSERT INTO "checklists_item" VALUES('c_grzwhgtlbh2bi','r_h6gghu2kzystb',1,'Send',0);
INSERT INTO "checklists_item" VALUES('c_grzwhgtlbh2bi','r_hqhbo6bqmxdvg',0,'Draft',0);
INSERT INTO "checklists_item" VALUES('c_hkkss5mdghfgc','r_mfdvcok3qvl5o',3,'Dark theme',0);
INSERT INTO "checklists_item" VALUES('c_hkkss5mdghfgc','r_opnbbnoxufxne',1,'Wide layout',1);
INSERT INTO "checklists_item" VALUES('c_hkkss5mdghfgc','r_qcfh6aexw2qd5',0,'Sketch the three plans',1);
INSERT INTO "checklists_item" VALUES('c_hkkss5mdghfgc','r_wedhmdm4tozgx',2,'Phone layout',0);
INSERT INTO "checklists_item" VALUES('c_wyn3uk4t27pgn','r_x4dddith45nmn',1,'Deploy on each push',1);
INSERT INTO "checklists_item" VALUES('c_wyn3uk4t27pgn','r_xsdizqnrsgbkl',0,'Order the server',1);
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
INSERT INTO "claims_claim" VALUES('c_pvwrbpaumv5wy','p_lxwlprwos2zz5','k_iqpvrnk7x4oxc','Ann via Robot','2027-03-12 09:30:00.000000',0);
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
INSERT INTO "comments_comment" VALUES('r_5drqgqcu435my','c_oweg2oxkdvrpn','p_eltqj57rywkke','Sample Writer',NULL,'Could **Team** stand out a little more? It is the plan that most people want.','could **team** stand out a little more? it is the plan that most people want.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_hbq6ii2avyeil','c_oweg2oxkdvrpn','p_dbdb6uvkbgiyf','Sample Designer',NULL,'Good idea. It now has a coloured border, and comes first on a phone.','good idea. it now has a coloured border, and comes first on a phone.','2027-03-12 09:00:00.000001',NULL,0);
INSERT INTO "comments_comment" VALUES('r_gn7vgkqpoj7xd','c_3co3g5hakvadr','p_mwy65orwcy5fw','Sample Engineer',NULL,'Found it: our pattern leaves out `+`. The fix is on staging.','found it: our pattern leaves out `+`. the fix is on staging.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_xzj4hbvoqatgj','c_byhgx2kyq3jjg','p_eltqj57rywkke','Sample Writer',NULL,'@ann@otter.test this is ready for you. Only the part about cookies has changed.','@ann@otter.test this is ready for you. only the part about cookies has changed.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_h4moehk4gnknt','c_z7wuduysh4vhe','p_fhiomxl2zmq4d','bo@otter.test',NULL,'Second thoughts, @ann','second thoughts, @ann','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000',0);
INSERT INTO "comments_comment" VALUES('r_bpfsb2zoy5cyw','c_hkkss5mdghfgc','p_yhw74uqx3buku','Sample Writer',NULL,'Could **Team** stand out a little more? It is the plan that most people want.','could **team** stand out a little more? it is the plan that most people want.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_cmhxptp6llnvt','c_koncjnbusxh7y','p_r4xwmpnhbfn4a','Sample Engineer',NULL,'Found it: our pattern leaves out `+`. The fix is on staging.','found it: our pattern leaves out `+`. the fix is on staging.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_huukbcdyfurxe','c_grzwhgtlbh2bi','p_fhiomxl2zmq4d','bo@otter.test',NULL,'Second thoughts, @ann','second thoughts, @ann','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000',1);
INSERT INTO "comments_comment" VALUES('r_i5enbden2fi5w','c_hkkss5mdghfgc','p_j3stee4tdwru5','Sample Designer',NULL,'Good idea. It now has a coloured border, and comes first on a phone.','good idea. it now has a coloured border, and comes first on a phone.','2027-03-12 09:00:00.000001',NULL,1);
INSERT INTO "comments_comment" VALUES('r_vhsrko6v7nbsm','c_tiyudlpq2mtpk','p_yhw74uqx3buku','Sample Writer',NULL,'@ann@otter.test this is ready for you. Only the part about cookies has changed.','@ann@otter.test this is ready for you. only the part about cookies has changed.','2027-03-12 09:00:00.000000',NULL,1);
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
INSERT INTO "comments_version" VALUES('r_afmjl6z6dv4ju','c_z7wuduysh4vhe','r_h4moehk4gnknt','p_fhiomxl2zmq4d','bo@otter.test',NULL,'First thoughts, @ann','2027-03-12 09:00:00.000000',NULL,0,'2027-03-12 09:00:00.000000',0);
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
INSERT INTO "connections" VALUES('k_iqpvrnk7x4oxc','72001b7576d7d4454336a4d36ce50ea0277c90cc283052b841a5ad5a5d27ff75','p_lxwlprwos2zz5',NULL,'Robot',0,0,NULL,'2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
INSERT INTO "connections" VALUES('k_4ahtkzz7gsuyw','2701c50c7e8833951a7d204d1798a942d2b8b97dd9e1dd47be9f720f91b36968','p_lxwlprwos2zz5',NULL,'Helper',0,0,NULL,'2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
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
INSERT INTO "idempotency_keys" VALUES('p_lxwlprwos2zz5','k','d77cbd13c4988ccbf822e20b12ff442599065fbdd528ec7e6aa419c9ceda1346','b_vuced3ovf7t5g','{"id": "c_z7wuduysh4vhe", "number": 17, "board": "Sample: website launch", "board_id": "b_vuced3ovf7t5g", "list": "To do", "list_id": "l_m33zybyuo7juo", "title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "assignees": ["bo@otter.test"], "assignee": "bo@otter.test", "due_date": "2027-03-01", "labels": [], "done": false, "overdue": true, "archived": false, "version": 1, "url": "http://127.0.0.1:8000/cards/c_z7wuduysh4vhe", "badges": [], "checklist": [], "attachment_count": 0, "attachments": [], "blocked": false, "blocked_by": [], "comment_count": 0, "comments": []}','2027-03-12 09:00:00.000000');
CREATE TABLE imported_assignees (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_imported_assignees PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_imported_assignees_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imported_assignees_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "imported_assignees" VALUES('c_2fh3hiviehs4i','p_4mhkyt2vti2fu',0);
INSERT INTO "imported_assignees" VALUES('c_6ccdwuuw6repc','p_4mhkyt2vti2fu',0);
INSERT INTO "imported_assignees" VALUES('c_6ccdwuuw6repc','p_r4xwmpnhbfn4a',1);
INSERT INTO "imported_assignees" VALUES('c_7uhya3p46g355','p_yhw74uqx3buku',0);
INSERT INTO "imported_assignees" VALUES('c_cwe27bbpw2vs6','p_r4xwmpnhbfn4a',0);
INSERT INTO "imported_assignees" VALUES('c_e6cm6cv72ivwm','p_yhw74uqx3buku',0);
INSERT INTO "imported_assignees" VALUES('c_hkkss5mdghfgc','p_j3stee4tdwru5',0);
INSERT INTO "imported_assignees" VALUES('c_koncjnbusxh7y','p_r4xwmpnhbfn4a',0);
INSERT INTO "imported_assignees" VALUES('c_m6ynkrknyubg6','p_yhw74uqx3buku',0);
INSERT INTO "imported_assignees" VALUES('c_rqmh5l3hf5klq','p_j3stee4tdwru5',0);
INSERT INTO "imported_assignees" VALUES('c_tiyudlpq2mtpk','p_4mhkyt2vti2fu',0);
INSERT INTO "imported_assignees" VALUES('c_tkqei6jmqbgb7','p_j3stee4tdwru5',0);
INSERT INTO "imported_assignees" VALUES('c_tkqei6jmqbgb7','p_4mhkyt2vti2fu',1);
INSERT INTO "imported_assignees" VALUES('c_udhqq3wavqez6','p_4mhkyt2vti2fu',0);
INSERT INTO "imported_assignees" VALUES('c_wyn3uk4t27pgn','p_r4xwmpnhbfn4a',0);
INSERT INTO "imported_assignees" VALUES('c_x4phlednw7qyg','p_j3stee4tdwru5',0);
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
INSERT INTO "imports" VALUES('i_zgv7hvuypwo2p','p_fhiomxl2zmq4d','b_ehzmdgqjqlxdq','47d9bc14e78015d4646266783bba544dee86adaf7b162dad2d151d76ca6f4f4b','done',144,144,'{"board_id": "b_ehzmdgqjqlxdq", "url": "http://127.0.0.1:8000/boards/b_ehzmdgqjqlxdq", "title": "A copy", "format": "Otter Boards export", "counts": {"lists": 4, "cards": 17, "labels": 5, "people": 5, "history": 69, "archived_cards": 1}, "plugins": [{"name": "attachments", "title": "Attachments", "rows": 3}, {"name": "blockers", "title": "Blockers (links)", "rows": 4}, {"name": "checklists", "title": "Checklists (items)", "rows": 11}, {"name": "comments", "title": "Comments", "rows": 5}, {"name": "wip_limits", "title": "WIP limits", "rows": 1}], "lists": [{"name": "To do", "cards": 8, "done": false, "archived": false, "first_cards": ["Start here: a tour in one minute", "Put the new site live", "Write the launch announcement"]}, {"name": "Doing", "cards": 4, "done": false, "archived": false, "first_cards": ["Design the pricing page", "Sign-up form rejects addresses with a plus", "Collect three quotes from customers"]}, {"name": "Review", "cards": 2, "done": false, "archived": false, "first_cards": ["Approve the privacy notice", "Check the menu with a keyboard alone"]}, {"name": "Done", "cards": 3, "done": true, "archived": false, "first_cards": ["Agree on the site map", "Set up a staging server", "Choose colours and type"]}], "warnings": ["Plugins that may call other services stay off until you switch them on: \"Webhooks\".", "These people are kept by name, and get no access. Add or match them in the board''s settings: \"Ann\", \"Sample Designer\", \"Sample Engineer\", \"Sample Writer\"."], "columns": [], "fields": [], "options": []}','2027-03-12 09:00:00.000000');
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
INSERT INTO "invitations" VALUES('i_7xzorrpwdxeth','739d9df99015dc89dba520852fc73f5bf7ff23e2a666bd7bbe866100ce1bf6dd','b_vuced3ovf7t5g','p_lxwlprwos2zz5','viewer',NULL,'2027-03-19 09:00:00.000000');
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
INSERT INTO "jobs" VALUES(1,'webhooks','b_vuced3ovf7t5g',70,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "jobs" VALUES(2,'webhooks','b_vuced3ovf7t5g',71,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "jobs" VALUES(3,'webhooks','b_vuced3ovf7t5g',72,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000');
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
INSERT INTO "labels" VALUES('t_jjxdfxas23ohi','b_vuced3ovf7t5g','design','design','purple');
INSERT INTO "labels" VALUES('t_7mb2aboaqvtw3','b_vuced3ovf7t5g','content','content','blue');
INSERT INTO "labels" VALUES('t_n2avg7bfhrarj','b_vuced3ovf7t5g','engineering','engineering','teal');
INSERT INTO "labels" VALUES('t_n2hwwsmey73lv','b_vuced3ovf7t5g','bug','bug','red');
INSERT INTO "labels" VALUES('t_7zgi6yaep6tis','b_vuced3ovf7t5g','launch','launch','orange');
INSERT INTO "labels" VALUES('t_jwgujrzcffe4c','b_ehzmdgqjqlxdq','bug','bug','red');
INSERT INTO "labels" VALUES('t_jmnt6orekyzfg','b_ehzmdgqjqlxdq','content','content','blue');
INSERT INTO "labels" VALUES('t_akb2ufijjnzsz','b_ehzmdgqjqlxdq','design','design','purple');
INSERT INTO "labels" VALUES('t_li52ldtlys7m3','b_ehzmdgqjqlxdq','engineering','engineering','teal');
INSERT INTO "labels" VALUES('t_5pfyqjqydrwc6','b_ehzmdgqjqlxdq','launch','launch','orange');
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
INSERT INTO "lists" VALUES('l_m33zybyuo7juo','b_vuced3ovf7t5g','To do','to do',0,0,0,7);
INSERT INTO "lists" VALUES('l_tsvz6mo36bzsw','b_vuced3ovf7t5g','Doing','doing',4294967296,0,0,4);
INSERT INTO "lists" VALUES('l_vmrompcxy6qbu','b_vuced3ovf7t5g','Done','done',8589934592,1,0,3);
INSERT INTO "lists" VALUES('l_ndgwttp27bpd5','b_vuced3ovf7t5g','Review','review',6442450944,0,0,2);
INSERT INTO "lists" VALUES('l_nmq2zmynb3uxz','b_ehzmdgqjqlxdq','To do','to do',0,0,0,7);
INSERT INTO "lists" VALUES('l_phiafsaxdqw4w','b_ehzmdgqjqlxdq','Doing','doing',4294967296,0,0,4);
INSERT INTO "lists" VALUES('l_sgyyojdyxdzuc','b_ehzmdgqjqlxdq','Review','review',8589934592,0,0,2);
INSERT INTO "lists" VALUES('l_u4b3frwyvw4qr','b_ehzmdgqjqlxdq','Done','done',12884901888,1,0,3);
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
INSERT INTO "members" VALUES('b_vuced3ovf7t5g','p_lxwlprwos2zz5','owner',0,'2027-03-12 09:00:00.000000');
INSERT INTO "members" VALUES('b_vuced3ovf7t5g','p_dbdb6uvkbgiyf','member',1,'2027-03-12 09:00:00.000000');
INSERT INTO "members" VALUES('b_vuced3ovf7t5g','p_mwy65orwcy5fw','member',1,'2027-03-12 09:00:00.000000');
INSERT INTO "members" VALUES('b_vuced3ovf7t5g','p_eltqj57rywkke','member',1,'2027-03-12 09:00:00.000000');
INSERT INTO "members" VALUES('b_vuced3ovf7t5g','p_fhiomxl2zmq4d','member',1,'2027-03-12 09:00:00.000000');
INSERT INTO "members" VALUES('b_ehzmdgqjqlxdq','p_fhiomxl2zmq4d','owner',0,'2027-03-12 09:00:00.000000');
CREATE TABLE notifications_mail_choice (
	person_id TEXT NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_notifications_mail_choice PRIMARY KEY (person_id), 
	CONSTRAINT fk_notifications_mail_choice_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "notifications_mail_choice" VALUES('p_fhiomxl2zmq4d','2027-03-12 09:00:00.000000');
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
INSERT INTO "notifications_notification" VALUES('r_zeny7nng6kocx','p_mwy65orwcy5fw','c_ssqtrw6uyahik','assigned','assigned:b_vuced3ovf7t5g:p_lxwlprwos2zz5','ann@otter.test',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_gvjrudcg7lvg2','p_lxwlprwos2zz5','c_k3fa7rb4oicjv','assigned','assigned:b_vuced3ovf7t5g:p_dbdb6uvkbgiyf','Sample Designer',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_m3zy2shyod3py','p_dbdb6uvkbgiyf','c_oweg2oxkdvrpn','commented','commented:c_oweg2oxkdvrpn','Sample Writer','r_5drqgqcu435my','Could Team stand out a little more? It is the plan that most people want.',NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_4dxuionvu74z5','p_eltqj57rywkke','c_oweg2oxkdvrpn','commented','commented:c_oweg2oxkdvrpn','Sample Designer','r_hbq6ii2avyeil','Good idea. It now has a coloured border, and comes first on a phone.',NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_w6bk2vkefldgw','p_lxwlprwos2zz5','c_byhgx2kyq3jjg','mentioned','mentioned:r_xzj4hbvoqatgj','Sample Writer','r_xzj4hbvoqatgj','@ann@otter.test this is ready for you. Only the part about cookies has changed.',NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_nqzcjtagcef7l','p_dbdb6uvkbgiyf','c_yaghnb7cbhhtx','assigned','assigned:b_vuced3ovf7t5g:p_lxwlprwos2zz5','ann@otter.test via Sample assistant',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_6tt3caf4eldh5','p_fhiomxl2zmq4d','c_z7wuduysh4vhe','assigned','assigned:b_vuced3ovf7t5g:p_lxwlprwos2zz5','Ann',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "notifications_notification" VALUES('r_ihxbpzofk72s5','p_lxwlprwos2zz5','c_z7wuduysh4vhe','mentioned','mentioned:r_h4moehk4gnknt','bo@otter.test','r_h4moehk4gnknt','Second thoughts, @ann',NULL,'2027-03-12 09:00:00.000000',NULL,0);
CREATE TABLE oauth_access_tokens (
	token_hash TEXT NOT NULL, 
	grant_id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_oauth_access_tokens PRIMARY KEY (token_hash), 
	CONSTRAINT fk_oauth_access_tokens_grant_id FOREIGN KEY(grant_id) REFERENCES oauth_grants (id) ON DELETE CASCADE
);
INSERT INTO "oauth_access_tokens" VALUES('a40d7db5480bbe987a6ce29774e894f41c8434b7ab1e219ee4a8df4908b53e1e','k_4ahtkzz7gsuyw','2027-03-12 10:00:00.000000');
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
INSERT INTO "oauth_clients" VALUES('client_umpkhb3e5spoy','Helper','["https://assistant.test/callback"]',NULL,NULL,'2027-03-12 09:00:00.000000','2028-03-11 09:00:00.000000');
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
INSERT INTO "oauth_grants" VALUES('k_4ahtkzz7gsuyw','client_umpkhb3e5spoy','http://127.0.0.1:8000/mcp','https://assistant.test/callback','P-9Y-YWHwIAYXO0HmofcNUe2UTYBebS9Z3HZqIcPkwU','3cf56fd41c2b7ec92a3c901e555534b520c5a8f4114784635e8f18d7de65d013','740e63af30498526bf3a2d2fac26425a9b78578baf18711013e11b612a2c7faf','01e1b5b8228a328f48d9c03c2d0a2f038bb8450703f2c07c5d004b2de1555be6',NULL,'2027-06-10 09:00:00.000000');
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
INSERT INTO "outbox" VALUES('m_r6danmy4lk665','invitation','bo@otter.test','p_lxwlprwos2zz5','b_vuced3ovf7t5g','Ann added you to "Sample: website launch"','Ann (ann@otter.test) added you to "Sample: website launch" on Otter Boards, as member.

Open it here:

http://127.0.0.1:8000/boards/b_vuced3ovf7t5g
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
INSERT INTO "people" VALUES('p_lxwlprwos2zz5','ann@otter.test','Ann','$argon2id$v=19$m=65536,t=3,p=4$iU5fXnf1+99Mgafet8CyyA$+z3OXv2NED4X5F2DMa4Oc9rPHAj71KxszQFm+8FZcpU',1,1,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_dbdb6uvkbgiyf','designer@sample.invalid','Sample Designer',NULL,1,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_mwy65orwcy5fw','engineer@sample.invalid','Sample Engineer',NULL,1,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_eltqj57rywkke','writer@sample.invalid','Sample Writer',NULL,1,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_fhiomxl2zmq4d','bo@otter.test','',NULL,1,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_4mhkyt2vti2fu','p_4mhkyt2vti2fu@imported.invalid','Ann (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_j3stee4tdwru5','p_j3stee4tdwru5@imported.invalid','Sample Designer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_r4xwmpnhbfn4a','p_r4xwmpnhbfn4a@imported.invalid','Sample Engineer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "people" VALUES('p_yhw74uqx3buku','p_yhw74uqx3buku@imported.invalid','Sample Writer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1);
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
INSERT INTO "sign_ins" VALUES('241cdc1f7a43855c23fe90e385083800274a2ed7dbc3c31ea3917365c2d95270','p_lxwlprwos2zz5','2027-04-11 09:00:00.000000');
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
INSERT INTO "stand_ins" VALUES('p_4mhkyt2vti2fu','b_ehzmdgqjqlxdq','ann@otter.test','Ann','owner');
INSERT INTO "stand_ins" VALUES('p_j3stee4tdwru5','b_ehzmdgqjqlxdq','designer@sample.invalid','Sample Designer','member');
INSERT INTO "stand_ins" VALUES('p_r4xwmpnhbfn4a','b_ehzmdgqjqlxdq','engineer@sample.invalid','Sample Engineer','member');
INSERT INTO "stand_ins" VALUES('p_yhw74uqx3buku','b_ehzmdgqjqlxdq','writer@sample.invalid','Sample Writer','member');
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
INSERT INTO "webhooks_delivery" VALUES(1,'r_bwdnqmzagm6vg','2027-03-12 09:00:00.000000',68,'card.ticked',1,'delivered',200,NULL);
CREATE TABLE webhooks_pending (
	webhook_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	CONSTRAINT pk_webhooks_pending PRIMARY KEY (webhook_id, seq), 
	CONSTRAINT fk_webhooks_pending_webhook_id FOREIGN KEY(webhook_id) REFERENCES webhooks_webhook (id) ON DELETE CASCADE
);
INSERT INTO "webhooks_pending" VALUES('r_bwdnqmzagm6vg',70);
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
INSERT INTO "webhooks_webhook" VALUES('r_bwdnqmzagm6vg','b_vuced3ovf7t5g','http://127.0.0.1:50307','127.0.0.1','whsec_9kLxbwIoK15lL/hSx6JL5JfF26SMl2GOVX/hty5/RgQ=','json','["card.ticked"]',1,'2027-03-12 09:00:00.000000',NULL);
CREATE TABLE wip_limits_limit (
	list_id TEXT NOT NULL, 
	cards INTEGER NOT NULL, 
	CONSTRAINT pk_wip_limits_limit PRIMARY KEY (list_id), 
	CONSTRAINT fk_wip_limits_limit_list_id FOREIGN KEY(list_id) REFERENCES lists (id) ON DELETE CASCADE
);
INSERT INTO "wip_limits_limit" VALUES('l_tsvz6mo36bzsw',20);
INSERT INTO "wip_limits_limit" VALUES('l_phiafsaxdqw4w',20);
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
