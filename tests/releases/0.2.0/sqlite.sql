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
	undo JSON, run TEXT, undoes BIGINT, imported BOOLEAN DEFAULT 0 NOT NULL, call BIGINT, left_because TEXT, depth INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_activity PRIMARY KEY (serial), 
	CONSTRAINT fk_activity_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT uq_activity_board_id_seq UNIQUE (board_id, seq)
);
INSERT INTO "activity" VALUES(1,'b_hhnw3ldeuu6zb',1,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'board.created','made the board','{}','{"title": "Sample: website launch"}','["b_hhnw3ldeuu6zb:archived"]','{"operation": "archive_board", "arguments": {"board": "b_hhnw3ldeuu6zb"}}','run_cu4dnulsphhp6',NULL,0,1,NULL,0);
INSERT INTO "activity" VALUES(2,'b_hhnw3ldeuu6zb',2,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'member.added','added designer@sample.invalid as member','{}','{"email": "designer@sample.invalid", "role": "member"}','["p_u33dxmi7hpgyd:core"]','{"operation": "remove_member", "arguments": {"board": "b_hhnw3ldeuu6zb", "email": "designer@sample.invalid"}}','run_uu2pr5vzgkte2',NULL,0,2,NULL,0);
INSERT INTO "activity" VALUES(3,'b_hhnw3ldeuu6zb',3,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'member.added','added engineer@sample.invalid as member','{}','{"email": "engineer@sample.invalid", "role": "member"}','["p_auzycz4xarcem:core"]','{"operation": "remove_member", "arguments": {"board": "b_hhnw3ldeuu6zb", "email": "engineer@sample.invalid"}}','run_j2nbpxgkwq6wx',NULL,0,3,NULL,0);
INSERT INTO "activity" VALUES(4,'b_hhnw3ldeuu6zb',4,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'member.added','added writer@sample.invalid as member','{}','{"email": "writer@sample.invalid", "role": "member"}','["p_ctfyd3elpurlc:core"]','{"operation": "remove_member", "arguments": {"board": "b_hhnw3ldeuu6zb", "email": "writer@sample.invalid"}}','run_bdpdnfozgbqxo',NULL,0,4,NULL,0);
INSERT INTO "activity" VALUES(5,'b_hhnw3ldeuu6zb',5,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'list.renamed','renamed the list Ready to To do','{"list_id": "l_5xuqdjztk4efg", "name": "Ready"}','{"list_id": "l_5xuqdjztk4efg", "name": "To do"}','["l_5xuqdjztk4efg:name"]','{"operation": "edit_list", "arguments": {"board": "b_hhnw3ldeuu6zb", "list_name": "l_5xuqdjztk4efg", "name": "Ready"}}','run_7echqv7f4aevt',NULL,0,5,NULL,0);
INSERT INTO "activity" VALUES(6,'b_hhnw3ldeuu6zb',6,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'label.added','made the label design','{}','{"name": "design"}','["t_5qsfpmn4rmhuk:core"]','{"operation": "remove_label", "arguments": {"board": "b_hhnw3ldeuu6zb", "label": "design"}}','run_lnfc443vnne6h',NULL,0,6,NULL,0);
INSERT INTO "activity" VALUES(7,'b_hhnw3ldeuu6zb',7,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'label.added','made the label content','{}','{"name": "content"}','["t_umsy3uqrtsi5b:core"]','{"operation": "remove_label", "arguments": {"board": "b_hhnw3ldeuu6zb", "label": "content"}}','run_gph766rqazgsa',NULL,0,7,NULL,0);
INSERT INTO "activity" VALUES(8,'b_hhnw3ldeuu6zb',8,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'label.added','made the label engineering','{}','{"name": "engineering"}','["t_h27alz753zhww:core"]','{"operation": "remove_label", "arguments": {"board": "b_hhnw3ldeuu6zb", "label": "engineering"}}','run_h3eviwoc634qt',NULL,0,8,NULL,0);
INSERT INTO "activity" VALUES(9,'b_hhnw3ldeuu6zb',9,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'label.added','made the label bug','{}','{"name": "bug"}','["t_677u4ktadsno4:core"]','{"operation": "remove_label", "arguments": {"board": "b_hhnw3ldeuu6zb", "label": "bug"}}','run_v7gy437gd27rn',NULL,0,9,NULL,0);
INSERT INTO "activity" VALUES(10,'b_hhnw3ldeuu6zb',10,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'label.added','made the label launch','{}','{"name": "launch"}','["t_lsdbzxwkjzzjt:core"]','{"operation": "remove_label", "arguments": {"board": "b_hhnw3ldeuu6zb", "label": "launch"}}','run_4bah3rpl3fd2h',NULL,0,10,NULL,0);
INSERT INTO "activity" VALUES(11,'b_hhnw3ldeuu6zb',11,'c_jqwqxy5fwbiyp','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Start here: a tour in one minute", "description": "This board and its three sample people are here to be played with.\n\n- **Drag** a card to another list, or type a new one under a list.\n- Press `/` and type `label:` to **filter**, or press **Overdue**.\n- Press `Ctrl+K` (`\u2318K`) for **every command**, and `?` for the keys.\n- Filter by `priority:>=high OR label:bug`, and save that under **Display**.\n- Open **Table**, sort it by a heading, and change a cell.\n- Under **Views**, drag a card in **Lanes**, stretch a bar in the **Timeline**, and plan the next of the **Cycles**.\n- Open #17 in **Triage**, and **merge** it into #8, which it repeats. #18 is split into **sub-cards**.\n- Open **Assistants**: one made the latest changes, and you can **undo** them all at once.\n- Open the board in a second window, and watch a change arrive.\n\nWhen you have seen enough, delete the board in **Settings**.\n", "due_date": "2027-03-12", "list_id": "l_5xuqdjztk4efg", "assignees": ["ann@otter.test"], "labels": [], "list": "To do", "kind": "ready", "done": false}','["c_jqwqxy5fwbiyp:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_jqwqxy5fwbiyp"}}','run_yfzemaknkksij',NULL,0,11,NULL,0);
INSERT INTO "activity" VALUES(12,'b_hhnw3ldeuu6zb',12,'c_ndf7s3pai2ymw','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Put the new site live", "description": "Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.", "due_date": "2027-03-21", "list_id": "l_5xuqdjztk4efg", "assignees": ["ann@otter.test", "engineer@sample.invalid"], "labels": ["launch"], "list": "To do", "kind": "ready", "done": false}','["c_ndf7s3pai2ymw:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ndf7s3pai2ymw"}}','run_tewosmxmnrvoh',NULL,0,12,NULL,0);
INSERT INTO "activity" VALUES(13,'b_hhnw3ldeuu6zb',13,'c_vuasb3j3guawg','2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Write the launch announcement", "description": "One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.", "due_date": "2027-03-17", "list_id": "l_5xuqdjztk4efg", "assignees": ["writer@sample.invalid"], "labels": ["content", "launch"], "list": "To do", "kind": "ready", "done": false}','["c_vuasb3j3guawg:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vuasb3j3guawg"}}','run_2rpehli64ahcg',NULL,0,13,NULL,0);
INSERT INTO "activity" VALUES(14,'b_hhnw3ldeuu6zb',14,'c_iulnt2pfgp33f','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Redirect the old addresses", "description": "", "due_date": "2027-03-18", "list_id": "l_5xuqdjztk4efg", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "kind": "ready", "done": false}','["c_iulnt2pfgp33f:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_iulnt2pfgp33f"}}','run_xudqupgadbm3o',NULL,0,14,NULL,0);
INSERT INTO "activity" VALUES(15,'b_hhnw3ldeuu6zb',15,'c_vlvzidlsto5yl','2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Compress the images on the home page", "description": "", "due_date": null, "list_id": "l_5xuqdjztk4efg", "assignees": [], "labels": [], "list": "To do", "kind": "ready", "done": false}','["c_vlvzidlsto5yl:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vlvzidlsto5yl"}}','run_t2xi3vja77rwu',NULL,0,15,NULL,0);
INSERT INTO "activity" VALUES(16,'b_hhnw3ldeuu6zb',16,'c_dbimheuk5alv2','2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Footer links are cut off on small phones", "description": "", "due_date": null, "list_id": "l_5xuqdjztk4efg", "assignees": [], "labels": [], "list": "To do", "kind": "ready", "done": false}','["c_dbimheuk5alv2:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_dbimheuk5alv2"}}','run_dp5vv6c2plsdv',NULL,0,16,NULL,0);
INSERT INTO "activity" VALUES(17,'b_hhnw3ldeuu6zb',17,'c_gu53jw3ocybzg','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Design the pricing page", "description": "Three plans side by side, and one under another on a phone.\n\n| Plan | For |\n|---|---|\n| Free | One person |\n| Team | Up to 20 |\n| Company | Everyone else |", "due_date": "2027-03-13", "list_id": "l_5xuqdjztk4efg", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','["c_gu53jw3ocybzg:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gu53jw3ocybzg"}}','run_jpjaeczyy7ruu',NULL,0,17,NULL,0);
INSERT INTO "activity" VALUES(18,'b_hhnw3ldeuu6zb',18,'c_2kwl4rafmsow5','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sign-up form rejects addresses with a plus", "description": "1. Open the sign-up form.\n2. Enter `name+news@example.com`.\n3. It says that the address is not valid.", "due_date": "2027-03-11", "list_id": "l_5xuqdjztk4efg", "assignees": ["engineer@sample.invalid"], "labels": ["bug", "engineering"], "list": "To do", "kind": "ready", "done": false}','["c_2kwl4rafmsow5:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_2kwl4rafmsow5"}}','run_4k2tvysoak46t',NULL,0,18,NULL,0);
INSERT INTO "activity" VALUES(19,'b_hhnw3ldeuu6zb',19,'c_mzkkymdosu7zy','2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Collect three quotes from customers", "description": "", "due_date": "2027-03-15", "list_id": "l_5xuqdjztk4efg", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','["c_mzkkymdosu7zy:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_mzkkymdosu7zy"}}','run_cemktgsh22nrp',NULL,0,19,NULL,0);
INSERT INTO "activity" VALUES(20,'b_hhnw3ldeuu6zb',20,'c_i6lepfw3kz5vo','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Approve the privacy notice", "description": "", "due_date": "2027-03-10", "list_id": "l_5xuqdjztk4efg", "assignees": ["ann@otter.test"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','["c_i6lepfw3kz5vo:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_i6lepfw3kz5vo"}}','run_3vl4vm42hch6k',NULL,0,20,NULL,0);
INSERT INTO "activity" VALUES(21,'b_hhnw3ldeuu6zb',21,'c_nl7ge23mguhr3','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Check the menu with a keyboard alone", "description": "", "due_date": "2027-03-14", "list_id": "l_5xuqdjztk4efg", "assignees": ["designer@sample.invalid", "ann@otter.test"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','["c_nl7ge23mguhr3:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_nl7ge23mguhr3"}}','run_4xqymm65v6rcb',NULL,0,21,NULL,0);
INSERT INTO "activity" VALUES(22,'b_hhnw3ldeuu6zb',22,'c_vugr6hfn4mjhp','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Agree on the site map", "description": "", "due_date": "2027-03-03", "list_id": "l_5xuqdjztk4efg", "assignees": ["ann@otter.test"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','["c_vugr6hfn4mjhp:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vugr6hfn4mjhp"}}','run_ruiqenpqll5ph',NULL,0,22,NULL,0);
INSERT INTO "activity" VALUES(23,'b_hhnw3ldeuu6zb',23,'c_ay3ki2xszlm6t','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Set up a staging server", "description": "", "due_date": "2027-03-06", "list_id": "l_5xuqdjztk4efg", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "kind": "ready", "done": false}','["c_ay3ki2xszlm6t:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ay3ki2xszlm6t"}}','run_hzx5pwdgihxiv',NULL,0,23,NULL,0);
INSERT INTO "activity" VALUES(24,'b_hhnw3ldeuu6zb',24,'c_nom7mjlxilin7','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Choose colours and type", "description": "", "due_date": "2027-03-08", "list_id": "l_5xuqdjztk4efg", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','["c_nom7mjlxilin7:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_nom7mjlxilin7"}}','run_fk4fhlwzaslam',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(25,'b_hhnw3ldeuu6zb',25,'c_3rvh2tp4f64au','2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Film a video for the home page", "description": "Not for this launch.", "due_date": null, "list_id": "l_5xuqdjztk4efg", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','["c_3rvh2tp4f64au:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_3rvh2tp4f64au"}}','run_6qgqv4daoka7j',NULL,0,25,NULL,0);
INSERT INTO "activity" VALUES(26,'b_hhnw3ldeuu6zb',26,'c_eeii2wfc3p5yu','2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "The home page takes six seconds on a train", "description": "", "due_date": null, "list_id": "l_25nycnu3ky4qy", "assignees": [], "labels": ["bug"], "list": "Triage", "kind": "triage", "done": false}','["c_eeii2wfc3p5yu:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_eeii2wfc3p5yu"}}','run_6zdeetmtyevpv',NULL,0,26,NULL,0);
INSERT INTO "activity" VALUES(27,'b_hhnw3ldeuu6zb',27,'c_gcb3olvehtsni','2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Cannot register with a + in my email", "description": "From a customer. The same as #8?", "due_date": null, "list_id": "l_25nycnu3ky4qy", "assignees": [], "labels": ["bug"], "list": "Triage", "kind": "triage", "done": false}','["c_gcb3olvehtsni:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gcb3olvehtsni"}}','run_oszfs6ooetymk',NULL,0,27,NULL,0);
INSERT INTO "activity" VALUES(28,'b_hhnw3ldeuu6zb',28,'c_j66xbgi2aju6b','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Finish the public pages", "description": "", "due_date": "2027-03-19", "list_id": "l_5xuqdjztk4efg", "assignees": ["designer@sample.invalid"], "labels": ["launch"], "list": "To do", "kind": "ready", "done": false}','["c_j66xbgi2aju6b:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_j66xbgi2aju6b"}}','run_kzty3xebhsstm',NULL,0,28,NULL,0);
INSERT INTO "activity" VALUES(29,'b_hhnw3ldeuu6zb',29,'c_sipst3pcq475z','2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Backlog','{}','{"title": "Translate the site into German", "description": "", "due_date": null, "list_id": "l_hjvtg6yud4vq5", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "Backlog", "kind": "backlog", "done": false}','["c_sipst3pcq475z:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_sipst3pcq475z"}}','run_ayw3ml3sut256',NULL,0,29,NULL,0);
INSERT INTO "activity" VALUES(30,'b_hhnw3ldeuu6zb',30,'c_vl7vawtvyvy2v','2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Backlog','{}','{"title": "Give the blog a feed", "description": "", "due_date": null, "list_id": "l_hjvtg6yud4vq5", "assignees": [], "labels": ["engineering"], "list": "Backlog", "kind": "backlog", "done": false}','["c_vl7vawtvyvy2v:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vl7vawtvyvy2v"}}','run_2m4nohn37pkaz',NULL,0,30,NULL,0);
INSERT INTO "activity" VALUES(31,'b_hhnw3ldeuu6zb',31,'c_dj4avfjsiiw2k','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Add a chat bubble to every page", "description": "Nobody would answer it.", "due_date": null, "list_id": "l_5xuqdjztk4efg", "assignees": ["engineer@sample.invalid"], "labels": [], "list": "To do", "kind": "ready", "done": false}','["c_dj4avfjsiiw2k:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_dj4avfjsiiw2k"}}','run_5gih6mfiljcsq',NULL,0,31,NULL,0);
INSERT INTO "activity" VALUES(32,'b_hhnw3ldeuu6zb',32,'c_gu53jw3ocybzg','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_5xuqdjztk4efg", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_goxemr7t3i6ia", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_gu53jw3ocybzg:place"]','{"operation": "move_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gu53jw3ocybzg", "list_name": "l_5xuqdjztk4efg", "before": "c_2kwl4rafmsow5"}}','run_jmgay4fcmi5o6',NULL,0,32,NULL,0);
INSERT INTO "activity" VALUES(33,'b_hhnw3ldeuu6zb',33,'c_2kwl4rafmsow5','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_5xuqdjztk4efg", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_goxemr7t3i6ia", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_2kwl4rafmsow5:place"]','{"operation": "move_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_2kwl4rafmsow5", "list_name": "l_5xuqdjztk4efg", "before": "c_mzkkymdosu7zy"}}','run_4czzynwkhsa6d',NULL,0,33,NULL,0);
INSERT INTO "activity" VALUES(34,'b_hhnw3ldeuu6zb',34,'c_mzkkymdosu7zy','2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_5xuqdjztk4efg", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_goxemr7t3i6ia", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_mzkkymdosu7zy:place"]','{"operation": "move_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_mzkkymdosu7zy", "list_name": "l_5xuqdjztk4efg", "before": "c_i6lepfw3kz5vo"}}','run_u2qz4a6sg2xeo',NULL,0,34,NULL,0);
INSERT INTO "activity" VALUES(35,'b_hhnw3ldeuu6zb',35,'c_i6lepfw3kz5vo','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_5xuqdjztk4efg", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_ngvck7ltrgsgu", "list": "Review", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_i6lepfw3kz5vo:place"]','{"operation": "move_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_i6lepfw3kz5vo", "list_name": "l_5xuqdjztk4efg", "before": "c_nl7ge23mguhr3"}}','run_aj57uwifj4vku',NULL,0,35,NULL,0);
INSERT INTO "activity" VALUES(36,'b_hhnw3ldeuu6zb',36,'c_nl7ge23mguhr3','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_5xuqdjztk4efg", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_ngvck7ltrgsgu", "list": "Review", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_nl7ge23mguhr3:place"]','{"operation": "move_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_nl7ge23mguhr3", "list_name": "l_5xuqdjztk4efg", "before": "c_vugr6hfn4mjhp"}}','run_cq7jdd773ribr',NULL,0,36,NULL,0);
INSERT INTO "activity" VALUES(37,'b_hhnw3ldeuu6zb',37,'c_vugr6hfn4mjhp','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_5xuqdjztk4efg", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_6yhygdb77hvso", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','["c_vugr6hfn4mjhp:place"]','{"operation": "move_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vugr6hfn4mjhp", "list_name": "l_5xuqdjztk4efg", "before": "c_ay3ki2xszlm6t"}}','run_6y2digddkkzm2',NULL,0,37,NULL,0);
INSERT INTO "activity" VALUES(38,'b_hhnw3ldeuu6zb',38,'c_ay3ki2xszlm6t','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_5xuqdjztk4efg", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_6yhygdb77hvso", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','["c_ay3ki2xszlm6t:place"]','{"operation": "move_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ay3ki2xszlm6t", "list_name": "l_5xuqdjztk4efg", "before": "c_nom7mjlxilin7"}}','run_y3agebubwfxr6',NULL,0,38,NULL,0);
INSERT INTO "activity" VALUES(39,'b_hhnw3ldeuu6zb',39,'c_nom7mjlxilin7','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_5xuqdjztk4efg", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_6yhygdb77hvso", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','["c_nom7mjlxilin7:place"]','{"operation": "move_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_nom7mjlxilin7", "list_name": "l_5xuqdjztk4efg", "before": "c_3rvh2tp4f64au"}}','run_yotoxktbmozwu',NULL,0,39,NULL,0);
INSERT INTO "activity" VALUES(40,'b_hhnw3ldeuu6zb',40,'c_j66xbgi2aju6b','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_5xuqdjztk4efg", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_goxemr7t3i6ia", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_j66xbgi2aju6b:place"]','{"operation": "move_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_j66xbgi2aju6b", "list_name": "l_5xuqdjztk4efg", "before": "c_dj4avfjsiiw2k"}}','run_xqcnjjsbh7ik6',NULL,0,40,NULL,0);
INSERT INTO "activity" VALUES(41,'b_hhnw3ldeuu6zb',41,'c_dj4avfjsiiw2k','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Cancelled','{"list_id": "l_5xuqdjztk4efg", "list": "To do", "kind": "ready", "done": false}','{"list_id": "l_ewb6i25odropc", "list": "Cancelled", "kind": "cancelled", "done": true}','["c_dj4avfjsiiw2k:place"]','{"operation": "move_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_dj4avfjsiiw2k", "list_name": "l_5xuqdjztk4efg", "before": null}}','run_pbrtinohbhe6s',NULL,0,41,NULL,0);
INSERT INTO "activity" VALUES(42,'b_hhnw3ldeuu6zb',42,'c_3rvh2tp4f64au','2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'card.archived','archived the card','{"list_id": "l_5xuqdjztk4efg", "list": "To do", "kind": "ready", "done": false, "archived": false}','{"list_id": "l_5xuqdjztk4efg", "list": "To do", "kind": "ready", "done": false, "archived": true}','["c_3rvh2tp4f64au:archived"]','{"operation": "restore_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_3rvh2tp4f64au"}}','run_6kwsrtwikijyx',NULL,0,42,NULL,0);
INSERT INTO "activity" VALUES(43,'b_hhnw3ldeuu6zb',43,'c_2kwl4rafmsow5','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'notifications.watch_card','started watching the card','{}','{"watching": true}','["c_2kwl4rafmsow5:watcher.p_l7s2uttntb4of"]','{"operation": "watch_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_2kwl4rafmsow5", "watching": false}}','run_k33hrkpaw3gxi',NULL,0,43,NULL,0);
INSERT INTO "activity" VALUES(44,'b_hhnw3ldeuu6zb',44,'c_gcb3olvehtsni','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'links.link_cards','marked the card as a duplicate of #8','{}','{"other_id": "c_2kwl4rafmsow5", "kind": "duplicate_of"}','["c_gcb3olvehtsni:link.c_2kwl4rafmsow5"]','{"operation": "unlink_cards", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gcb3olvehtsni", "to": "c_2kwl4rafmsow5"}}','run_bri2jbvow7sjg',NULL,0,44,NULL,0);
INSERT INTO "activity" VALUES(45,'b_hhnw3ldeuu6zb',45,'c_eeii2wfc3p5yu','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'links.link_cards','linked the card to #5','{}','{"other_id": "c_vlvzidlsto5yl", "kind": "related"}','["c_eeii2wfc3p5yu:link.c_vlvzidlsto5yl"]','{"operation": "unlink_cards", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_eeii2wfc3p5yu", "to": "c_vlvzidlsto5yl"}}','run_7rocaejrc5nv2',NULL,0,45,NULL,0);
INSERT INTO "activity" VALUES(46,'b_hhnw3ldeuu6zb',46,'c_ndf7s3pai2ymw','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 3 items to the checklist','{"items": []}','{"items": [{"id": "r_5x4bo5qsujz3k", "text": "Back up the old site", "done": true}, {"id": "r_m5ypu65vufard", "text": "Point the domain at the new server", "done": false}, {"id": "r_2dkfph35xxqoo", "text": "Try a sign-up", "done": false}]}','["c_ndf7s3pai2ymw:checklist.r_5x4bo5qsujz3k", "c_ndf7s3pai2ymw:checklist.r_m5ypu65vufard", "c_ndf7s3pai2ymw:checklist.r_2dkfph35xxqoo"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ndf7s3pai2ymw", "items": [], "remove": ["r_5x4bo5qsujz3k", "r_m5ypu65vufard", "r_2dkfph35xxqoo"]}, "parts": {"c_ndf7s3pai2ymw:checklist.r_5x4bo5qsujz3k": {"operation": "restore_checklist_items", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ndf7s3pai2ymw", "items": [], "remove": ["r_5x4bo5qsujz3k"]}}, "c_ndf7s3pai2ymw:checklist.r_m5ypu65vufard": {"operation": "restore_checklist_items", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ndf7s3pai2ymw", "items": [], "remove": ["r_m5ypu65vufard"]}}, "c_ndf7s3pai2ymw:checklist.r_2dkfph35xxqoo": {"operation": "restore_checklist_items", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ndf7s3pai2ymw", "items": [], "remove": ["r_2dkfph35xxqoo"]}}}}','run_dpmfuffnotqdx',NULL,0,46,NULL,0);
INSERT INTO "activity" VALUES(47,'b_hhnw3ldeuu6zb',47,'c_gu53jw3ocybzg','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 4 items to the checklist','{"items": []}','{"items": [{"id": "r_7oz6lt4gurjb4", "text": "Sketch the three plans", "done": true}, {"id": "r_52sogjiqrhmpc", "text": "Wide layout", "done": true}, {"id": "r_ztdrao3gpvims", "text": "Phone layout", "done": false}, {"id": "r_xpnmaubevnaqp", "text": "Dark theme", "done": false}]}','["c_gu53jw3ocybzg:checklist.r_7oz6lt4gurjb4", "c_gu53jw3ocybzg:checklist.r_52sogjiqrhmpc", "c_gu53jw3ocybzg:checklist.r_ztdrao3gpvims", "c_gu53jw3ocybzg:checklist.r_xpnmaubevnaqp"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gu53jw3ocybzg", "items": [], "remove": ["r_7oz6lt4gurjb4", "r_52sogjiqrhmpc", "r_ztdrao3gpvims", "r_xpnmaubevnaqp"]}, "parts": {"c_gu53jw3ocybzg:checklist.r_7oz6lt4gurjb4": {"operation": "restore_checklist_items", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gu53jw3ocybzg", "items": [], "remove": ["r_7oz6lt4gurjb4"]}}, "c_gu53jw3ocybzg:checklist.r_52sogjiqrhmpc": {"operation": "restore_checklist_items", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gu53jw3ocybzg", "items": [], "remove": ["r_52sogjiqrhmpc"]}}, "c_gu53jw3ocybzg:checklist.r_ztdrao3gpvims": {"operation": "restore_checklist_items", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gu53jw3ocybzg", "items": [], "remove": ["r_ztdrao3gpvims"]}}, "c_gu53jw3ocybzg:checklist.r_xpnmaubevnaqp": {"operation": "restore_checklist_items", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gu53jw3ocybzg", "items": [], "remove": ["r_xpnmaubevnaqp"]}}}}','run_dpoip6w5bdqfk',NULL,0,47,NULL,0);
INSERT INTO "activity" VALUES(48,'b_hhnw3ldeuu6zb',48,'c_ay3ki2xszlm6t','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added "Order the server" and "Deploy on each push" to the checklist','{"items": []}','{"items": [{"id": "r_x52g7cowb45po", "text": "Order the server", "done": true}, {"id": "r_tey2r5cijh4ka", "text": "Deploy on each push", "done": true}]}','["c_ay3ki2xszlm6t:checklist.r_x52g7cowb45po", "c_ay3ki2xszlm6t:checklist.r_tey2r5cijh4ka"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ay3ki2xszlm6t", "items": [], "remove": ["r_x52g7cowb45po", "r_tey2r5cijh4ka"]}, "parts": {"c_ay3ki2xszlm6t:checklist.r_x52g7cowb45po": {"operation": "restore_checklist_items", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ay3ki2xszlm6t", "items": [], "remove": ["r_x52g7cowb45po"]}}, "c_ay3ki2xszlm6t:checklist.r_tey2r5cijh4ka": {"operation": "restore_checklist_items", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ay3ki2xszlm6t", "items": [], "remove": ["r_tey2r5cijh4ka"]}}}}','run_se5bj7qyqvipe',NULL,0,48,NULL,0);
INSERT INTO "activity" VALUES(49,'b_hhnw3ldeuu6zb',49,'c_gu53jw3ocybzg','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'attachments.attach_file','attached "prices.csv"','{}','{"attachment_id": "r_fvewhiejtpvtc"}','["c_gu53jw3ocybzg:attachment.r_fvewhiejtpvtc"]','{"operation": "remove_attachment", "arguments": {"board": "b_hhnw3ldeuu6zb", "attachment": "r_fvewhiejtpvtc"}}','run_jeuizhw6bakme',NULL,0,49,NULL,0);
INSERT INTO "activity" VALUES(50,'b_hhnw3ldeuu6zb',50,'c_vuasb3j3guawg','2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_gu53jw3ocybzg"}','["c_vuasb3j3guawg:blocker.c_gu53jw3ocybzg"]','{"operation": "remove_blocker", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vuasb3j3guawg", "blocked_by": "c_gu53jw3ocybzg"}}','run_4nnwfelinwy35',NULL,0,50,NULL,0);
INSERT INTO "activity" VALUES(51,'b_hhnw3ldeuu6zb',51,'c_ndf7s3pai2ymw','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #8','{}','{"blocker_id": "c_2kwl4rafmsow5"}','["c_ndf7s3pai2ymw:blocker.c_2kwl4rafmsow5"]','{"operation": "remove_blocker", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ndf7s3pai2ymw", "blocked_by": "c_2kwl4rafmsow5"}}','run_753r244nlnrpi',NULL,0,51,NULL,0);
INSERT INTO "activity" VALUES(52,'b_hhnw3ldeuu6zb',52,'c_ndf7s3pai2ymw','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #10','{}','{"blocker_id": "c_i6lepfw3kz5vo"}','["c_ndf7s3pai2ymw:blocker.c_i6lepfw3kz5vo"]','{"operation": "remove_blocker", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ndf7s3pai2ymw", "blocked_by": "c_i6lepfw3kz5vo"}}','run_vvns5gaywmwqz',NULL,0,52,NULL,0);
INSERT INTO "activity" VALUES(53,'b_hhnw3ldeuu6zb',53,'c_ndf7s3pai2ymw','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #4','{}','{"blocker_id": "c_iulnt2pfgp33f"}','["c_ndf7s3pai2ymw:blocker.c_iulnt2pfgp33f"]','{"operation": "remove_blocker", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ndf7s3pai2ymw", "blocked_by": "c_iulnt2pfgp33f"}}','run_pclpm7i6aktpg',NULL,0,53,NULL,0);
INSERT INTO "activity" VALUES(54,'b_hhnw3ldeuu6zb',54,'c_iulnt2pfgp33f','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_gu53jw3ocybzg"}','["c_iulnt2pfgp33f:blocker.c_gu53jw3ocybzg"]','{"operation": "remove_blocker", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_iulnt2pfgp33f", "blocked_by": "c_gu53jw3ocybzg"}}','run_4mij3mlk63avn',NULL,0,54,NULL,0);
INSERT INTO "activity" VALUES(55,'b_hhnw3ldeuu6zb',55,'c_nl7ge23mguhr3','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #9','{}','{"blocker_id": "c_mzkkymdosu7zy"}','["c_nl7ge23mguhr3:blocker.c_mzkkymdosu7zy"]','{"operation": "remove_blocker", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_nl7ge23mguhr3", "blocked_by": "c_mzkkymdosu7zy"}}','run_6vihn33yv7xfm',NULL,0,55,NULL,0);
INSERT INTO "activity" VALUES(56,'b_hhnw3ldeuu6zb',56,'c_sipst3pcq475z','2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker_reason','marked the card as blocked: "waiting for the agency''s quote"','{}','{"reason": "waiting for the agency''s quote"}','["c_sipst3pcq475z:reason.waiting for the agency''s quote"]','{"operation": "remove_blocker_reason", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_sipst3pcq475z", "reason": "waiting for the agency''s quote"}}','run_smk5qwfzkq5mx',NULL,0,56,NULL,0);
INSERT INTO "activity" VALUES(57,'b_hhnw3ldeuu6zb',57,'c_gu53jw3ocybzg','2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_ng525e4f452jy", "mentioned": [], "commenters": []}','["c_gu53jw3ocybzg:comment.r_ng525e4f452jy"]','{"operation": "delete_comment", "arguments": {"board": "b_hhnw3ldeuu6zb", "comment": "r_ng525e4f452jy"}}','run_lacgbsrifagcw',NULL,0,57,NULL,0);
INSERT INTO "activity" VALUES(58,'b_hhnw3ldeuu6zb',58,'c_gu53jw3ocybzg','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_5clyy7slmsjdv", "mentioned": [], "commenters": ["writer@sample.invalid"]}','["c_gu53jw3ocybzg:comment.r_5clyy7slmsjdv"]','{"operation": "delete_comment", "arguments": {"board": "b_hhnw3ldeuu6zb", "comment": "r_5clyy7slmsjdv"}}','run_sqgiovisq44ah',NULL,0,58,NULL,0);
INSERT INTO "activity" VALUES(59,'b_hhnw3ldeuu6zb',59,'c_2kwl4rafmsow5','2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_3oryrxz4ng43h", "mentioned": [], "commenters": []}','["c_2kwl4rafmsow5:comment.r_3oryrxz4ng43h"]','{"operation": "delete_comment", "arguments": {"board": "b_hhnw3ldeuu6zb", "comment": "r_3oryrxz4ng43h"}}','run_hv5y2iwwgtsbi',NULL,0,59,NULL,0);
INSERT INTO "activity" VALUES(60,'b_hhnw3ldeuu6zb',60,'c_i6lepfw3kz5vo','2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_ofjcazuqxo2ws", "mentioned": ["ann@otter.test"], "commenters": []}','["c_i6lepfw3kz5vo:comment.r_ofjcazuqxo2ws"]','{"operation": "delete_comment", "arguments": {"board": "b_hhnw3ldeuu6zb", "comment": "r_ofjcazuqxo2ws"}}','run_2wjlze5wp2orn',NULL,0,60,NULL,0);
INSERT INTO "activity" VALUES(61,'b_hhnw3ldeuu6zb',61,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'fields.add_field','added the field "Page"','{}','{"id": "r_qgfiw5gjupshe", "name": "Page", "kind": "choice"}','["b_hhnw3ldeuu6zb:field.r_qgfiw5gjupshe"]','{"operation": "remove_field", "arguments": {"board": "b_hhnw3ldeuu6zb", "field": "r_qgfiw5gjupshe"}}','run_2vi3pb7palccw',NULL,0,61,NULL,0);
INSERT INTO "activity" VALUES(62,'b_hhnw3ldeuu6zb',62,'c_ndf7s3pai2ymw','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','["c_ndf7s3pai2ymw:priority"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ndf7s3pai2ymw", "priority": null}}','run_hgt7fru2rvs6y',NULL,0,62,NULL,0);
INSERT INTO "activity" VALUES(63,'b_hhnw3ldeuu6zb',63,'c_ndf7s3pai2ymw','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','["c_ndf7s3pai2ymw:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ndf7s3pai2ymw", "estimate": null}}','run_hgt7fru2rvs6y',NULL,0,62,NULL,0);
INSERT INTO "activity" VALUES(64,'b_hhnw3ldeuu6zb',64,'c_ndf7s3pai2ymw','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-20','{"start_date": null}','{"start_date": "2027-03-20"}','["c_ndf7s3pai2ymw:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ndf7s3pai2ymw", "start_date": null}}','run_hgt7fru2rvs6y',NULL,0,62,NULL,0);
INSERT INTO "activity" VALUES(65,'b_hhnw3ldeuu6zb',65,'c_vuasb3j3guawg','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','["c_vuasb3j3guawg:priority"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vuasb3j3guawg", "priority": null}}','run_xeswqpyacprwa',NULL,0,65,NULL,0);
INSERT INTO "activity" VALUES(66,'b_hhnw3ldeuu6zb',66,'c_vuasb3j3guawg','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','["c_vuasb3j3guawg:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vuasb3j3guawg", "estimate": null}}','run_xeswqpyacprwa',NULL,0,65,NULL,0);
INSERT INTO "activity" VALUES(67,'b_hhnw3ldeuu6zb',67,'c_vuasb3j3guawg','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-14','{"start_date": null}','{"start_date": "2027-03-14"}','["c_vuasb3j3guawg:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vuasb3j3guawg", "start_date": null}}','run_xeswqpyacprwa',NULL,0,65,NULL,0);
INSERT INTO "activity" VALUES(68,'b_hhnw3ldeuu6zb',68,'c_iulnt2pfgp33f','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','["c_iulnt2pfgp33f:priority"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_iulnt2pfgp33f", "priority": null}}','run_wrwyjgc4hx77r',NULL,0,68,NULL,0);
INSERT INTO "activity" VALUES(69,'b_hhnw3ldeuu6zb',69,'c_iulnt2pfgp33f','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','["c_iulnt2pfgp33f:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_iulnt2pfgp33f", "estimate": null}}','run_wrwyjgc4hx77r',NULL,0,68,NULL,0);
INSERT INTO "activity" VALUES(70,'b_hhnw3ldeuu6zb',70,'c_iulnt2pfgp33f','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-14','{"start_date": null}','{"start_date": "2027-03-14"}','["c_iulnt2pfgp33f:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_iulnt2pfgp33f", "start_date": null}}','run_wrwyjgc4hx77r',NULL,0,68,NULL,0);
INSERT INTO "activity" VALUES(71,'b_hhnw3ldeuu6zb',71,'c_gu53jw3ocybzg','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','["c_gu53jw3ocybzg:priority"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gu53jw3ocybzg", "priority": null}}','run_c5ictvdf74sgr',NULL,0,71,NULL,0);
INSERT INTO "activity" VALUES(72,'b_hhnw3ldeuu6zb',72,'c_gu53jw3ocybzg','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 5','{"estimate": null}','{"estimate": 5}','["c_gu53jw3ocybzg:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gu53jw3ocybzg", "estimate": null}}','run_c5ictvdf74sgr',NULL,0,71,NULL,0);
INSERT INTO "activity" VALUES(73,'b_hhnw3ldeuu6zb',73,'c_gu53jw3ocybzg','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-07','{"start_date": null}','{"start_date": "2027-03-07"}','["c_gu53jw3ocybzg:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gu53jw3ocybzg", "start_date": null}}','run_c5ictvdf74sgr',NULL,0,71,NULL,0);
INSERT INTO "activity" VALUES(74,'b_hhnw3ldeuu6zb',74,'c_2kwl4rafmsow5','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set priority to urgent','{"priority": null}','{"priority": "urgent"}','["c_2kwl4rafmsow5:priority"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_2kwl4rafmsow5", "priority": null}}','run_hwmtdnntz2i4f',NULL,0,74,NULL,0);
INSERT INTO "activity" VALUES(75,'b_hhnw3ldeuu6zb',75,'c_2kwl4rafmsow5','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','["c_2kwl4rafmsow5:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_2kwl4rafmsow5", "estimate": null}}','run_hwmtdnntz2i4f',NULL,0,74,NULL,0);
INSERT INTO "activity" VALUES(76,'b_hhnw3ldeuu6zb',76,'c_2kwl4rafmsow5','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-09','{"start_date": null}','{"start_date": "2027-03-09"}','["c_2kwl4rafmsow5:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_2kwl4rafmsow5", "start_date": null}}','run_hwmtdnntz2i4f',NULL,0,74,NULL,0);
INSERT INTO "activity" VALUES(77,'b_hhnw3ldeuu6zb',77,'c_mzkkymdosu7zy','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','["c_mzkkymdosu7zy:priority"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_mzkkymdosu7zy", "priority": null}}','run_abb3fsuwhzmko',NULL,0,77,NULL,0);
INSERT INTO "activity" VALUES(78,'b_hhnw3ldeuu6zb',78,'c_mzkkymdosu7zy','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','["c_mzkkymdosu7zy:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_mzkkymdosu7zy", "estimate": null}}','run_abb3fsuwhzmko',NULL,0,77,NULL,0);
INSERT INTO "activity" VALUES(79,'b_hhnw3ldeuu6zb',79,'c_mzkkymdosu7zy','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-11','{"start_date": null}','{"start_date": "2027-03-11"}','["c_mzkkymdosu7zy:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_mzkkymdosu7zy", "start_date": null}}','run_abb3fsuwhzmko',NULL,0,77,NULL,0);
INSERT INTO "activity" VALUES(80,'b_hhnw3ldeuu6zb',80,'c_i6lepfw3kz5vo','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','["c_i6lepfw3kz5vo:priority"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_i6lepfw3kz5vo", "priority": null}}','run_2davpceejex3j',NULL,0,80,NULL,0);
INSERT INTO "activity" VALUES(81,'b_hhnw3ldeuu6zb',81,'c_i6lepfw3kz5vo','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 1','{"estimate": null}','{"estimate": 1}','["c_i6lepfw3kz5vo:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_i6lepfw3kz5vo", "estimate": null}}','run_2davpceejex3j',NULL,0,80,NULL,0);
INSERT INTO "activity" VALUES(82,'b_hhnw3ldeuu6zb',82,'c_i6lepfw3kz5vo','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-07','{"start_date": null}','{"start_date": "2027-03-07"}','["c_i6lepfw3kz5vo:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_i6lepfw3kz5vo", "start_date": null}}','run_2davpceejex3j',NULL,0,80,NULL,0);
INSERT INTO "activity" VALUES(83,'b_hhnw3ldeuu6zb',83,'c_nl7ge23mguhr3','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','["c_nl7ge23mguhr3:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_nl7ge23mguhr3", "estimate": null}}','run_pez4ojji5djsx',NULL,0,83,NULL,0);
INSERT INTO "activity" VALUES(84,'b_hhnw3ldeuu6zb',84,'c_nl7ge23mguhr3','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-12','{"start_date": null}','{"start_date": "2027-03-12"}','["c_nl7ge23mguhr3:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_nl7ge23mguhr3", "start_date": null}}','run_pez4ojji5djsx',NULL,0,83,NULL,0);
INSERT INTO "activity" VALUES(85,'b_hhnw3ldeuu6zb',85,'c_vugr6hfn4mjhp','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','["c_vugr6hfn4mjhp:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vugr6hfn4mjhp", "estimate": null}}','run_elw7luov2r2v4',NULL,0,85,NULL,0);
INSERT INTO "activity" VALUES(86,'b_hhnw3ldeuu6zb',86,'c_vugr6hfn4mjhp','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-02-27','{"start_date": null}','{"start_date": "2027-02-27"}','["c_vugr6hfn4mjhp:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vugr6hfn4mjhp", "start_date": null}}','run_elw7luov2r2v4',NULL,0,85,NULL,0);
INSERT INTO "activity" VALUES(87,'b_hhnw3ldeuu6zb',87,'c_ay3ki2xszlm6t','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 5','{"estimate": null}','{"estimate": 5}','["c_ay3ki2xszlm6t:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ay3ki2xszlm6t", "estimate": null}}','run_j4mvrb7ttwsut',NULL,0,87,NULL,0);
INSERT INTO "activity" VALUES(88,'b_hhnw3ldeuu6zb',88,'c_ay3ki2xszlm6t','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-01','{"start_date": null}','{"start_date": "2027-03-01"}','["c_ay3ki2xszlm6t:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ay3ki2xszlm6t", "start_date": null}}','run_j4mvrb7ttwsut',NULL,0,87,NULL,0);
INSERT INTO "activity" VALUES(89,'b_hhnw3ldeuu6zb',89,'c_nom7mjlxilin7','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','["c_nom7mjlxilin7:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_nom7mjlxilin7", "estimate": null}}','run_yknwlktktklf4',NULL,0,89,NULL,0);
INSERT INTO "activity" VALUES(90,'b_hhnw3ldeuu6zb',90,'c_nom7mjlxilin7','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-03','{"start_date": null}','{"start_date": "2027-03-03"}','["c_nom7mjlxilin7:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_nom7mjlxilin7", "start_date": null}}','run_yknwlktktklf4',NULL,0,89,NULL,0);
INSERT INTO "activity" VALUES(91,'b_hhnw3ldeuu6zb',91,'c_vlvzidlsto5yl','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','["c_vlvzidlsto5yl:priority"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vlvzidlsto5yl", "priority": null}}','run_lfdjucas5gbpp',NULL,0,91,NULL,0);
INSERT INTO "activity" VALUES(92,'b_hhnw3ldeuu6zb',92,'c_vlvzidlsto5yl','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 1','{"estimate": null}','{"estimate": 1}','["c_vlvzidlsto5yl:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vlvzidlsto5yl", "estimate": null}}','run_lfdjucas5gbpp',NULL,0,91,NULL,0);
INSERT INTO "activity" VALUES(93,'b_hhnw3ldeuu6zb',93,'c_sipst3pcq475z','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','["c_sipst3pcq475z:priority"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_sipst3pcq475z", "priority": null}}','run_xahqrmzcymcxo',NULL,0,93,NULL,0);
INSERT INTO "activity" VALUES(94,'b_hhnw3ldeuu6zb',94,'c_sipst3pcq475z','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 8','{"estimate": null}','{"estimate": 8}','["c_sipst3pcq475z:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_sipst3pcq475z", "estimate": null}}','run_xahqrmzcymcxo',NULL,0,93,NULL,0);
INSERT INTO "activity" VALUES(95,'b_hhnw3ldeuu6zb',95,'c_vl7vawtvyvy2v','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','["c_vl7vawtvyvy2v:priority"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vl7vawtvyvy2v", "priority": null}}','run_7ppzllqgwhnac',NULL,0,95,NULL,0);
INSERT INTO "activity" VALUES(96,'b_hhnw3ldeuu6zb',96,'c_vl7vawtvyvy2v','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','["c_vl7vawtvyvy2v:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vl7vawtvyvy2v", "estimate": null}}','run_7ppzllqgwhnac',NULL,0,95,NULL,0);
INSERT INTO "activity" VALUES(97,'b_hhnw3ldeuu6zb',97,'c_gu53jw3ocybzg','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Pricing','{"fields": {"Page": null}}','{"fields": {"Page": "Pricing"}}','["c_gu53jw3ocybzg:r_qgfiw5gjupshe"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gu53jw3ocybzg", "fields": {"r_qgfiw5gjupshe": null}}}','run_nira2wn3mdfye',NULL,0,97,NULL,0);
INSERT INTO "activity" VALUES(98,'b_hhnw3ldeuu6zb',98,'c_2kwl4rafmsow5','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Sign-up','{"fields": {"Page": null}}','{"fields": {"Page": "Sign-up"}}','["c_2kwl4rafmsow5:r_qgfiw5gjupshe"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_2kwl4rafmsow5", "fields": {"r_qgfiw5gjupshe": null}}}','run_2p4qepmdtu7sx',NULL,0,98,NULL,0);
INSERT INTO "activity" VALUES(99,'b_hhnw3ldeuu6zb',99,'c_gcb3olvehtsni','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Sign-up','{"fields": {"Page": null}}','{"fields": {"Page": "Sign-up"}}','["c_gcb3olvehtsni:r_qgfiw5gjupshe"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gcb3olvehtsni", "fields": {"r_qgfiw5gjupshe": null}}}','run_jrpidgrndtv64',NULL,0,99,NULL,0);
INSERT INTO "activity" VALUES(100,'b_hhnw3ldeuu6zb',100,'c_vlvzidlsto5yl','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Home','{"fields": {"Page": null}}','{"fields": {"Page": "Home"}}','["c_vlvzidlsto5yl:r_qgfiw5gjupshe"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vlvzidlsto5yl", "fields": {"r_qgfiw5gjupshe": null}}}','run_kvi6ufnn7h26c',NULL,0,100,NULL,0);
INSERT INTO "activity" VALUES(101,'b_hhnw3ldeuu6zb',101,'c_mzkkymdosu7zy','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Home','{"fields": {"Page": null}}','{"fields": {"Page": "Home"}}','["c_mzkkymdosu7zy:r_qgfiw5gjupshe"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_mzkkymdosu7zy", "fields": {"r_qgfiw5gjupshe": null}}}','run_fwe7f3qmobulg',NULL,0,101,NULL,0);
INSERT INTO "activity" VALUES(102,'b_hhnw3ldeuu6zb',102,'c_vugr6hfn4mjhp','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_j66xbgi2aju6b"}','["c_vugr6hfn4mjhp:parent"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vugr6hfn4mjhp", "parent": null}}','run_h5wlxudeuepdh',NULL,0,102,NULL,0);
INSERT INTO "activity" VALUES(103,'b_hhnw3ldeuu6zb',103,'c_gu53jw3ocybzg','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_j66xbgi2aju6b"}','["c_gu53jw3ocybzg:parent"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gu53jw3ocybzg", "parent": null}}','run_o3egcqnjgrzlq',NULL,0,103,NULL,0);
INSERT INTO "activity" VALUES(104,'b_hhnw3ldeuu6zb',104,'c_mzkkymdosu7zy','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_j66xbgi2aju6b"}','["c_mzkkymdosu7zy:parent"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_mzkkymdosu7zy", "parent": null}}','run_ya4vlv333ynjz',NULL,0,104,NULL,0);
INSERT INTO "activity" VALUES(105,'b_hhnw3ldeuu6zb',105,'c_dj4avfjsiiw2k','2027-03-12 09:00:00.000000','p_u33dxmi7hpgyd','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_j66xbgi2aju6b"}','["c_dj4avfjsiiw2k:parent"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_dj4avfjsiiw2k", "parent": null}}','run_5t52ntswopytk',NULL,0,105,NULL,0);
INSERT INTO "activity" VALUES(106,'b_hhnw3ldeuu6zb',106,NULL,'2027-03-12 09:00:00.000000','p_auzycz4xarcem','engineer@sample.invalid',NULL,NULL,0,'views.save_view','saved the view Who has what','{}','{}','["b_hhnw3ldeuu6zb:view.b29563e20dfc2c2e"]','{"operation": "remove_view", "arguments": {"board": "b_hhnw3ldeuu6zb", "view": "Who has what", "shared": true}}','run_ya6jy2oqi6jqw',NULL,0,106,NULL,0);
INSERT INTO "activity" VALUES(107,'b_hhnw3ldeuu6zb',107,NULL,'2027-03-12 09:00:00.000000','p_ctfyd3elpurlc','writer@sample.invalid',NULL,NULL,0,'views.save_view','saved the view By label','{}','{}','["b_hhnw3ldeuu6zb:view.9d3e4af7c4f07d1d"]','{"operation": "remove_view", "arguments": {"board": "b_hhnw3ldeuu6zb", "view": "By label", "shared": true}}','run_xc3vyb5z4u6yy',NULL,0,107,NULL,0);
INSERT INTO "activity" VALUES(108,'b_hhnw3ldeuu6zb',108,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'views.save_view','saved a view of their own','{}','{}','["b_hhnw3ldeuu6zb:view.ba2920393f424803"]','{"operation": "remove_view", "arguments": {"board": "b_hhnw3ldeuu6zb", "view": "My week", "shared": false}}','run_6jdjlxomn3ovm',NULL,0,108,NULL,0);
INSERT INTO "activity" VALUES(109,'b_hhnw3ldeuu6zb',109,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 1, 2027-02-23 to 2027-03-08','{}','{"cycle_id": "r_ntj5ulm6d32kv", "cycle": "Cycle 1"}','["b_hhnw3ldeuu6zb:cycle.r_ntj5ulm6d32kv"]','{"operation": "remove_cycle", "arguments": {"board": "b_hhnw3ldeuu6zb", "cycle": "r_ntj5ulm6d32kv"}}','run_ztwzq6oxd66tw',NULL,0,109,NULL,0);
INSERT INTO "activity" VALUES(110,'b_hhnw3ldeuu6zb',110,'c_vugr6hfn4mjhp','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_ntj5ulm6d32kv"}','["c_vugr6hfn4mjhp:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vugr6hfn4mjhp", "cycle": null}}','run_lqkljmtqafknv',NULL,0,110,NULL,0);
INSERT INTO "activity" VALUES(111,'b_hhnw3ldeuu6zb',111,'c_ay3ki2xszlm6t','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_ntj5ulm6d32kv"}','["c_ay3ki2xszlm6t:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ay3ki2xszlm6t", "cycle": null}}','run_d7dk3t6xpgwje',NULL,0,111,NULL,0);
INSERT INTO "activity" VALUES(112,'b_hhnw3ldeuu6zb',112,'c_nom7mjlxilin7','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_ntj5ulm6d32kv"}','["c_nom7mjlxilin7:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_nom7mjlxilin7", "cycle": null}}','run_r5cz27mofw2ak',NULL,0,112,NULL,0);
INSERT INTO "activity" VALUES(113,'b_hhnw3ldeuu6zb',113,'c_gu53jw3ocybzg','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_ntj5ulm6d32kv"}','["c_gu53jw3ocybzg:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gu53jw3ocybzg", "cycle": null}}','run_hnyjtjlgzjc7j',NULL,0,113,NULL,0);
INSERT INTO "activity" VALUES(114,'b_hhnw3ldeuu6zb',114,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 2, 2027-03-09 to 2027-03-22','{}','{"cycle_id": "r_ts5r6j4w7taeq", "cycle": "Cycle 2"}','["b_hhnw3ldeuu6zb:cycle.r_ts5r6j4w7taeq"]','{"operation": "remove_cycle", "arguments": {"board": "b_hhnw3ldeuu6zb", "cycle": "r_ts5r6j4w7taeq"}}','run_phbmadsd2adxu',NULL,0,114,NULL,0);
INSERT INTO "activity" VALUES(115,'b_hhnw3ldeuu6zb',115,'c_gu53jw3ocybzg','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','changed cycle from Cycle 1 to Cycle 2','{"cycle": "Cycle 1", "cycle_id": "r_ntj5ulm6d32kv"}','{"cycle": "Cycle 2", "cycle_id": "r_ts5r6j4w7taeq"}','["c_gu53jw3ocybzg:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_gu53jw3ocybzg", "cycle": "r_ntj5ulm6d32kv"}}','run_phbmadsd2adxu',NULL,0,114,NULL,0);
INSERT INTO "activity" VALUES(116,'b_hhnw3ldeuu6zb',116,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'cycles.close_cycle','closed the cycle Cycle 1: 3 of 4 finished, 1 carried over to Cycle 2','{}','{"finished": 3, "cycle_id": "r_ntj5ulm6d32kv", "cycle": "Cycle 1"}','["b_hhnw3ldeuu6zb:cycle.r_ntj5ulm6d32kv"]','{"operation": "reopen_cycle", "arguments": {"board": "b_hhnw3ldeuu6zb", "cycle": "r_ntj5ulm6d32kv"}}','run_phbmadsd2adxu',NULL,0,114,NULL,0);
INSERT INTO "activity" VALUES(117,'b_hhnw3ldeuu6zb',117,'c_2kwl4rafmsow5','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_ts5r6j4w7taeq"}','["c_2kwl4rafmsow5:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_2kwl4rafmsow5", "cycle": null}}','run_ismqgnp62mltu',NULL,0,117,NULL,0);
INSERT INTO "activity" VALUES(118,'b_hhnw3ldeuu6zb',118,'c_i6lepfw3kz5vo','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_ts5r6j4w7taeq"}','["c_i6lepfw3kz5vo:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_i6lepfw3kz5vo", "cycle": null}}','run_jqudk7opoyu2z',NULL,0,118,NULL,0);
INSERT INTO "activity" VALUES(119,'b_hhnw3ldeuu6zb',119,'c_nl7ge23mguhr3','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_ts5r6j4w7taeq"}','["c_nl7ge23mguhr3:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_nl7ge23mguhr3", "cycle": null}}','run_le437yww2q6ix',NULL,0,119,NULL,0);
INSERT INTO "activity" VALUES(120,'b_hhnw3ldeuu6zb',120,'c_mzkkymdosu7zy','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_ts5r6j4w7taeq"}','["c_mzkkymdosu7zy:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_mzkkymdosu7zy", "cycle": null}}','run_la5h73b4izzfy',NULL,0,120,NULL,0);
INSERT INTO "activity" VALUES(121,'b_hhnw3ldeuu6zb',121,'c_vuasb3j3guawg','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_ts5r6j4w7taeq"}','["c_vuasb3j3guawg:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vuasb3j3guawg", "cycle": null}}','run_mp6mjmw4suyze',NULL,0,121,NULL,0);
INSERT INTO "activity" VALUES(122,'b_hhnw3ldeuu6zb',122,'c_iulnt2pfgp33f','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_ts5r6j4w7taeq"}','["c_iulnt2pfgp33f:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_iulnt2pfgp33f", "cycle": null}}','run_53xwybl232yyg',NULL,0,122,NULL,0);
INSERT INTO "activity" VALUES(123,'b_hhnw3ldeuu6zb',123,'c_ndf7s3pai2ymw','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_ts5r6j4w7taeq"}','["c_ndf7s3pai2ymw:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_ndf7s3pai2ymw", "cycle": null}}','run_62musqzslkfhf',NULL,0,123,NULL,0);
INSERT INTO "activity" VALUES(124,'b_hhnw3ldeuu6zb',124,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'cycles.set_capacity','set the capacity of designer@sample.invalid in Cycle 2 to 5','{}','{}','["b_hhnw3ldeuu6zb:cycle.r_ts5r6j4w7taeq.p_u33dxmi7hpgyd"]','{"operation": "set_capacity", "arguments": {"board": "b_hhnw3ldeuu6zb", "cycle": "r_ts5r6j4w7taeq", "person": "designer@sample.invalid", "capacity": null}}','run_vwy6kzuyy5nsj',NULL,0,124,NULL,0);
INSERT INTO "activity" VALUES(125,'b_hhnw3ldeuu6zb',125,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 3, 2027-03-23 to 2027-04-05','{}','{"cycle_id": "r_l2xu4fjmjktp2", "cycle": "Cycle 3"}','["b_hhnw3ldeuu6zb:cycle.r_l2xu4fjmjktp2"]','{"operation": "remove_cycle", "arguments": {"board": "b_hhnw3ldeuu6zb", "cycle": "r_l2xu4fjmjktp2"}}','run_ruznuzi45ao5q',NULL,0,125,NULL,0);
INSERT INTO "activity" VALUES(126,'b_hhnw3ldeuu6zb',126,'c_dbimheuk5alv2','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test','k_mowqy4b3bdeah','Sample assistant',1,'card.edited','assigned designer@sample.invalid','{"assignees": []}','{"assignees": ["designer@sample.invalid"]}','["c_dbimheuk5alv2:assignees"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_dbimheuk5alv2", "assignees": []}}','calls_dgixtpp65mxlx',NULL,0,126,NULL,0);
INSERT INTO "activity" VALUES(127,'b_hhnw3ldeuu6zb',127,'c_dbimheuk5alv2','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test','k_mowqy4b3bdeah','Sample assistant',1,'card.edited','added label bug','{"labels": []}','{"labels": ["bug"]}','["c_dbimheuk5alv2:labels"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_dbimheuk5alv2", "labels": []}}','calls_dgixtpp65mxlx',NULL,0,126,NULL,0);
INSERT INTO "activity" VALUES(128,'b_hhnw3ldeuu6zb',128,'c_dbimheuk5alv2','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test','k_mowqy4b3bdeah','Sample assistant',1,'card.moved','moved from To do to Doing','{"list_id": "l_5xuqdjztk4efg", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_goxemr7t3i6ia", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_dbimheuk5alv2:place"]','{"operation": "move_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_dbimheuk5alv2", "list_name": "l_5xuqdjztk4efg", "before": "c_3rvh2tp4f64au"}}','calls_dgixtpp65mxlx',NULL,0,128,NULL,0);
INSERT INTO "activity" VALUES(129,'b_hhnw3ldeuu6zb',129,'c_vlvzidlsto5yl','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test','k_mowqy4b3bdeah','Sample assistant',1,'card.edited','set due date to 2027-03-16','{"due_date": null}','{"due_date": "2027-03-16"}','["c_vlvzidlsto5yl:due_date"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vlvzidlsto5yl", "due_date": null}}','calls_dgixtpp65mxlx',NULL,0,129,NULL,0);
INSERT INTO "activity" VALUES(130,'b_hhnw3ldeuu6zb',130,'c_vlvzidlsto5yl','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test','k_mowqy4b3bdeah','Sample assistant',1,'card.edited','added label engineering','{"labels": []}','{"labels": ["engineering"]}','["c_vlvzidlsto5yl:labels"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_vlvzidlsto5yl", "labels": []}}','calls_dgixtpp65mxlx',NULL,0,129,NULL,0);
INSERT INTO "activity" VALUES(131,'b_hhnw3ldeuu6zb',131,'c_2e65lycydxwev','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test','k_mowqy4b3bdeah','Sample assistant',1,'card.added','added the card to Triage','{}','{"title": "Look for broken links a week after launch", "description": "", "due_date": "2027-03-28", "list_id": "l_25nycnu3ky4qy", "assignees": [], "labels": ["launch"], "list": "Triage", "kind": "triage", "done": false}','["c_2e65lycydxwev:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_2e65lycydxwev"}}','calls_dgixtpp65mxlx',NULL,0,131,NULL,0);
INSERT INTO "activity" VALUES(132,'b_hhnw3ldeuu6zb',132,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'plugin.switched','switched Webhooks on','{}','{"name": "webhooks", "enabled": true}','["b_hhnw3ldeuu6zb:plugin.webhooks"]','{"operation": "set_plugin", "arguments": {"board": "b_hhnw3ldeuu6zb", "name": "webhooks", "enabled": false}}','run_u5kwq562w5hov',NULL,0,132,NULL,0);
INSERT INTO "activity" VALUES(133,'b_hhnw3ldeuu6zb',133,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'plugin.switched','switched WIP limits on','{}','{"name": "wip_limits", "enabled": true}','["b_hhnw3ldeuu6zb:plugin.wip_limits"]','{"operation": "set_plugin", "arguments": {"board": "b_hhnw3ldeuu6zb", "name": "wip_limits", "enabled": false}}','run_5kpmdgtxv47fv',NULL,0,133,NULL,0);
INSERT INTO "activity" VALUES(134,'b_hhnw3ldeuu6zb',134,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'member.added','added bo@otter.test as member','{}','{"email": "bo@otter.test", "role": "member"}','["p_rx3tl3tnkmmaw:core"]','{"operation": "remove_member", "arguments": {"board": "b_hhnw3ldeuu6zb", "email": "bo@otter.test"}}','run_ui4swzf4geizg',NULL,0,134,NULL,0);
INSERT INTO "activity" VALUES(135,'b_hhnw3ldeuu6zb',135,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'invitation.made','made an invitation link with the role viewer','{}','{}','["b_hhnw3ldeuu6zb:core"]',NULL,'run_deazodnze7oc3',NULL,0,135,NULL,0);
INSERT INTO "activity" VALUES(136,'b_hhnw3ldeuu6zb',136,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'webhooks.added','added a webhook to 127.0.0.1','{}','{"webhook_id": "r_vxnwhow7idfrt"}','["b_hhnw3ldeuu6zb:webhook.r_vxnwhow7idfrt"]','{"operation": "remove_webhook", "arguments": {"board": "b_hhnw3ldeuu6zb", "webhook": "r_vxnwhow7idfrt"}}','run_vjwk5xhmewcef',NULL,0,136,NULL,0);
INSERT INTO "activity" VALUES(137,'b_hhnw3ldeuu6zb',137,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'wip_limits.changed','set the limit of Doing to 20','{"list_id": "l_goxemr7t3i6ia", "limit": null}','{"list_id": "l_goxemr7t3i6ia", "limit": 20}','["l_goxemr7t3i6ia:wip_limits"]','{"operation": "clear_wip_limit", "arguments": {"board": "b_hhnw3ldeuu6zb", "list_name": "l_goxemr7t3i6ia"}}','run_4drd3ffie6wel',NULL,0,137,NULL,0);
INSERT INTO "activity" VALUES(138,'b_hhnw3ldeuu6zb',138,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'rules.add_rule','added the rule “Greet”','{}','{"rule_id": "r_tpyb7f5s46xbc", "name": "Greet"}','["b_hhnw3ldeuu6zb:rule.r_tpyb7f5s46xbc"]','{"operation": "remove_rule", "arguments": {"board": "b_hhnw3ldeuu6zb", "rule": "r_tpyb7f5s46xbc"}}','run_mkh5335uf4cfv',NULL,0,138,NULL,0);
INSERT INTO "activity" VALUES(139,'b_hhnw3ldeuu6zb',139,'c_2yxzh7uws56yo','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Water the plants", "description": "", "due_date": "2027-03-15", "list_id": "l_25nycnu3ky4qy", "assignees": [], "labels": ["chore"], "list": "Triage", "kind": "triage", "done": false}','["c_2yxzh7uws56yo:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_2yxzh7uws56yo"}}','run_n3cu55uawxeob',NULL,0,139,NULL,0);
INSERT INTO "activity" VALUES(140,'b_hhnw3ldeuu6zb',140,'c_2yxzh7uws56yo','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'recurring.set_repeat','made the card repeat weekly','{}','{"rule": "weekly", "from_done": false, "list_name": "Triage", "day_of_month": null}','["c_2yxzh7uws56yo:recurring"]','{"operation": "clear_repeat", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_2yxzh7uws56yo"}}','run_t36vbsaje6kqg',NULL,0,140,NULL,0);
INSERT INTO "activity" VALUES(141,'b_hhnw3ldeuu6zb',141,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'templates.save_template','saved #23 as the template “Chore”','{}','{}','["b_hhnw3ldeuu6zb:template.chore"]','{"operation": "remove_template", "arguments": {"board": "b_hhnw3ldeuu6zb", "template": "r_rmwfwyr5l2vrq"}}','run_ysi77qu3bcsuq',NULL,0,141,NULL,0);
INSERT INTO "activity" VALUES(142,'b_hhnw3ldeuu6zb',142,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'calendar.add_calendar_feed','made a calendar feed of the board','{}','{}','["b_hhnw3ldeuu6zb:feed.r_n3xh2a26of64w"]',NULL,'run_rpe2lsxbdxqfg',NULL,0,142,NULL,0);
INSERT INTO "activity" VALUES(143,'b_hhnw3ldeuu6zb',143,'c_2yxzh7uws56yo','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "teal.png"','{}','{"attachment_id": "r_2x5d4r2dsxa67"}','["c_2yxzh7uws56yo:attachment.r_2x5d4r2dsxa67"]','{"operation": "remove_attachment", "arguments": {"board": "b_hhnw3ldeuu6zb", "attachment": "r_2x5d4r2dsxa67"}}','run_hfujtbibxkgpr',NULL,0,143,NULL,0);
INSERT INTO "activity" VALUES(144,'b_hhnw3ldeuu6zb',144,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'git.add_git_hook','connected GitHub','{}','{}','["b_hhnw3ldeuu6zb:hook.r_z3sjo4jcsxjs4"]','{"operation": "remove_git_hook", "arguments": {"board": "b_hhnw3ldeuu6zb", "hook": "r_z3sjo4jcsxjs4"}}','run_serpscn4r3diy',NULL,0,144,NULL,0);
INSERT INTO "activity" VALUES(145,'b_hhnw3ldeuu6zb',145,'c_2yxzh7uws56yo','2027-03-12 09:00:00.000000','plugin_git','Git',NULL,NULL,1,'git.opened','linked pull request acme/site#7, which is open','{}','{"kind": "pull_request", "name": "acme/site#7", "state": "open", "url": "https://git.test/acme/site/pull/7"}','["c_2yxzh7uws56yo:link.r_4gpuany3q3fuh"]','{"operation": "remove_git_link", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_2yxzh7uws56yo", "link": "r_4gpuany3q3fuh"}}','run_wsn3yzxitjy4m',NULL,0,145,NULL,0);
INSERT INTO "activity" VALUES(146,'b_hhnw3ldeuu6zb',146,'c_2yxzh7uws56yo','2027-03-12 09:00:00.000000','plugin_git','Git',NULL,NULL,1,'git.checks_passed','saw that the checks of acme/site#7 passed','{}','{"url": "https://git.test/acme/site/pull/7"}','[]',NULL,NULL,NULL,0,146,NULL,0);
INSERT INTO "activity" VALUES(147,'b_hhnw3ldeuu6zb',147,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'member.added','added the agent Robin','{}','{"email": "robin@4z7i64dj.agent.invalid", "role": "member"}','["p_4z7i64djwzuci:agents"]','{"operation": "remove_member", "arguments": {"board": "b_hhnw3ldeuu6zb", "email": "robin@4z7i64dj.agent.invalid"}}','run_egqkt3ukaktkp',NULL,0,147,NULL,0);
INSERT INTO "activity" VALUES(148,'b_hhnw3ldeuu6zb',148,'c_2yxzh7uws56yo','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.edited','assigned robin@4z7i64dj.agent.invalid','{"assignees": []}','{"assignees": ["robin@4z7i64dj.agent.invalid"]}','["c_2yxzh7uws56yo:assignees"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_2yxzh7uws56yo", "assignees": []}}','run_jy44bgoscgo4x',NULL,0,148,NULL,0);
INSERT INTO "activity" VALUES(149,'b_hhnw3ldeuu6zb',149,'c_2yxzh7uws56yo','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'agents.assigned','gave the card to Robin','{}','{"agent": "Robin", "email": "robin@4z7i64dj.agent.invalid"}','[]',NULL,NULL,NULL,0,148,NULL,1);
INSERT INTO "activity" VALUES(150,'b_hhnw3ldeuu6zb',150,'c_2yxzh7uws56yo','2027-03-12 09:00:00.000000','p_4z7i64djwzuci','robin@4z7i64dj.agent.invalid','k_bilrzqosvhnme',NULL,1,'agents.progress','reported: Found the watering can.','{}','{"id": "r_nv3plz4iboti7", "text": "Found the watering can."}','["c_2yxzh7uws56yo:message.r_nv3plz4iboti7"]','{"operation": "withdraw_agent_message", "arguments": {"board": "b_hhnw3ldeuu6zb", "message": "r_nv3plz4iboti7"}}','calls_zibg32iiw4esm',NULL,0,150,NULL,0);
INSERT INTO "activity" VALUES(151,'b_hhnw3ldeuu6zb',151,'c_2yxzh7uws56yo','2027-03-12 09:00:00.000000','p_4z7i64djwzuci','robin@4z7i64dj.agent.invalid','k_bilrzqosvhnme',NULL,1,'agents.asked','asked Ann: The cactus too?','{}','{"id": "r_2iha4vm67vznx", "from": "Robin", "to": "ann@otter.test", "question": "The cactus too?", "options": ["Yes", "No"], "asker_id": "p_4z7i64djwzuci", "waiting": true}','["c_2yxzh7uws56yo:message.r_2iha4vm67vznx"]','{"operation": "withdraw_agent_message", "arguments": {"board": "b_hhnw3ldeuu6zb", "message": "r_2iha4vm67vznx"}}','calls_zibg32iiw4esm',NULL,0,151,NULL,0);
INSERT INTO "activity" VALUES(152,'b_hhnw3ldeuu6zb',152,'c_zomv5nyxkhz6q','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Belongs elsewhere", "description": "", "due_date": null, "list_id": "l_25nycnu3ky4qy", "assignees": [], "labels": [], "list": "Triage", "kind": "triage", "done": false}','["c_zomv5nyxkhz6q:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_zomv5nyxkhz6q"}}','run_zvm2bvby3o4ui',NULL,0,152,NULL,0);
INSERT INTO "activity" VALUES(153,'b_hhnw3ldeuu6zb',153,'c_zomv5nyxkhz6q','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_nppuus5ik66mn", "mentioned": [], "commenters": []}','["c_zomv5nyxkhz6q:comment.r_nppuus5ik66mn"]','{"operation": "delete_comment", "arguments": {"board": "b_hhnw3ldeuu6zb", "comment": "r_nppuus5ik66mn"}}','run_xx7cpanqalcv3',NULL,0,153,NULL,0);
INSERT INTO "activity" VALUES(154,'b_4svgl4xtct6ym',1,NULL,'2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'board.created','made the board','{}','{"title": "Elsewhere"}','["b_4svgl4xtct6ym:archived"]','{"operation": "archive_board", "arguments": {"board": "b_4svgl4xtct6ym"}}','run_g6p3l2kwc4yry',NULL,0,1,NULL,0);
INSERT INTO "activity" VALUES(155,'b_hhnw3ldeuu6zb',154,'c_zomv5nyxkhz6q','2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'card.left','moved #24 "Belongs elsewhere" to another board','{"list_id": "l_25nycnu3ky4qy", "list": "Triage", "kind": "triage", "done": false}','{}','["c_zomv5nyxkhz6q:place"]',NULL,'run_zgia3rjpntuy4',NULL,0,154,NULL,0);
INSERT INTO "activity" VALUES(156,'b_4svgl4xtct6ym',2,'c_zomv5nyxkhz6q','2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'card.arrived','moved the card from another board to To do','{}','{"list_id": "l_spfwacds2ip62", "list": "To do", "kind": "ready", "done": false}','["c_zomv5nyxkhz6q:place"]','{"operation": "move_card_to_board", "arguments": {"board": "b_4svgl4xtct6ym", "card": "c_zomv5nyxkhz6q", "to_board": "b_hhnw3ldeuu6zb", "list_name": "l_25nycnu3ky4qy", "before": null}}','run_zgia3rjpntuy4',NULL,0,2,NULL,0);
INSERT INTO "activity" VALUES(157,'b_hkwiu7wektmzq',1,'c_6ibscjqorunxq','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(158,'b_hkwiu7wektmzq',2,'c_ae6hyeihlqcyu','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(159,'b_hkwiu7wektmzq',3,'c_bn2u5u2lqr6ct','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(160,'b_hkwiu7wektmzq',4,'c_dsv6cvrgsoioc','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(161,'b_hkwiu7wektmzq',5,'c_f2jevuqa3av7o','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(162,'b_hkwiu7wektmzq',6,'c_h4a25uqrwrnkl','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(163,'b_hkwiu7wektmzq',7,'c_jyhfrsplws7of','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(164,'b_hkwiu7wektmzq',8,'c_k4gnpu7gulkye','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(165,'b_hkwiu7wektmzq',9,'c_ldbovowckolq6','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(166,'b_hkwiu7wektmzq',10,'c_n27dielyjl6mq','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(167,'b_hkwiu7wektmzq',11,'c_rgx6rqpy4dqoz','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(168,'b_hkwiu7wektmzq',12,'c_s7jig2giciua6','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(169,'b_hkwiu7wektmzq',13,'c_safcnnemxk3gr','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(170,'b_hkwiu7wektmzq',14,'c_st46xq4txgs6f','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(171,'b_hkwiu7wektmzq',15,'c_sum76ldlqcnwd','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(172,'b_hkwiu7wektmzq',16,'c_sxa7avsnr3zrj','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(173,'b_hkwiu7wektmzq',17,'c_ubzvqmu2ckklz','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(174,'b_hkwiu7wektmzq',18,'c_vnhj6lrcnnvax','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(175,'b_hkwiu7wektmzq',19,'c_vswsgc2ivvk6c','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(176,'b_hkwiu7wektmzq',20,'c_yz6ez4rnlf72z','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(177,'b_hkwiu7wektmzq',21,'c_zyy2ieaxfyajr','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(178,'b_hkwiu7wektmzq',22,NULL,'2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'board.imported','imported the board (Otter Boards export)','{}','{}','[]',NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "activity" VALUES(179,'b_hkwiu7wektmzq',23,'c_q5lfq2skdwnfr','2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Too much", "description": "", "due_date": "2027-03-13", "list_id": "l_6gmdlobxohlkm", "assignees": [], "labels": [], "list": "To do", "kind": "ready", "done": false}','["c_q5lfq2skdwnfr:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hkwiu7wektmzq", "card": "c_q5lfq2skdwnfr"}}','run_mvpbjlbgiztm6',NULL,0,23,NULL,0);
INSERT INTO "activity" VALUES(180,'b_hkwiu7wektmzq',24,'c_47jiquqspxftp','2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_6gmdlobxohlkm", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_q5lfq2skdwnfr", "list": "To do", "kind": "ready", "done": false}','["c_47jiquqspxftp:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hkwiu7wektmzq", "card": "c_47jiquqspxftp"}}','run_fewtozpaao4l7',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(181,'b_hkwiu7wektmzq',25,'c_yxzvym4gznfo6','2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_6gmdlobxohlkm", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_q5lfq2skdwnfr", "list": "To do", "kind": "ready", "done": false}','["c_yxzvym4gznfo6:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hkwiu7wektmzq", "card": "c_yxzvym4gznfo6"}}','run_fewtozpaao4l7',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(182,'b_hkwiu7wektmzq',26,'c_ygvgr34ebyrrf','2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_6gmdlobxohlkm", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_q5lfq2skdwnfr", "list": "To do", "kind": "ready", "done": false}','["c_ygvgr34ebyrrf:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hkwiu7wektmzq", "card": "c_ygvgr34ebyrrf"}}','run_fewtozpaao4l7',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(183,'b_hkwiu7wektmzq',27,'c_q3etojtv4womc','2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_6gmdlobxohlkm", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_q5lfq2skdwnfr", "list": "To do", "kind": "ready", "done": false}','["c_q3etojtv4womc:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hkwiu7wektmzq", "card": "c_q3etojtv4womc"}}','run_fewtozpaao4l7',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(184,'b_hkwiu7wektmzq',28,'c_t3ce5xnifi3yr','2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_6gmdlobxohlkm", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_q5lfq2skdwnfr", "list": "To do", "kind": "ready", "done": false}','["c_t3ce5xnifi3yr:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hkwiu7wektmzq", "card": "c_t3ce5xnifi3yr"}}','run_fewtozpaao4l7',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(185,'b_hkwiu7wektmzq',29,'c_pymkfi2gx52d6','2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_6gmdlobxohlkm", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_q5lfq2skdwnfr", "list": "To do", "kind": "ready", "done": false}','["c_pymkfi2gx52d6:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hkwiu7wektmzq", "card": "c_pymkfi2gx52d6"}}','run_fewtozpaao4l7',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(186,'b_hkwiu7wektmzq',30,'c_yuusypjncuns7','2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_6gmdlobxohlkm", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_q5lfq2skdwnfr", "list": "To do", "kind": "ready", "done": false}','["c_yuusypjncuns7:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hkwiu7wektmzq", "card": "c_yuusypjncuns7"}}','run_fewtozpaao4l7',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(187,'b_hkwiu7wektmzq',31,'c_u6mys7a6se6wi','2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_6gmdlobxohlkm", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_q5lfq2skdwnfr", "list": "To do", "kind": "ready", "done": false}','["c_u6mys7a6se6wi:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hkwiu7wektmzq", "card": "c_u6mys7a6se6wi"}}','run_fewtozpaao4l7',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(188,'b_hhnw3ldeuu6zb',155,'c_qv56olkmx6t2s','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "due_date": "2027-03-01", "list_id": "l_25nycnu3ky4qy", "assignees": ["bo@otter.test"], "labels": [], "list": "Triage", "kind": "triage", "done": false}','["c_qv56olkmx6t2s:archived"]','{"operation": "archive_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_qv56olkmx6t2s"}}','run_c6eq7s4qe7nnb',NULL,0,155,NULL,0);
INSERT INTO "activity" VALUES(189,'b_hhnw3ldeuu6zb',156,'c_qv56olkmx6t2s','2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_knxysn72wqvjr", "mentioned": ["ann@otter.test"], "commenters": []}','["c_qv56olkmx6t2s:comment.r_knxysn72wqvjr"]','{"operation": "delete_comment", "arguments": {"board": "b_hhnw3ldeuu6zb", "comment": "r_knxysn72wqvjr"}}','run_2r3dtowldrlyq',NULL,0,156,NULL,0);
INSERT INTO "activity" VALUES(190,'b_hhnw3ldeuu6zb',157,'c_qv56olkmx6t2s','2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'comments.edit_comment','edited a comment','{}','{"comment_id": "r_knxysn72wqvjr", "mentioned": []}','["c_qv56olkmx6t2s:comment.r_knxysn72wqvjr"]','{"operation": "restore_comment", "arguments": {"board": "b_hhnw3ldeuu6zb", "version": "r_5u6yttyedawp4"}}','run_qhidsdzkiwu7g',NULL,0,157,NULL,0);
INSERT INTO "activity" VALUES(191,'b_hhnw3ldeuu6zb',158,'c_qv56olkmx6t2s','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "bytes.bin"','{}','{"attachment_id": "r_xyoscbrwnljgt"}','["c_qv56olkmx6t2s:attachment.r_xyoscbrwnljgt"]','{"operation": "remove_attachment", "arguments": {"board": "b_hhnw3ldeuu6zb", "attachment": "r_xyoscbrwnljgt"}}','run_6bleldz2mvxls',NULL,0,158,NULL,0);
INSERT INTO "activity" VALUES(192,'b_hhnw3ldeuu6zb',159,'c_qv56olkmx6t2s','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'attachments.attach_link','attached "example.com/plan"','{}','{"attachment_id": "r_xwjoxb3bwaoqi"}','["c_qv56olkmx6t2s:attachment.r_xwjoxb3bwaoqi"]','{"operation": "remove_attachment", "arguments": {"board": "b_hhnw3ldeuu6zb", "attachment": "r_xwjoxb3bwaoqi"}}','run_f4fh3io4vncg2',NULL,0,159,NULL,0);
INSERT INTO "activity" VALUES(193,'b_hhnw3ldeuu6zb',160,'c_qv56olkmx6t2s','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "old.txt"','{}','{"attachment_id": "r_lfiniscr4fhtg"}','["c_qv56olkmx6t2s:attachment.r_lfiniscr4fhtg"]','{"operation": "remove_attachment", "arguments": {"board": "b_hhnw3ldeuu6zb", "attachment": "r_lfiniscr4fhtg"}}','run_zlrtg46izfnn6',NULL,0,160,NULL,0);
INSERT INTO "activity" VALUES(194,'b_hhnw3ldeuu6zb',161,'c_qv56olkmx6t2s','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'attachments.remove_attachment','removed the attachment "old.txt"','{"attachment_id": "r_lfiniscr4fhtg"}','{}','["c_qv56olkmx6t2s:attachment.r_lfiniscr4fhtg"]','{"operation": "restore_attachment", "arguments": {"board": "b_hhnw3ldeuu6zb", "attachment": "r_lfiniscr4fhtg"}}','run_esric4jfm6ncn',NULL,0,161,NULL,0);
INSERT INTO "activity" VALUES(195,'b_hhnw3ldeuu6zb',162,'c_qv56olkmx6t2s','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'checklists.save_checklist','added "Draft" and "Send" to the checklist','{"items": []}','{"items": [{"id": "r_uzqu6iest2lvt", "text": "Draft", "done": false}, {"id": "r_4jr2ghfjigxun", "text": "Send", "done": false}]}','["c_qv56olkmx6t2s:checklist.r_uzqu6iest2lvt", "c_qv56olkmx6t2s:checklist.r_4jr2ghfjigxun"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_qv56olkmx6t2s", "items": [], "remove": ["r_uzqu6iest2lvt", "r_4jr2ghfjigxun"]}, "parts": {"c_qv56olkmx6t2s:checklist.r_uzqu6iest2lvt": {"operation": "restore_checklist_items", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_qv56olkmx6t2s", "items": [], "remove": ["r_uzqu6iest2lvt"]}}, "c_qv56olkmx6t2s:checklist.r_4jr2ghfjigxun": {"operation": "restore_checklist_items", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_qv56olkmx6t2s", "items": [], "remove": ["r_4jr2ghfjigxun"]}}}}','run_6xnc73eyfthon',NULL,0,162,NULL,0);
INSERT INTO "activity" VALUES(196,'b_hhnw3ldeuu6zb',163,'c_qv56olkmx6t2s','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.ticked','ticked the card off','{"done": false, "completed_at": null}','{"done": true, "completed_at": "2027-03-12T09:00:00Z"}','["c_qv56olkmx6t2s:done"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_qv56olkmx6t2s", "done": false}}','run_modtxeun6ejov',NULL,0,163,NULL,0);
INSERT INTO "activity" VALUES(197,'b_hhnw3ldeuu6zb',164,'c_jqwqxy5fwbiyp','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test','k_346zqqwcffxtf','Robot',1,'claims.claimed','claimed the card','{}','{}','["c_jqwqxy5fwbiyp:claims"]','{"operation": "release_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_jqwqxy5fwbiyp", "unassign": false}}','calls_5rd7xmnorypyu',NULL,0,164,NULL,0);
INSERT INTO "activity" VALUES(198,'b_hhnw3ldeuu6zb',165,'c_2yxzh7uws56yo','2027-03-12 09:00:00.000000','plugin_rules','Greet',NULL,'Rules',1,'comments.add_comment','commented','{}','{"comment_id": "r_5bi3efujbr2yw", "mentioned": [], "commenters": []}','["c_2yxzh7uws56yo:comment.r_5bi3efujbr2yw"]','{"operation": "delete_comment", "arguments": {"board": "b_hhnw3ldeuu6zb", "comment": "r_5bi3efujbr2yw"}}','run_26lk3irv3gvv4',NULL,0,165,NULL,1);
INSERT INTO "activity" VALUES(199,'b_i57cba3is265c',1,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'board.created','made the board','{}','{"title": "Sample: website launch"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(200,'b_i57cba3is265c',2,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added designer@sample.invalid as member','{}','{"email": "designer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(201,'b_i57cba3is265c',3,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added engineer@sample.invalid as member','{}','{"email": "engineer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(202,'b_i57cba3is265c',4,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added writer@sample.invalid as member','{}','{"email": "writer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(203,'b_i57cba3is265c',5,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'list.renamed','renamed the list Ready to To do','{"list_id": "l_alaclj7mgrek2", "name": "Ready"}','{"list_id": "l_alaclj7mgrek2", "name": "To do"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(204,'b_i57cba3is265c',6,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label design','{}','{"name": "design"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(205,'b_i57cba3is265c',7,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label content','{}','{"name": "content"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(206,'b_i57cba3is265c',8,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label engineering','{}','{"name": "engineering"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(207,'b_i57cba3is265c',9,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label bug','{}','{"name": "bug"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(208,'b_i57cba3is265c',10,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label launch','{}','{"name": "launch"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(209,'b_i57cba3is265c',11,'c_dijqcg2vs5lk3','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Start here: a tour in one minute", "description": "This board and its three sample people are here to be played with.\n\n- **Drag** a card to another list, or type a new one under a list.\n- Press `/` and type `label:` to **filter**, or press **Overdue**.\n- Press `Ctrl+K` (`\u2318K`) for **every command**, and `?` for the keys.\n- Filter by `priority:>=high OR label:bug`, and save that under **Display**.\n- Open **Table**, sort it by a heading, and change a cell.\n- Under **Views**, drag a card in **Lanes**, stretch a bar in the **Timeline**, and plan the next of the **Cycles**.\n- Open #17 in **Triage**, and **merge** it into #8, which it repeats. #18 is split into **sub-cards**.\n- Open **Assistants**: one made the latest changes, and you can **undo** them all at once.\n- Open the board in a second window, and watch a change arrive.\n\nWhen you have seen enough, delete the board in **Settings**.\n", "due_date": "2027-03-12", "list_id": "l_alaclj7mgrek2", "assignees": ["ann@otter.test"], "labels": [], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(210,'b_i57cba3is265c',12,'c_djrfxjxyy2hem','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Put the new site live", "description": "Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.", "due_date": "2027-03-21", "list_id": "l_alaclj7mgrek2", "assignees": ["ann@otter.test", "engineer@sample.invalid"], "labels": ["launch"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(211,'b_i57cba3is265c',13,'c_dnhrcxxssbbel','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Write the launch announcement", "description": "One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.", "due_date": "2027-03-17", "list_id": "l_alaclj7mgrek2", "assignees": ["writer@sample.invalid"], "labels": ["content", "launch"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(212,'b_i57cba3is265c',14,'c_f2yxny52maka7','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Redirect the old addresses", "description": "", "due_date": "2027-03-18", "list_id": "l_alaclj7mgrek2", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(213,'b_i57cba3is265c',15,'c_gu5syxq2euwtg','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Compress the images on the home page", "description": "", "due_date": null, "list_id": "l_alaclj7mgrek2", "assignees": [], "labels": [], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(214,'b_i57cba3is265c',16,'c_ni4smhhrodq3f','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Footer links are cut off on small phones", "description": "", "due_date": null, "list_id": "l_alaclj7mgrek2", "assignees": [], "labels": [], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(215,'b_i57cba3is265c',17,'c_izdswuuimq3wn','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Design the pricing page", "description": "Three plans side by side, and one under another on a phone.\n\n| Plan | For |\n|---|---|\n| Free | One person |\n| Team | Up to 20 |\n| Company | Everyone else |", "due_date": "2027-03-13", "list_id": "l_alaclj7mgrek2", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(216,'b_i57cba3is265c',18,'c_k6hlowezsegbv','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sign-up form rejects addresses with a plus", "description": "1. Open the sign-up form.\n2. Enter `name+news@example.com`.\n3. It says that the address is not valid.", "due_date": "2027-03-11", "list_id": "l_alaclj7mgrek2", "assignees": ["engineer@sample.invalid"], "labels": ["bug", "engineering"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(217,'b_i57cba3is265c',19,'c_ktrnqkh7iydow','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Collect three quotes from customers", "description": "", "due_date": "2027-03-15", "list_id": "l_alaclj7mgrek2", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(218,'b_i57cba3is265c',20,'c_orqluwpovvcgj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Approve the privacy notice", "description": "", "due_date": "2027-03-10", "list_id": "l_alaclj7mgrek2", "assignees": ["ann@otter.test"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(219,'b_i57cba3is265c',21,'c_phqry6reuer3p','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Check the menu with a keyboard alone", "description": "", "due_date": "2027-03-14", "list_id": "l_alaclj7mgrek2", "assignees": ["designer@sample.invalid", "ann@otter.test"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(220,'b_i57cba3is265c',22,'c_qlizzwtf5lw6i','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Agree on the site map", "description": "", "due_date": "2027-03-03", "list_id": "l_alaclj7mgrek2", "assignees": ["ann@otter.test"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(221,'b_i57cba3is265c',23,'c_rmcb4b6h2vkv6','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Set up a staging server", "description": "", "due_date": "2027-03-06", "list_id": "l_alaclj7mgrek2", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(222,'b_i57cba3is265c',24,'c_tqe4hbe3fuaxl','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Choose colours and type", "description": "", "due_date": "2027-03-08", "list_id": "l_alaclj7mgrek2", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(223,'b_i57cba3is265c',25,'c_hsoluqagt3dqa','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Film a video for the home page", "description": "Not for this launch.", "due_date": null, "list_id": "l_alaclj7mgrek2", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(224,'b_i57cba3is265c',26,'c_2267ll6sjdw7i','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "The home page takes six seconds on a train", "description": "", "due_date": null, "list_id": "l_4kulnaj6t4uns", "assignees": [], "labels": ["bug"], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(225,'b_i57cba3is265c',27,'c_2kz22ufaymiya','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Cannot register with a + in my email", "description": "From a customer. The same as #8?", "due_date": null, "list_id": "l_4kulnaj6t4uns", "assignees": [], "labels": ["bug"], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(226,'b_i57cba3is265c',28,'c_mjroynj2rg7lb','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Finish the public pages", "description": "", "due_date": "2027-03-19", "list_id": "l_alaclj7mgrek2", "assignees": ["designer@sample.invalid"], "labels": ["launch"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(227,'b_i57cba3is265c',29,'c_b5gecds3elczd','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Backlog','{}','{"title": "Translate the site into German", "description": "", "due_date": null, "list_id": "l_4laqbhs3j5kso", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "Backlog", "kind": "backlog", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(228,'b_i57cba3is265c',30,'c_c6q3nljptja2y','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Backlog','{}','{"title": "Give the blog a feed", "description": "", "due_date": null, "list_id": "l_4laqbhs3j5kso", "assignees": [], "labels": ["engineering"], "list": "Backlog", "kind": "backlog", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(229,'b_i57cba3is265c',31,'c_xuuefedars7li','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Add a chat bubble to every page", "description": "Nobody would answer it.", "due_date": null, "list_id": "l_alaclj7mgrek2", "assignees": ["engineer@sample.invalid"], "labels": [], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(230,'b_i57cba3is265c',32,'c_izdswuuimq3wn','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_alaclj7mgrek2", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_crr37ysabxt3j", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(231,'b_i57cba3is265c',33,'c_k6hlowezsegbv','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_alaclj7mgrek2", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_crr37ysabxt3j", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(232,'b_i57cba3is265c',34,'c_ktrnqkh7iydow','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_alaclj7mgrek2", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_crr37ysabxt3j", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(233,'b_i57cba3is265c',35,'c_orqluwpovvcgj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_alaclj7mgrek2", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_j3lzukekt5rzd", "list": "Review", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(234,'b_i57cba3is265c',36,'c_phqry6reuer3p','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_alaclj7mgrek2", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_j3lzukekt5rzd", "list": "Review", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(235,'b_i57cba3is265c',37,'c_qlizzwtf5lw6i','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_alaclj7mgrek2", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_rmvgak45jpkhe", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(236,'b_i57cba3is265c',38,'c_rmcb4b6h2vkv6','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_alaclj7mgrek2", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_rmvgak45jpkhe", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(237,'b_i57cba3is265c',39,'c_tqe4hbe3fuaxl','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_alaclj7mgrek2", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_rmvgak45jpkhe", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(238,'b_i57cba3is265c',40,'c_mjroynj2rg7lb','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_alaclj7mgrek2", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_crr37ysabxt3j", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(239,'b_i57cba3is265c',41,'c_xuuefedars7li','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Cancelled','{"list_id": "l_alaclj7mgrek2", "list": "To do", "kind": "ready", "done": false}','{"list_id": "l_zr7qqipiog4u6", "list": "Cancelled", "kind": "cancelled", "done": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(240,'b_i57cba3is265c',42,'c_hsoluqagt3dqa','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.archived','archived the card','{"list_id": "l_alaclj7mgrek2", "list": "To do", "kind": "ready", "done": false, "archived": false}','{"list_id": "l_alaclj7mgrek2", "list": "To do", "kind": "ready", "done": false, "archived": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(241,'b_i57cba3is265c',43,'c_k6hlowezsegbv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'notifications.watch_card','started watching the card','{}','{"watching": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(242,'b_i57cba3is265c',44,'c_2kz22ufaymiya','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'links.link_cards','marked the card as a duplicate of #8','{}','{"other_id": "c_k6hlowezsegbv", "kind": "duplicate_of"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(243,'b_i57cba3is265c',45,'c_2267ll6sjdw7i','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'links.link_cards','linked the card to #5','{}','{"other_id": "c_gu5syxq2euwtg", "kind": "related"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(244,'b_i57cba3is265c',46,'c_djrfxjxyy2hem','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 3 items to the checklist','{"items": []}','{"items": [{"id": "r_7idlzvgcq2sg4", "text": "Back up the old site", "done": true}, {"id": "r_drvulifpmkrzx", "text": "Point the domain at the new server", "done": false}, {"id": "r_7axuroqzm6psz", "text": "Try a sign-up", "done": false}]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(245,'b_i57cba3is265c',47,'c_izdswuuimq3wn','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 4 items to the checklist','{"items": []}','{"items": [{"id": "r_hgm27tn5proyc", "text": "Sketch the three plans", "done": true}, {"id": "r_gwo4ywtxzyt5x", "text": "Wide layout", "done": true}, {"id": "r_ipnpqg3z6u4ek", "text": "Phone layout", "done": false}, {"id": "r_ii3h3b4xtivyd", "text": "Dark theme", "done": false}]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(246,'b_i57cba3is265c',48,'c_rmcb4b6h2vkv6','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added "Order the server" and "Deploy on each push" to the checklist','{"items": []}','{"items": [{"id": "r_y4lnieowmritv", "text": "Order the server", "done": true}, {"id": "r_r44dvrd3bmco2", "text": "Deploy on each push", "done": true}]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(247,'b_i57cba3is265c',49,'c_izdswuuimq3wn','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'attachments.attach_file','attached "prices.csv"','{}','{"attachment_id": "r_5wpgdzwc4p7ta"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(248,'b_i57cba3is265c',50,'c_dnhrcxxssbbel','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_izdswuuimq3wn"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(249,'b_i57cba3is265c',51,'c_djrfxjxyy2hem','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #8','{}','{"blocker_id": "c_k6hlowezsegbv"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(250,'b_i57cba3is265c',52,'c_djrfxjxyy2hem','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #10','{}','{"blocker_id": "c_orqluwpovvcgj"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(251,'b_i57cba3is265c',53,'c_djrfxjxyy2hem','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #4','{}','{"blocker_id": "c_f2yxny52maka7"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(252,'b_i57cba3is265c',54,'c_f2yxny52maka7','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_izdswuuimq3wn"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(253,'b_i57cba3is265c',55,'c_phqry6reuer3p','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #9','{}','{"blocker_id": "c_ktrnqkh7iydow"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(254,'b_i57cba3is265c',56,'c_b5gecds3elczd','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker_reason','marked the card as blocked: "waiting for the agency''s quote"','{}','{"reason": "waiting for the agency''s quote"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(255,'b_i57cba3is265c',57,'c_izdswuuimq3wn','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_tfpzruhvgsiu5", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(256,'b_i57cba3is265c',58,'c_izdswuuimq3wn','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_dqmzadnpphcvc", "mentioned": [], "commenters": ["writer@sample.invalid"]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(257,'b_i57cba3is265c',59,'c_k6hlowezsegbv','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_5pkgxnqxkultw", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(258,'b_i57cba3is265c',60,'c_orqluwpovvcgj','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_xjvqd4xenqlon", "mentioned": ["ann@otter.test"], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(259,'b_i57cba3is265c',61,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'fields.add_field','added the field "Page"','{}','{"id": "r_uy7strnpshzap", "name": "Page", "kind": "choice"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(260,'b_i57cba3is265c',62,'c_djrfxjxyy2hem','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(261,'b_i57cba3is265c',63,'c_djrfxjxyy2hem','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(262,'b_i57cba3is265c',64,'c_djrfxjxyy2hem','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-20','{"start_date": null}','{"start_date": "2027-03-20"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(263,'b_i57cba3is265c',65,'c_dnhrcxxssbbel','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(264,'b_i57cba3is265c',66,'c_dnhrcxxssbbel','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(265,'b_i57cba3is265c',67,'c_dnhrcxxssbbel','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-14','{"start_date": null}','{"start_date": "2027-03-14"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(266,'b_i57cba3is265c',68,'c_f2yxny52maka7','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(267,'b_i57cba3is265c',69,'c_f2yxny52maka7','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(268,'b_i57cba3is265c',70,'c_f2yxny52maka7','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-14','{"start_date": null}','{"start_date": "2027-03-14"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(269,'b_i57cba3is265c',71,'c_izdswuuimq3wn','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(270,'b_i57cba3is265c',72,'c_izdswuuimq3wn','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 5','{"estimate": null}','{"estimate": 5}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(271,'b_i57cba3is265c',73,'c_izdswuuimq3wn','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-07','{"start_date": null}','{"start_date": "2027-03-07"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(272,'b_i57cba3is265c',74,'c_k6hlowezsegbv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to urgent','{"priority": null}','{"priority": "urgent"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(273,'b_i57cba3is265c',75,'c_k6hlowezsegbv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(274,'b_i57cba3is265c',76,'c_k6hlowezsegbv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-09','{"start_date": null}','{"start_date": "2027-03-09"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(275,'b_i57cba3is265c',77,'c_ktrnqkh7iydow','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(276,'b_i57cba3is265c',78,'c_ktrnqkh7iydow','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(277,'b_i57cba3is265c',79,'c_ktrnqkh7iydow','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-11','{"start_date": null}','{"start_date": "2027-03-11"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(278,'b_i57cba3is265c',80,'c_orqluwpovvcgj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(279,'b_i57cba3is265c',81,'c_orqluwpovvcgj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 1','{"estimate": null}','{"estimate": 1}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(280,'b_i57cba3is265c',82,'c_orqluwpovvcgj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-07','{"start_date": null}','{"start_date": "2027-03-07"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(281,'b_i57cba3is265c',83,'c_phqry6reuer3p','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(282,'b_i57cba3is265c',84,'c_phqry6reuer3p','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-12','{"start_date": null}','{"start_date": "2027-03-12"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(283,'b_i57cba3is265c',85,'c_qlizzwtf5lw6i','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(284,'b_i57cba3is265c',86,'c_qlizzwtf5lw6i','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-02-27','{"start_date": null}','{"start_date": "2027-02-27"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(285,'b_i57cba3is265c',87,'c_rmcb4b6h2vkv6','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 5','{"estimate": null}','{"estimate": 5}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(286,'b_i57cba3is265c',88,'c_rmcb4b6h2vkv6','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-01','{"start_date": null}','{"start_date": "2027-03-01"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(287,'b_i57cba3is265c',89,'c_tqe4hbe3fuaxl','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(288,'b_i57cba3is265c',90,'c_tqe4hbe3fuaxl','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-03','{"start_date": null}','{"start_date": "2027-03-03"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(289,'b_i57cba3is265c',91,'c_gu5syxq2euwtg','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(290,'b_i57cba3is265c',92,'c_gu5syxq2euwtg','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 1','{"estimate": null}','{"estimate": 1}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(291,'b_i57cba3is265c',93,'c_b5gecds3elczd','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(292,'b_i57cba3is265c',94,'c_b5gecds3elczd','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 8','{"estimate": null}','{"estimate": 8}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(293,'b_i57cba3is265c',95,'c_c6q3nljptja2y','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(294,'b_i57cba3is265c',96,'c_c6q3nljptja2y','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(295,'b_i57cba3is265c',97,'c_izdswuuimq3wn','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Pricing','{"fields": {"Page": null}}','{"fields": {"Page": "Pricing"}}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(296,'b_i57cba3is265c',98,'c_k6hlowezsegbv','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Sign-up','{"fields": {"Page": null}}','{"fields": {"Page": "Sign-up"}}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(297,'b_i57cba3is265c',99,'c_2kz22ufaymiya','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Sign-up','{"fields": {"Page": null}}','{"fields": {"Page": "Sign-up"}}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(298,'b_i57cba3is265c',100,'c_gu5syxq2euwtg','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Home','{"fields": {"Page": null}}','{"fields": {"Page": "Home"}}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(299,'b_i57cba3is265c',101,'c_ktrnqkh7iydow','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Home','{"fields": {"Page": null}}','{"fields": {"Page": "Home"}}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(300,'b_i57cba3is265c',102,'c_qlizzwtf5lw6i','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_mjroynj2rg7lb"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(301,'b_i57cba3is265c',103,'c_izdswuuimq3wn','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_mjroynj2rg7lb"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(302,'b_i57cba3is265c',104,'c_ktrnqkh7iydow','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_mjroynj2rg7lb"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(303,'b_i57cba3is265c',105,'c_xuuefedars7li','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_mjroynj2rg7lb"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(304,'b_i57cba3is265c',106,NULL,'2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'views.save_view','saved the view Who has what','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(305,'b_i57cba3is265c',107,NULL,'2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'views.save_view','saved the view By label','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(306,'b_i57cba3is265c',108,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'views.save_view','saved a view of their own','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(307,'b_i57cba3is265c',109,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 1, 2027-02-23 to 2027-03-08','{}','{"cycle_id": "r_p6cfaqdn2dbhv", "cycle": "Cycle 1"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(308,'b_i57cba3is265c',110,'c_qlizzwtf5lw6i','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_p6cfaqdn2dbhv"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(309,'b_i57cba3is265c',111,'c_rmcb4b6h2vkv6','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_p6cfaqdn2dbhv"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(310,'b_i57cba3is265c',112,'c_tqe4hbe3fuaxl','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_p6cfaqdn2dbhv"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(311,'b_i57cba3is265c',113,'c_izdswuuimq3wn','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_p6cfaqdn2dbhv"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(312,'b_i57cba3is265c',114,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 2, 2027-03-09 to 2027-03-22','{}','{"cycle_id": "r_pz2z2iloliyhu", "cycle": "Cycle 2"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(313,'b_i57cba3is265c',115,'c_izdswuuimq3wn','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','changed cycle from Cycle 1 to Cycle 2','{"cycle": "Cycle 1", "cycle_id": "r_p6cfaqdn2dbhv"}','{"cycle": "Cycle 2", "cycle_id": "r_pz2z2iloliyhu"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(314,'b_i57cba3is265c',116,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'cycles.close_cycle','closed the cycle Cycle 1: 3 of 4 finished, 1 carried over to Cycle 2','{}','{"finished": 3, "cycle_id": "r_p6cfaqdn2dbhv", "cycle": "Cycle 1"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(315,'b_i57cba3is265c',117,'c_k6hlowezsegbv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_pz2z2iloliyhu"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(316,'b_i57cba3is265c',118,'c_orqluwpovvcgj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_pz2z2iloliyhu"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(317,'b_i57cba3is265c',119,'c_phqry6reuer3p','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_pz2z2iloliyhu"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(318,'b_i57cba3is265c',120,'c_ktrnqkh7iydow','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_pz2z2iloliyhu"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(319,'b_i57cba3is265c',121,'c_dnhrcxxssbbel','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_pz2z2iloliyhu"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(320,'b_i57cba3is265c',122,'c_f2yxny52maka7','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_pz2z2iloliyhu"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(321,'b_i57cba3is265c',123,'c_djrfxjxyy2hem','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_pz2z2iloliyhu"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(322,'b_i57cba3is265c',124,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'cycles.set_capacity','set the capacity of designer@sample.invalid in Cycle 2 to 5','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(323,'b_i57cba3is265c',125,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 3, 2027-03-23 to 2027-04-05','{}','{"cycle_id": "r_jwwzob3vm5lrb", "cycle": "Cycle 3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(324,'b_i57cba3is265c',126,'c_ni4smhhrodq3f','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','assigned designer@sample.invalid','{"assignees": []}','{"assignees": ["designer@sample.invalid"]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(325,'b_i57cba3is265c',127,'c_ni4smhhrodq3f','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','added label bug','{"labels": []}','{"labels": ["bug"]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(326,'b_i57cba3is265c',128,'c_ni4smhhrodq3f','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.moved','moved from To do to Doing','{"list_id": "l_alaclj7mgrek2", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_crr37ysabxt3j", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(327,'b_i57cba3is265c',129,'c_gu5syxq2euwtg','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','set due date to 2027-03-16','{"due_date": null}','{"due_date": "2027-03-16"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(328,'b_i57cba3is265c',130,'c_gu5syxq2euwtg','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','added label engineering','{"labels": []}','{"labels": ["engineering"]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(329,'b_i57cba3is265c',131,'c_36wc3fqkajhds','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.added','added the card to Triage','{}','{"title": "Look for broken links a week after launch", "description": "", "due_date": "2027-03-28", "list_id": "l_4kulnaj6t4uns", "assignees": [], "labels": ["launch"], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(330,'b_i57cba3is265c',132,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'plugin.switched','switched Webhooks on','{}','{"name": "webhooks", "enabled": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(331,'b_i57cba3is265c',133,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'plugin.switched','switched WIP limits on','{}','{"name": "wip_limits", "enabled": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(332,'b_i57cba3is265c',134,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added bo@otter.test as member','{}','{"email": "bo@otter.test", "role": "member"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(333,'b_i57cba3is265c',135,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'invitation.made','made an invitation link with the role viewer','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(334,'b_i57cba3is265c',136,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'webhooks.added','added a webhook to 127.0.0.1','{}','{"webhook_id": "r_jpe3tfut5iuer"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(335,'b_i57cba3is265c',137,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'wip_limits.changed','set the limit of Doing to 20','{"list_id": "l_crr37ysabxt3j", "limit": null}','{"list_id": "l_crr37ysabxt3j", "limit": 20}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(336,'b_i57cba3is265c',138,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'rules.add_rule','added the rule “Greet”','{}','{"rule_id": "r_6sgv7wodf4f4m", "name": "Greet"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(337,'b_i57cba3is265c',139,'c_7sh3hiv7yl5ox','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Water the plants", "description": "", "due_date": "2027-03-15", "list_id": "l_4kulnaj6t4uns", "assignees": [], "labels": ["chore"], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(338,'b_i57cba3is265c',140,'c_7sh3hiv7yl5ox','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'recurring.set_repeat','made the card repeat weekly','{}','{"rule": "weekly", "from_done": false, "list_name": "Triage", "day_of_month": null}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(339,'b_i57cba3is265c',141,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'templates.save_template','saved #23 as the template “Chore”','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(340,'b_i57cba3is265c',142,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'calendar.add_calendar_feed','made a calendar feed of the board','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(341,'b_i57cba3is265c',143,'c_7sh3hiv7yl5ox','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "teal.png"','{}','{"attachment_id": "r_4vm5rmey4dyv3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(342,'b_i57cba3is265c',144,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'git.add_git_hook','connected GitHub','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(343,'b_i57cba3is265c',145,'c_7sh3hiv7yl5ox','2027-03-12 09:00:00.000000','','Git',NULL,NULL,1,'git.opened','linked pull request acme/site#7, which is open','{}','{"kind": "pull_request", "name": "acme/site#7", "state": "open", "url": "https://git.test/acme/site/pull/7"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(344,'b_i57cba3is265c',146,'c_7sh3hiv7yl5ox','2027-03-12 09:00:00.000000','','Git',NULL,NULL,1,'git.checks_passed','saw that the checks of acme/site#7 passed','{}','{"url": "https://git.test/acme/site/pull/7"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(345,'b_i57cba3is265c',147,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added the agent Robin','{}','{"email": "robin@4z7i64dj.agent.invalid", "role": "member"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(346,'b_i57cba3is265c',148,'c_7sh3hiv7yl5ox','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','assigned robin@4z7i64dj.agent.invalid','{"assignees": []}','{"assignees": ["robin@4z7i64dj.agent.invalid"]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(347,'b_i57cba3is265c',149,'c_7sh3hiv7yl5ox','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'agents.assigned','gave the card to Robin','{}','{"agent": "Robin", "email": "robin@4z7i64dj.agent.invalid"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(348,'b_i57cba3is265c',150,'c_7sh3hiv7yl5ox','2027-03-12 09:00:00.000000','','robin@4z7i64dj.agent.invalid',NULL,NULL,1,'agents.progress','reported: Found the watering can.','{}','{"id": "r_o5ahg6j2r2asf", "text": "Found the watering can."}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(349,'b_i57cba3is265c',151,'c_7sh3hiv7yl5ox','2027-03-12 09:00:00.000000','','robin@4z7i64dj.agent.invalid',NULL,NULL,1,'agents.asked','asked Ann: The cactus too?','{}','{"id": "r_bp5nevkxyrmbx", "from": "Robin", "to": "ann@otter.test", "question": "The cactus too?", "options": ["Yes", "No"], "asker_id": "p_pe2oplzxw2g2l", "waiting": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(350,'b_i57cba3is265c',152,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Belongs elsewhere", "description": "", "due_date": null, "list_id": "l_4kulnaj6t4uns", "assignees": [], "labels": [], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(351,'b_i57cba3is265c',153,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_5xlj5jzyb6qq5", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(352,'b_i57cba3is265c',154,NULL,'2027-03-12 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'card.left','moved #24 "Belongs elsewhere" to another board','{"list_id": "l_4kulnaj6t4uns", "list": "Triage", "kind": "triage", "done": false}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(353,'b_i57cba3is265c',155,'c_atj5efyiufgjs','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "due_date": "2027-03-01", "list_id": "l_4kulnaj6t4uns", "assignees": ["bo@otter.test"], "labels": [], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(354,'b_i57cba3is265c',156,'c_atj5efyiufgjs','2027-03-12 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_njkn5zxcdx7o7", "mentioned": ["ann@otter.test"], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(355,'b_i57cba3is265c',157,'c_atj5efyiufgjs','2027-03-12 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'comments.edit_comment','edited a comment','{}','{"comment_id": "r_njkn5zxcdx7o7", "mentioned": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(356,'b_i57cba3is265c',158,'c_atj5efyiufgjs','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "bytes.bin"','{}','{"attachment_id": "r_ryyxo6ghr3rex"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(357,'b_i57cba3is265c',159,'c_atj5efyiufgjs','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_link','attached "example.com/plan"','{}','{"attachment_id": "r_p2jym4mxsr6s2"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(358,'b_i57cba3is265c',160,'c_atj5efyiufgjs','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "old.txt"','{}','{"attachment_id": "r_2nk3eqshamctz"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(359,'b_i57cba3is265c',161,'c_atj5efyiufgjs','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.remove_attachment','removed the attachment "old.txt"','{"attachment_id": "r_2nk3eqshamctz"}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(360,'b_i57cba3is265c',162,'c_atj5efyiufgjs','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'checklists.save_checklist','added "Draft" and "Send" to the checklist','{"items": []}','{"items": [{"id": "r_3zrp7hobkylyo", "text": "Draft", "done": false}, {"id": "r_3xfdc5upfbttl", "text": "Send", "done": false}]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(361,'b_i57cba3is265c',163,'c_atj5efyiufgjs','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.ticked','ticked the card off','{"done": false, "completed_at": null}','{"done": true, "completed_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(362,'b_i57cba3is265c',164,'c_dijqcg2vs5lk3','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Robot',1,'claims.claimed','claimed the card','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(363,'b_i57cba3is265c',165,'c_7sh3hiv7yl5ox','2027-03-12 09:00:00.000000','','Greet',NULL,'Rules',1,'comments.add_comment','commented','{}','{"comment_id": "r_ckkm6453krmoi", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(364,'b_i57cba3is265c',166,NULL,'2027-03-12 09:00:00.000000','p_rx3tl3tnkmmaw','bo@otter.test',NULL,NULL,0,'board.imported','imported the board (Otter Boards export)','{}','{}','[]',NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "activity" VALUES(365,'b_hhnw3ldeuu6zb',166,'c_qv56olkmx6t2s','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'card.ticked','reopened the card','{"done": true, "completed_at": "2027-03-12T09:00:00Z"}','{"done": false, "completed_at": null}','["c_qv56olkmx6t2s:done"]','{"operation": "edit_card", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_qv56olkmx6t2s", "done": true}}','run_tkmchsy6wwddw',NULL,0,166,NULL,0);
INSERT INTO "activity" VALUES(366,'b_hhnw3ldeuu6zb',167,'c_qv56olkmx6t2s','2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #1','{}','{"blocker_id": "c_jqwqxy5fwbiyp"}','["c_qv56olkmx6t2s:blocker.c_jqwqxy5fwbiyp"]','{"operation": "remove_blocker", "arguments": {"board": "b_hhnw3ldeuu6zb", "card": "c_qv56olkmx6t2s", "blocked_by": "c_jqwqxy5fwbiyp"}}','run_mqxskqbk2mqkj',NULL,0,167,NULL,0);
INSERT INTO "activity" VALUES(367,'b_hhnw3ldeuu6zb',168,NULL,'2027-03-12 09:00:00.000000','p_l7s2uttntb4of','ann@otter.test',NULL,NULL,0,'board.edited','set assistants to ask before each change','{"assistants": "write"}','{"assistants": "ask"}','["b_hhnw3ldeuu6zb:assistants"]','{"operation": "set_assistants", "arguments": {"board": "b_hhnw3ldeuu6zb", "rule": "write"}}','run_djykzd47pbcz4',NULL,0,168,NULL,0);
CREATE TABLE agents_agent (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	CONSTRAINT pk_agents_agent PRIMARY KEY (id), 
	CONSTRAINT fk_agents_agent_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_agents_agent_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "agents_agent" VALUES('r_657dvimrocrcd','b_hhnw3ldeuu6zb','p_4z7i64djwzuci');
CREATE TABLE agents_message (
	id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	connection_id TEXT, 
	author TEXT NOT NULL, 
	text TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	withdrawn BOOLEAN NOT NULL, 
	asked TEXT, 
	options JSON NOT NULL, 
	answer TEXT, 
	closed BOOLEAN NOT NULL, 
	held_back JSON, 
	CONSTRAINT pk_agents_message PRIMARY KEY (id), 
	CONSTRAINT fk_agents_message_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_agents_message_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "agents_message" VALUES('r_nv3plz4iboti7','c_2yxzh7uws56yo','p_4z7i64djwzuci',NULL,'Robin','Found the watering can.','2027-03-12 09:00:00.000000',0,NULL,'[]',NULL,0,NULL);
INSERT INTO "agents_message" VALUES('r_2iha4vm67vznx','c_2yxzh7uws56yo','p_4z7i64djwzuci',NULL,'Robin','The cactus too?','2027-03-12 09:00:00.000001',0,'ann@otter.test','["Yes", "No"]',NULL,0,NULL);
CREATE TABLE agents_task (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	assigned BOOLEAN NOT NULL, 
	asking BOOLEAN NOT NULL, 
	barred BOOLEAN NOT NULL, 
	given_by TEXT, 
	since DATETIME NOT NULL, 
	stalls_at DATETIME NOT NULL, 
	stall_told BOOLEAN NOT NULL, 
	runner TEXT, 
	taken_seq BIGINT NOT NULL, gave_back BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_agents_task PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_agents_task_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_agents_task_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "agents_task" VALUES('c_2yxzh7uws56yo','p_4z7i64djwzuci','Robin','working',1,1,0,'p_l7s2uttntb4of','2027-03-12 09:00:00.000000','2027-03-12 09:30:00.000000',0,NULL,0,0);
CREATE TABLE agents_work_item (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	connection_id TEXT, 
	kind TEXT NOT NULL, 
	text TEXT NOT NULL, 
	source_id TEXT, 
	"by" TEXT NOT NULL, 
	by_agent BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	open_until DATETIME, 
	CONSTRAINT pk_agents_work_item PRIMARY KEY (id), 
	CONSTRAINT fk_agents_work_item_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_agents_work_item_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_agents_work_item_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "agents_work_item" VALUES('r_culyzm5xunkb7','b_hhnw3ldeuu6zb',149,'c_2yxzh7uws56yo','p_4z7i64djwzuci',NULL,'assigned','Ann assigned you this card.',NULL,'ann@otter.test',0,'2027-03-12 09:00:00.000000',NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0014');
CREATE TABLE alembic_version_agents (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_agents_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_agents" VALUES('0002_8b3e41');
CREATE TABLE alembic_version_ai_extras (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_ai_extras_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_ai_extras" VALUES('0001');
CREATE TABLE alembic_version_assistant (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_assistant_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_assistant" VALUES('0001');
CREATE TABLE alembic_version_attachments (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_attachments_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_attachments" VALUES('0003');
CREATE TABLE alembic_version_blockers (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_blockers_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_blockers" VALUES('0002');
CREATE TABLE alembic_version_calendar (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_calendar_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_calendar" VALUES('0001');
CREATE TABLE alembic_version_checklists (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_checklists_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_checklists" VALUES('0002');
CREATE TABLE alembic_version_claims (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_claims_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_claims" VALUES('0002_5e1a7d');
CREATE TABLE alembic_version_comments (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_comments_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_comments" VALUES('0001');
CREATE TABLE alembic_version_cycles (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_cycles_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_cycles" VALUES('0001');
CREATE TABLE alembic_version_fields (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_fields_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_fields" VALUES('0001');
CREATE TABLE alembic_version_git (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_git_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_git" VALUES('0001');
CREATE TABLE alembic_version_insights (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_insights_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_insights" VALUES('0002');
CREATE TABLE alembic_version_links (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_links_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_links" VALUES('0001');
CREATE TABLE alembic_version_notifications (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_notifications_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_notifications" VALUES('0003');
CREATE TABLE alembic_version_recurring (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_recurring_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_recurring" VALUES('0001');
CREATE TABLE alembic_version_rules (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_rules_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_rules" VALUES('0001');
CREATE TABLE alembic_version_templates (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_templates_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_templates" VALUES('0001');
CREATE TABLE alembic_version_views (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_views_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_views" VALUES('0001');
CREATE TABLE alembic_version_webhooks (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_webhooks_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_webhooks" VALUES('0002');
CREATE TABLE alembic_version_wip_limits (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_wip_limits_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version_wip_limits" VALUES('0001');
CREATE TABLE "approvals" (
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
	via TEXT, 
	CONSTRAINT pk_approvals PRIMARY KEY (id), 
	CONSTRAINT fk_approvals_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_approvals_connection_id FOREIGN KEY(connection_id) REFERENCES connections (id) ON DELETE SET NULL
);
INSERT INTO "approvals" VALUES('a_pk673rg4ktc45','p_l7s2uttntb4of','k_346zqqwcffxtf',1,'b_hhnw3ldeuu6zb','add_card','2024716c401a372a97d22bb79676a411e7315e42cdeaf43177f051c92b0f1571',NULL,'pending',1,'{"key": "adb8055a8b22749ec362cb6c50cebe77ec0e6ea86e0f8998ed790cac85ee4f2c", "asks": ["\"Waits for Ann\": added the card to Triage."], "board_id": "b_hhnw3ldeuu6zb", "board": "Sample: website launch", "details": [["title", "Waits for Ann"]], "changes": ["\"Waits for Ann\": added the card to Triage"], "comparisons": [], "card_ids": ["c_i4jc5sxzscmyv"], "script": null, "form": null, "in_browser": false, "problem": null}','{"arguments": {"board": "b_hhnw3ldeuu6zb", "title": "Waits for Ann"}, "run": null, "answers": [], "pins": {"board": "b_hhnw3ldeuu6zb"}, "paused": null, "assistant_name": null}',NULL,NULL,NULL,'2027-03-12 09:00:00.000000','2027-03-12 10:00:00.000000','Robot');
CREATE TABLE assistant_conversation (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_assistant_conversation PRIMARY KEY (id), 
	CONSTRAINT fk_assistant_conversation_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_assistant_conversation_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "assistant_conversation" VALUES('r_vo2mkybsiw5kv','b_hhnw3ldeuu6zb','p_l7s2uttntb4of','2027-04-11 09:00:00.000000');
CREATE TABLE assistant_turn (
	conversation_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	run TEXT NOT NULL, 
	message TEXT NOT NULL, 
	reply TEXT NOT NULL, 
	steps JSON NOT NULL, 
	exchange TEXT NOT NULL, 
	runs_until DATETIME, 
	stop_asked BOOLEAN NOT NULL, 
	erased BOOLEAN NOT NULL, 
	note TEXT, 
	CONSTRAINT pk_assistant_turn PRIMARY KEY (conversation_id, number), 
	CONSTRAINT fk_assistant_turn_conversation_id FOREIGN KEY(conversation_id) REFERENCES assistant_conversation (id) ON DELETE CASCADE
);
INSERT INTO "assistant_turn" VALUES('r_vo2mkybsiw5kv',1,'2027-03-12 09:00:00.000000','run_f3lc7edmaxcdg','What is due?','All done.','[]','[{"role": "assistant", "content": "All done."}]',NULL,0,0,NULL);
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
	content BLOB, search_text TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_attachments_attachment PRIMARY KEY (id), 
	CONSTRAINT fk_attachments_attachment_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attachments_attachment_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "attachments_attachment" VALUES('r_fvewhiejtpvtc','c_gu53jw3ocybzg','p_u33dxmi7hpgyd','Sample Designer','prices.csv',NULL,'2027-03-12 09:00:00.000000',69,'text/plain',X'506C616E2C50656F706C652C50726963652061206D6F6E74680A467265652C312C300A5465616D2C32302C34300A436F6D70616E792C416E79206E756D6265722C3135300A','prices.csv');
INSERT INTO "attachments_attachment" VALUES('r_2x5d4r2dsxa67','c_2yxzh7uws56yo','p_l7s2uttntb4of','Ann','teal.png',NULL,'2027-03-12 09:00:00.000000',77,'image/png',X'89504E470D0A1A0A0000000D49484452000000080000000808020000004B6D29DC0000001449444154789C6364686860C00698B08A0E5A0900CC88011050900DCA0000000049454E44AE426082','teal.png');
INSERT INTO "attachments_attachment" VALUES('r_xyoscbrwnljgt','c_qv56olkmx6t2s','p_l7s2uttntb4of','Ann','bytes.bin',NULL,'2027-03-12 09:00:00.000000',256,'application/octet-stream',X'000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBFC0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDFE0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF','bytes.bin');
INSERT INTO "attachments_attachment" VALUES('r_xwjoxb3bwaoqi','c_qv56olkmx6t2s','p_l7s2uttntb4of','Ann','example.com/plan','https://example.com/plan','2027-03-12 09:00:00.000000',NULL,NULL,NULL,'example.com/plan https://example.com/plan');
INSERT INTO "attachments_attachment" VALUES('r_4vm5rmey4dyv3','c_7sh3hiv7yl5ox','p_cn5svpv2mugdx','Ann','teal.png',NULL,'2027-03-12 09:00:00.000000',77,'image/png',X'89504E470D0A1A0A0000000D49484452000000080000000808020000004B6D29DC0000001449444154789C6364686860C00698B08A0E5A0900CC88011050900DCA0000000049454E44AE426082','teal.png');
INSERT INTO "attachments_attachment" VALUES('r_5wpgdzwc4p7ta','c_izdswuuimq3wn','p_ngkfy4p73q2ui','Sample Designer','prices.csv',NULL,'2027-03-12 09:00:00.000000',69,'text/plain',X'506C616E2C50656F706C652C50726963652061206D6F6E74680A467265652C312C300A5465616D2C32302C34300A436F6D70616E792C416E79206E756D6265722C3135300A','prices.csv');
INSERT INTO "attachments_attachment" VALUES('r_p2jym4mxsr6s2','c_atj5efyiufgjs','p_cn5svpv2mugdx','Ann','example.com/plan','https://example.com/plan','2027-03-12 09:00:00.000000',NULL,NULL,NULL,'example.com/plan https://example.com/plan');
INSERT INTO "attachments_attachment" VALUES('r_ryyxo6ghr3rex','c_atj5efyiufgjs','p_cn5svpv2mugdx','Ann','bytes.bin',NULL,'2027-03-12 09:00:00.000000',256,'application/octet-stream',X'000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBFC0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDFE0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF','bytes.bin');
CREATE TABLE attachments_piece (
	attachment_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_attachments_piece PRIMARY KEY (attachment_id, number), 
	CONSTRAINT fk_attachments_piece_attachment_id FOREIGN KEY(attachment_id) REFERENCES attachments_attachment (id) ON DELETE CASCADE
);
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
	content BLOB, search_text TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_attachments_removed PRIMARY KEY (id), 
	CONSTRAINT fk_attachments_removed_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attachments_removed_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "attachments_removed" VALUES('2027-03-12 09:00:00.000000','r_lfiniscr4fhtg','c_qv56olkmx6t2s','p_l7s2uttntb4of','Ann','old.txt',NULL,'2027-03-12 09:00:00.000000',7,'text/plain',X'52656D6F766564','old.txt');
CREATE TABLE attachments_removed_piece (
	attachment_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_attachments_removed_piece PRIMARY KEY (attachment_id, number), 
	CONSTRAINT fk_attachments_removed_piece_attachment_id FOREIGN KEY(attachment_id) REFERENCES attachments_removed (id) ON DELETE CASCADE
);
CREATE TABLE attachments_thumbnail (
	attachment_id TEXT NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_attachments_thumbnail PRIMARY KEY (attachment_id), 
	CONSTRAINT fk_attachments_thumbnail_attachment_id FOREIGN KEY(attachment_id) REFERENCES attachments_attachment (id) ON DELETE CASCADE
);
INSERT INTO "attachments_thumbnail" VALUES('r_2x5d4r2dsxa67',X'524946463800000057454250565038202C0000009001009D012A0800080001402625A00274BA00039800FEF0531FE8FAE116465FFEC66FFE7A3FFCF47FA86000');
CREATE TABLE blockers_link (
	card_id TEXT NOT NULL, 
	blocker_id TEXT NOT NULL, across BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_blockers_link PRIMARY KEY (card_id, blocker_id), 
	CONSTRAINT fk_blockers_link_blocker_id FOREIGN KEY(blocker_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_blockers_link_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "blockers_link" VALUES('c_vuasb3j3guawg','c_gu53jw3ocybzg',0);
INSERT INTO "blockers_link" VALUES('c_ndf7s3pai2ymw','c_2kwl4rafmsow5',0);
INSERT INTO "blockers_link" VALUES('c_ndf7s3pai2ymw','c_i6lepfw3kz5vo',0);
INSERT INTO "blockers_link" VALUES('c_ndf7s3pai2ymw','c_iulnt2pfgp33f',0);
INSERT INTO "blockers_link" VALUES('c_iulnt2pfgp33f','c_gu53jw3ocybzg',0);
INSERT INTO "blockers_link" VALUES('c_nl7ge23mguhr3','c_mzkkymdosu7zy',0);
INSERT INTO "blockers_link" VALUES('c_djrfxjxyy2hem','c_f2yxny52maka7',0);
INSERT INTO "blockers_link" VALUES('c_djrfxjxyy2hem','c_k6hlowezsegbv',0);
INSERT INTO "blockers_link" VALUES('c_djrfxjxyy2hem','c_orqluwpovvcgj',0);
INSERT INTO "blockers_link" VALUES('c_dnhrcxxssbbel','c_izdswuuimq3wn',0);
INSERT INTO "blockers_link" VALUES('c_f2yxny52maka7','c_izdswuuimq3wn',0);
INSERT INTO "blockers_link" VALUES('c_phqry6reuer3p','c_ktrnqkh7iydow',0);
INSERT INTO "blockers_link" VALUES('c_qv56olkmx6t2s','c_jqwqxy5fwbiyp',0);
CREATE TABLE blockers_reason (
	card_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_blockers_reason PRIMARY KEY (card_id, text), 
	CONSTRAINT fk_blockers_reason_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "blockers_reason" VALUES('c_sipst3pcq475z','waiting for the agency''s quote');
INSERT INTO "blockers_reason" VALUES('c_b5gecds3elczd','waiting for the agency''s quote');
CREATE TABLE board_plugins (
	board_id TEXT NOT NULL, 
	plugin TEXT NOT NULL, 
	enabled BOOLEAN, 
	settings JSON NOT NULL, follows JSON, 
	CONSTRAINT pk_board_plugins PRIMARY KEY (board_id, plugin), 
	CONSTRAINT fk_board_plugins_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','cycles',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','git',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','timeline',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','links',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','checklists',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','ai_extras',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','attachments',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','blockers',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','calendar',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','claims',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','comments',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','notifications',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','scripts',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','webhooks',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','wip_limits',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','agents',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','assistant',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','fields',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','insights',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','recurring',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','rules',1,'{}','["card.added"]');
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','subcards',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','templates',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hhnw3ldeuu6zb','views',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_hkwiu7wektmzq','insights',NULL,'{}','["card.*", "list.*", "board.edited", "cycles.*", "subcards.*", "plugin.switched"]');
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','agents',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','ai_extras',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','assistant',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','attachments',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','blockers',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','calendar',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','checklists',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','claims',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','comments',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','cycles',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','fields',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','git',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','insights',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','links',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','notifications',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','recurring',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','rules',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','scripts',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','subcards',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','templates',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','timeline',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','views',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_i57cba3is265c','wip_limits',1,'{}',NULL);
CREATE TABLE boards (
	id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	title_key TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	archived BOOLEAN NOT NULL, 
	last_number INTEGER NOT NULL, 
	last_seq BIGINT NOT NULL, 
	created_at DATETIME NOT NULL, assistants TEXT DEFAULT 'write' NOT NULL, "key" TEXT DEFAULT '' NOT NULL, preset TEXT, deleted BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_boards PRIMARY KEY (id)
);
INSERT INTO "boards" VALUES('b_hhnw3ldeuu6zb','Sample: website launch','sample: website launch','UTC',0,25,168,'2027-03-12 09:00:00.000000','ask','SAM','software',0);
INSERT INTO "boards" VALUES('b_4svgl4xtct6ym','Elsewhere','elsewhere','UTC',0,1,2,'2027-03-12 09:00:00.000000','write','ELS',NULL,0);
INSERT INTO "boards" VALUES('b_hkwiu7wektmzq','Past','past','UTC',0,30,31,'2027-03-12 09:00:00.000000','write','PAST',NULL,0);
INSERT INTO "boards" VALUES('b_i57cba3is265c','A copy','a copy','UTC',0,25,166,'2027-03-12 09:00:00.000000','write','SAM','software',0);
CREATE TABLE calendar_feed (
	id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	board_id TEXT, 
	secret_hash TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_calendar_feed PRIMARY KEY (id), 
	CONSTRAINT fk_calendar_feed_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_calendar_feed_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_calendar_feed_secret_hash UNIQUE (secret_hash)
);
INSERT INTO "calendar_feed" VALUES('r_n3xh2a26of64w','p_l7s2uttntb4of','b_hhnw3ldeuu6zb','632c9a6a9bbe230a5fcb72ba52c148fd3db8c73dca3aa4cdb11f1d67f3e10391','2027-03-12 09:00:00.000000');
CREATE TABLE card_assignees (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_card_assignees PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_card_assignees_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_assignees_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "card_assignees" VALUES('c_jqwqxy5fwbiyp','p_l7s2uttntb4of',0);
INSERT INTO "card_assignees" VALUES('c_ndf7s3pai2ymw','p_l7s2uttntb4of',0);
INSERT INTO "card_assignees" VALUES('c_ndf7s3pai2ymw','p_auzycz4xarcem',1);
INSERT INTO "card_assignees" VALUES('c_vuasb3j3guawg','p_ctfyd3elpurlc',0);
INSERT INTO "card_assignees" VALUES('c_iulnt2pfgp33f','p_auzycz4xarcem',0);
INSERT INTO "card_assignees" VALUES('c_gu53jw3ocybzg','p_u33dxmi7hpgyd',0);
INSERT INTO "card_assignees" VALUES('c_2kwl4rafmsow5','p_auzycz4xarcem',0);
INSERT INTO "card_assignees" VALUES('c_mzkkymdosu7zy','p_ctfyd3elpurlc',0);
INSERT INTO "card_assignees" VALUES('c_i6lepfw3kz5vo','p_l7s2uttntb4of',0);
INSERT INTO "card_assignees" VALUES('c_nl7ge23mguhr3','p_u33dxmi7hpgyd',0);
INSERT INTO "card_assignees" VALUES('c_nl7ge23mguhr3','p_l7s2uttntb4of',1);
INSERT INTO "card_assignees" VALUES('c_vugr6hfn4mjhp','p_l7s2uttntb4of',0);
INSERT INTO "card_assignees" VALUES('c_ay3ki2xszlm6t','p_auzycz4xarcem',0);
INSERT INTO "card_assignees" VALUES('c_nom7mjlxilin7','p_u33dxmi7hpgyd',0);
INSERT INTO "card_assignees" VALUES('c_3rvh2tp4f64au','p_ctfyd3elpurlc',0);
INSERT INTO "card_assignees" VALUES('c_j66xbgi2aju6b','p_u33dxmi7hpgyd',0);
INSERT INTO "card_assignees" VALUES('c_sipst3pcq475z','p_ctfyd3elpurlc',0);
INSERT INTO "card_assignees" VALUES('c_dj4avfjsiiw2k','p_auzycz4xarcem',0);
INSERT INTO "card_assignees" VALUES('c_dbimheuk5alv2','p_u33dxmi7hpgyd',0);
INSERT INTO "card_assignees" VALUES('c_2yxzh7uws56yo','p_4z7i64djwzuci',0);
INSERT INTO "card_assignees" VALUES('c_qv56olkmx6t2s','p_rx3tl3tnkmmaw',0);
INSERT INTO "card_assignees" VALUES('c_atj5efyiufgjs','p_rx3tl3tnkmmaw',0);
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
INSERT INTO "card_embeddings" VALUES('c_jqwqxy5fwbiyp','b_hhnw3ldeuu6zb','words','fa2dc5f53d49aaa159be4e49a81cf44f3d492e733c8d245aa4cd4d08c4060f7c',2768240640,X'68D2843D0000000068D2843D9C3BC73E0207263E9C3BC73D000000000207A63E68D2043D9C3BC73D68D2843D000000000207263E68D2843D3670683E68D2843D0000000068D2843D68D2043D9C3BC73D0000000068D2043D68D2043E68D2043D9C3BC73D0000000000000000000000000207263E68D2843D68D2043D68D2043D68D2843D68D2843D68D2043D0000000068D2043E68D2043D4FA1B63E68D2843D0000000068D2043E68D2843D68D2843D68D2043DB56C953E0000000068D2843D000000009C3BC73D0000000068D2043D0207263E68D2843D68D2043D68D2043DE9D5D73E0000000068D2043D68D2843D68D2843D68D2043E68D2043D00000000');
INSERT INTO "card_embeddings" VALUES('c_ndf7s3pai2ymw','b_hhnw3ldeuu6zb','words','4a6a93ae99d30941a7cfccaee48790ee0b62643098712c584ec06e734ddd0ff8',2768240640,X'00000000000000000000000004EC1F3E04EC1F3E04EC1F3E00000000000000000000000004EC1F3E0000000004EC1F3E04EC1F3E0000000004EC9F3E000000000000000004EC1F3E000000000000000004EC9F3E0000000004EC1F3E04EC1F3E04EC1F3E04EC9F3E0000000000000000000000000000000000000000000000000000000000000000000000000000000004EC9F3E04EC1F3E06E2EF3E000000000000000004EC1F3E000000000000000000000000000000000000000004EC1F3E0000000000000000000000000000000000000000000000000000000004EC1F3E04EC1F3E0000000000000000000000000000000004EC1F3E0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_vuasb3j3guawg','b_hhnw3ldeuu6zb','words','847be157033dcbfcab2e5ba7ec7fd0c1645ba9cb8087824cc368bd7c2585f8bd',2768240640,X'0000000000000000A2F8233EA2F8A33E00000000A2F8A33E00000000000000000000000000000000A2F8233EA2F8233E00000000A2F8233EA2F8233E000000000000000000000000000000000000000000000000A2F8233E000000000000000000000000000000000000000000000000A2F8233E0000000000000000A2F8233E000000000000000000000000000000000000000000000000A2F8233F000000000000000000000000000000000000000000000000A2F8233E000000000000000000000000A2F8233E000000000000000000000000A2F8233E0000000000000000A2F8A33E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_iulnt2pfgp33f','b_hhnw3ldeuu6zb','words','deedaa2a1c9b8fb12ec5c40ba1d4b9d8ff5e9c8684cae395e5db8e61b5507a0a',2768240640,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000003F000000000000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_vlvzidlsto5yl','b_hhnw3ldeuu6zb','words','fa714d6387b410d7d91c50b785461bccf616bd16ce3b4b650bdee6eaa3768b96',2768240640,X'0000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000000000000000000000000000ABAAAA3E000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000ABAA2A3F000000000000000000000000ABAAAA3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_dbimheuk5alv2','b_hhnw3ldeuu6zb','words','c102a94c7efce8cceac4444c0f4267f048b5d6fe4cd949d635d92a9dbc1b1486',2768240640,X'0000000000000000000000009BE8A13E000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8213F000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8A13E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000009BE8A13E0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_gu53jw3ocybzg','b_hhnw3ldeuu6zb','words','c99264042ff3839005928c071be5768e7251b654ca9230020325addbd77e586d',2768240640,X'00000000000000006C92963D6C92963D6C92963D0000000000000000000000006C92163E00000000000000006C92963D0000000000000000000000006C92963D000000006C92963D00000000000000006C92963D0000000000000000000000000000000000000000A1DB613F000000006C92963D00000000000000006C92963D6C92963D000000006C92963D0000000000000000000000006C92963D0000000000000000000000000000000000000000000000006C92963D00000000000000006C92163E6C92163E000000006C92963D000000006C92163E6C92163E000000006C92163E000000006C92963D000000006C92963D6C92963D0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_2kwl4rafmsow5','b_hhnw3ldeuu6zb','words','45704b15ac255d03b737cb1fa8516fbebf0795b641cff6d48f32437e0b34ec25',2768240640,X'539DAF3E539DAF3E539D2F3E539D2F3E00000000539DAF3E0000000000000000000000000000000000000000539DAF3E539D2F3E00000000539D2F3E539D2F3E000000000000000000000000000000000000000000000000539D2F3E539D2F3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000539D2F3E00000000539DAF3E00000000000000000000000000000000000000000000000000000000539D2F3E0000000000000000539D2F3E0000000000000000539D2F3E539D2F3E00000000000000000000000000000000539D2F3E000000000000000000000000539D2F3E00000000');
INSERT INTO "card_embeddings" VALUES('c_mzkkymdosu7zy','b_hhnw3ldeuu6zb','words','03e031bd93f75c53d64b3390c5cee947bde3924f6b7a95416da1e37202d48cdd',2768240640,X'00000000000000000000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E0000000000000000000000002EF9E43E2EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_i6lepfw3kz5vo','b_hhnw3ldeuu6zb','words','37c25019cc007bcd2079af4012cb5d34675970af90c961cc213b789fd5e63b38',2768240640,X'00000000000000000000003F00000000000000000000000000000000000000000000003F0000000000000000000000000000003F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_nl7ge23mguhr3','b_hhnw3ldeuu6zb','words','592b0225b58386d687bd78cea8fb07fcc146f7b02452a381cebb105992ff8768',2768240640,X'000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000ABAA2A3F00000000ABAAAA3E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_vugr6hfn4mjhp','b_hhnw3ldeuu6zb','words','52371f8263193ddf6aa369cd934dad4c7dfddea01c24d960059ac76348b4784f',2768240640,X'00000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_ay3ki2xszlm6t','b_hhnw3ldeuu6zb','words','b82e9d2f10b68aee865627ff40f5d4420cd942be9ad5de3907d58a62937360fe',2768240640,X'0000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_nom7mjlxilin7','b_hhnw3ldeuu6zb','words','f55a9573096ffc1ec25dadc594093e87121a6ac073bf901bb99013bcc0b962f1',2768240640,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000000000000000000000000000003F0000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_eeii2wfc3p5yu','b_hhnw3ldeuu6zb','words','65fb695dd14ea2a6bcc165c01ff59405172dcf2c8c4ebe4870da201baaaf7af0',2768240640,X'000000000000000000000000B25F9A3E00000000000000000000000000000000B25F9A3E00000000000000000000000000000000000000000000000000000000B25F9A3EB25F9A3E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B25F9A3E0000000000000000B25F9A3E0000000000000000B25F1A3F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B25F9A3E00000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_gcb3olvehtsni','b_hhnw3ldeuu6zb','words','7f25d8c55667f8146e9529ef5f89b7a0b2a2d599a24a5f30e93b7e535c0d0d46',2768240640,X'0000000000000000000000008374DF3E83745F3E00000000000000000000000000000000000000000000000000000000000000008374DF3E8374DF3E000000000000000000000000000000000000000083745F3E0000000000000000000000000000000000000000000000000000000000000000000000000000000083745F3E00000000000000000000000000000000000000000000000083745F3E0000000083745F3E0000000000000000000000000000000083745F3E000000000000000083745F3E00000000000000000000000083745F3E000000000000000000000000000000000000000000000000000000000000000083745F3E0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_j66xbgi2aju6b','b_hhnw3ldeuu6zb','words','cd963050164db2699a228f74e70e557d058074b7e1a3b7060bd7a7c3a44b8962',2768240640,X'0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_sipst3pcq475z','b_hhnw3ldeuu6zb','words','85f1737820050153b385efef709c92fd5cda6ee699c3957dd4033d4426a0ccb9',2768240640,X'000000000000000000000000000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000002EF9E43E000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_vl7vawtvyvy2v','b_hhnw3ldeuu6zb','words','0462042063ba37c01d33f7c8ee9daa964a5f58647a2b058aaf90675d5a940f00',2768240640,X'0000000000000000000000008F84413F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000008F84C13E000000000000000000000000000000008F84C13E00000000000000008F84C13E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_dj4avfjsiiw2k','b_hhnw3ldeuu6zb','words','32ffb324e98b1a48a73759d2bb4e9ea2c711ae38d863c60c15e6d03b019b0de1',2768240640,X'B25F9A3E0000000000000000B25F9A3EB25F9A3E00000000B25F9A3EB25F9A3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B25F9A3E00000000000000000000000000000000B25F9A3E00000000B25F9A3E0000000000000000B25F9A3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B25F9A3E000000000000000000000000B25F9A3E00000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_2e65lycydxwev','b_hhnw3ldeuu6zb','words','90d5b69121412387b262792e10dcf612a87ac7a25a89c136829451bcedbbabb8',2768240640,X'F304B53EF304B53EF304B53EF304B53E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304B53E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304B53EF304B53E0000000000000000F304B53E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_2yxzh7uws56yo','b_hhnw3ldeuu6zb','words','7ddd4ff0de216a09dd4640f86e1d937ea92f0feffad717bc67bb24d9ff3f1663',2768240640,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD133F0000000000000000000000003ACD133F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD133F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_qv56olkmx6t2s','b_hhnw3ldeuu6zb','words','d66b925b5ae2277f8dc8cdf84c05567614457d3477f2c2f95cc8febe156bd0ff',2768240640,X'0000000000000000000000003ACD933E3ACD933E00000000000000003ACD933E000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD933E000000003ACD933E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD933E3ACD933E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD133F3ACD933E00000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_zomv5nyxkhz6q','b_4svgl4xtct6ym','words','e92cb7ec1ec91718cc197773f81fa31d78c4449547e66f6f8ce4e09a5c688c96',33554432,X'0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_6ibscjqorunxq','b_hkwiu7wektmzq','words','02c1bde10433a2ad0bcc76fd0cd2a7352cb6809c92670ea3f464e09ebe70f25a',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_ae6hyeihlqcyu','b_hkwiu7wektmzq','words','d68d0d8d49e3dfff38a7926a7efabbc06eb9860ff96315ecbc380b9c170b2d17',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_bn2u5u2lqr6ct','b_hkwiu7wektmzq','words','10532f8a302382535e96c818086b98146c3e616453cf8934439fab03ab74be4e',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_dsv6cvrgsoioc','b_hkwiu7wektmzq','words','98c3ff4c05f7904775cef26549b65473dc3d6241e2a3a441c16ec8c28f904f9c',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_f2jevuqa3av7o','b_hkwiu7wektmzq','words','ff2fdc7a81e5de0c23d72715aa628365168c3dbfa1af6d6e4a9834d67655a891',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_h4a25uqrwrnkl','b_hkwiu7wektmzq','words','f54efb8c59135c76ef433bdee1a982a3f6387afcce87d4391db2ac87fb4255d4',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353FF304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_jyhfrsplws7of','b_hkwiu7wektmzq','words','130c6ca7cebbcfabb9ec1593faea75d3d4d1c7d01bd79d2c532995172a9564ba',520093696,X'0000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_k4gnpu7gulkye','b_hkwiu7wektmzq','words','13dd8de86c0b2d2149072721ef74053565171ba1700d54071b05786ea3491a27',520093696,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_ldbovowckolq6','b_hkwiu7wektmzq','words','09c0baa4909786701f0d80603745a389c3a5344787cd77453cd9d5d31f9b25ad',520093696,X'0000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_n27dielyjl6mq','b_hkwiu7wektmzq','words','9e04b2a43453f74584de47b1e9d9a2825fb43a55e188cca8dbfbdfd132d6f025',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_rgx6rqpy4dqoz','b_hkwiu7wektmzq','words','14e0e70b0c5a98e8cb118946dfd4ec943e81e0738f3f906feb84d8e7961e3f72',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_s7jig2giciua6','b_hkwiu7wektmzq','words','e85c033e2ab4c71b88275acabb7a0c05a3325666626b17a257af58f95cce70c2',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_safcnnemxk3gr','b_hkwiu7wektmzq','words','26a17acfd49167584656000d949baaf481357b02b625950fd1393b28c823980b',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_st46xq4txgs6f','b_hkwiu7wektmzq','words','c2a3dd41c39540b819b9adc2bae19eae522102f4e479b16fb1f745bd97efa85c',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_sum76ldlqcnwd','b_hkwiu7wektmzq','words','f4806c8518e5246e5b4087c623ffc0cca2232a69a05f7c8268727560825991ff',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_sxa7avsnr3zrj','b_hkwiu7wektmzq','words','b1466b66f67ca9a62709761247a90b52cd49300e4f3f38e140a7439378c0fd96',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353FF304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_ubzvqmu2ckklz','b_hkwiu7wektmzq','words','769460afd909379360521439c297beb61e348dfc9afd23a9beca58cdaf116b28',520093696,X'0000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_vnhj6lrcnnvax','b_hkwiu7wektmzq','words','03cb978f9e1406c6798b58fd22c8820239184c54de374e301b520c26a0df5e4f',520093696,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_vswsgc2ivvk6c','b_hkwiu7wektmzq','words','52a21e7cd5f15961ddd417c737f43e7d1922cc90ab4e6c8228419efb53121834',520093696,X'0000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_yz6ez4rnlf72z','b_hkwiu7wektmzq','words','3b8bcc131d3f5c8c444d27206f0f965430029d5224770285cb3f5ef13d54c955',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_zyy2ieaxfyajr','b_hkwiu7wektmzq','words','f77ca16af7e7e673c1f283c9948d3f04f5e9aaa466c144457066ee1d7a7e906e',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_q5lfq2skdwnfr','b_hkwiu7wektmzq','words','71980c8d1b8a91071733e3f16d2f507b92f7573d5d7976317ad33dda4b84f0da',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000F304353F');
INSERT INTO "card_embeddings" VALUES('c_47jiquqspxftp','b_hkwiu7wektmzq','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_yxzvym4gznfo6','b_hkwiu7wektmzq','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_ygvgr34ebyrrf','b_hkwiu7wektmzq','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_q3etojtv4womc','b_hkwiu7wektmzq','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_t3ce5xnifi3yr','b_hkwiu7wektmzq','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_pymkfi2gx52d6','b_hkwiu7wektmzq','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_yuusypjncuns7','b_hkwiu7wektmzq','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_u6mys7a6se6wi','b_hkwiu7wektmzq','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
CREATE TABLE card_labels (
	card_id TEXT NOT NULL, 
	label_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_card_labels PRIMARY KEY (card_id, label_id), 
	CONSTRAINT fk_card_labels_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_labels_label_id FOREIGN KEY(label_id) REFERENCES labels (id) ON DELETE CASCADE
);
INSERT INTO "card_labels" VALUES('c_ndf7s3pai2ymw','t_lsdbzxwkjzzjt',0);
INSERT INTO "card_labels" VALUES('c_vuasb3j3guawg','t_umsy3uqrtsi5b',0);
INSERT INTO "card_labels" VALUES('c_vuasb3j3guawg','t_lsdbzxwkjzzjt',1);
INSERT INTO "card_labels" VALUES('c_iulnt2pfgp33f','t_h27alz753zhww',0);
INSERT INTO "card_labels" VALUES('c_gu53jw3ocybzg','t_5qsfpmn4rmhuk',0);
INSERT INTO "card_labels" VALUES('c_2kwl4rafmsow5','t_677u4ktadsno4',0);
INSERT INTO "card_labels" VALUES('c_2kwl4rafmsow5','t_h27alz753zhww',1);
INSERT INTO "card_labels" VALUES('c_mzkkymdosu7zy','t_umsy3uqrtsi5b',0);
INSERT INTO "card_labels" VALUES('c_i6lepfw3kz5vo','t_umsy3uqrtsi5b',0);
INSERT INTO "card_labels" VALUES('c_nl7ge23mguhr3','t_5qsfpmn4rmhuk',0);
INSERT INTO "card_labels" VALUES('c_vugr6hfn4mjhp','t_5qsfpmn4rmhuk',0);
INSERT INTO "card_labels" VALUES('c_ay3ki2xszlm6t','t_h27alz753zhww',0);
INSERT INTO "card_labels" VALUES('c_nom7mjlxilin7','t_5qsfpmn4rmhuk',0);
INSERT INTO "card_labels" VALUES('c_3rvh2tp4f64au','t_umsy3uqrtsi5b',0);
INSERT INTO "card_labels" VALUES('c_eeii2wfc3p5yu','t_677u4ktadsno4',0);
INSERT INTO "card_labels" VALUES('c_gcb3olvehtsni','t_677u4ktadsno4',0);
INSERT INTO "card_labels" VALUES('c_j66xbgi2aju6b','t_lsdbzxwkjzzjt',0);
INSERT INTO "card_labels" VALUES('c_sipst3pcq475z','t_umsy3uqrtsi5b',0);
INSERT INTO "card_labels" VALUES('c_vl7vawtvyvy2v','t_h27alz753zhww',0);
INSERT INTO "card_labels" VALUES('c_dbimheuk5alv2','t_677u4ktadsno4',0);
INSERT INTO "card_labels" VALUES('c_vlvzidlsto5yl','t_h27alz753zhww',0);
INSERT INTO "card_labels" VALUES('c_2e65lycydxwev','t_lsdbzxwkjzzjt',0);
INSERT INTO "card_labels" VALUES('c_2yxzh7uws56yo','t_t7ayxettd4of5',0);
INSERT INTO "card_labels" VALUES('c_2267ll6sjdw7i','t_olfgvet26qmho',0);
INSERT INTO "card_labels" VALUES('c_2kz22ufaymiya','t_olfgvet26qmho',0);
INSERT INTO "card_labels" VALUES('c_36wc3fqkajhds','t_orvxj5ipcsz4e',0);
INSERT INTO "card_labels" VALUES('c_7sh3hiv7yl5ox','t_wdiwz4yuntnft',0);
INSERT INTO "card_labels" VALUES('c_b5gecds3elczd','t_qvzpbrehasedw',0);
INSERT INTO "card_labels" VALUES('c_c6q3nljptja2y','t_5ieqonft64dwl',0);
INSERT INTO "card_labels" VALUES('c_djrfxjxyy2hem','t_orvxj5ipcsz4e',0);
INSERT INTO "card_labels" VALUES('c_dnhrcxxssbbel','t_qvzpbrehasedw',0);
INSERT INTO "card_labels" VALUES('c_dnhrcxxssbbel','t_orvxj5ipcsz4e',1);
INSERT INTO "card_labels" VALUES('c_f2yxny52maka7','t_5ieqonft64dwl',0);
INSERT INTO "card_labels" VALUES('c_gu5syxq2euwtg','t_5ieqonft64dwl',0);
INSERT INTO "card_labels" VALUES('c_hsoluqagt3dqa','t_qvzpbrehasedw',0);
INSERT INTO "card_labels" VALUES('c_izdswuuimq3wn','t_trrnbl7lcvme6',0);
INSERT INTO "card_labels" VALUES('c_k6hlowezsegbv','t_olfgvet26qmho',0);
INSERT INTO "card_labels" VALUES('c_k6hlowezsegbv','t_5ieqonft64dwl',1);
INSERT INTO "card_labels" VALUES('c_ktrnqkh7iydow','t_qvzpbrehasedw',0);
INSERT INTO "card_labels" VALUES('c_mjroynj2rg7lb','t_orvxj5ipcsz4e',0);
INSERT INTO "card_labels" VALUES('c_ni4smhhrodq3f','t_olfgvet26qmho',0);
INSERT INTO "card_labels" VALUES('c_orqluwpovvcgj','t_qvzpbrehasedw',0);
INSERT INTO "card_labels" VALUES('c_phqry6reuer3p','t_trrnbl7lcvme6',0);
INSERT INTO "card_labels" VALUES('c_qlizzwtf5lw6i','t_trrnbl7lcvme6',0);
INSERT INTO "card_labels" VALUES('c_rmcb4b6h2vkv6','t_5ieqonft64dwl',0);
INSERT INTO "card_labels" VALUES('c_tqe4hbe3fuaxl','t_trrnbl7lcvme6',0);
CREATE TABLE card_values (
	card_id TEXT NOT NULL, 
	plugin TEXT NOT NULL, 
	field TEXT NOT NULL, 
	value TEXT NOT NULL, 
	number FLOAT, 
	text TEXT, target TEXT, board_id TEXT, 
	CONSTRAINT pk_card_values PRIMARY KEY (card_id, plugin, field), 
	CONSTRAINT fk_card_values_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "card_values" VALUES('c_ndf7s3pai2ymw','fields','priority','"high"',NULL,'high',NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_ndf7s3pai2ymw','fields','estimate','2',2.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_ndf7s3pai2ymw','fields','start_date','"2027-03-20"',740060.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_vuasb3j3guawg','fields','priority','"medium"',NULL,'medium',NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_vuasb3j3guawg','fields','estimate','3',3.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_vuasb3j3guawg','fields','start_date','"2027-03-14"',740054.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_iulnt2pfgp33f','fields','priority','"high"',NULL,'high',NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_iulnt2pfgp33f','fields','estimate','3',3.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_iulnt2pfgp33f','fields','start_date','"2027-03-14"',740054.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_gu53jw3ocybzg','fields','priority','"high"',NULL,'high',NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_gu53jw3ocybzg','fields','estimate','5',5.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_gu53jw3ocybzg','fields','start_date','"2027-03-07"',740047.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_2kwl4rafmsow5','fields','priority','"urgent"',NULL,'urgent',NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_2kwl4rafmsow5','fields','estimate','2',2.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_2kwl4rafmsow5','fields','start_date','"2027-03-09"',740049.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_mzkkymdosu7zy','fields','priority','"low"',NULL,'low',NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_mzkkymdosu7zy','fields','estimate','2',2.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_mzkkymdosu7zy','fields','start_date','"2027-03-11"',740051.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_i6lepfw3kz5vo','fields','priority','"medium"',NULL,'medium',NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_i6lepfw3kz5vo','fields','estimate','1',1.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_i6lepfw3kz5vo','fields','start_date','"2027-03-07"',740047.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_nl7ge23mguhr3','fields','estimate','2',2.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_nl7ge23mguhr3','fields','start_date','"2027-03-12"',740052.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_vugr6hfn4mjhp','fields','estimate','3',3.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_vugr6hfn4mjhp','fields','start_date','"2027-02-27"',740039.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_ay3ki2xszlm6t','fields','estimate','5',5.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_ay3ki2xszlm6t','fields','start_date','"2027-03-01"',740041.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_nom7mjlxilin7','fields','estimate','3',3.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_nom7mjlxilin7','fields','start_date','"2027-03-03"',740043.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_vlvzidlsto5yl','fields','priority','"low"',NULL,'low',NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_vlvzidlsto5yl','fields','estimate','1',1.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_sipst3pcq475z','fields','priority','"medium"',NULL,'medium',NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_sipst3pcq475z','fields','estimate','8',8.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_vl7vawtvyvy2v','fields','priority','"low"',NULL,'low',NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_vl7vawtvyvy2v','fields','estimate','2',2.0,NULL,NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_gu53jw3ocybzg','fields','r_qgfiw5gjupshe','"choice-9bfd641fcdf6"',NULL,'choice-9bfd641fcdf6',NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_2kwl4rafmsow5','fields','r_qgfiw5gjupshe','"choice-4b7607c8bbd3"',NULL,'choice-4b7607c8bbd3',NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_gcb3olvehtsni','fields','r_qgfiw5gjupshe','"choice-4b7607c8bbd3"',NULL,'choice-4b7607c8bbd3',NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_vlvzidlsto5yl','fields','r_qgfiw5gjupshe','"choice-8541151717b3"',NULL,'choice-8541151717b3',NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_mzkkymdosu7zy','fields','r_qgfiw5gjupshe','"choice-8541151717b3"',NULL,'choice-8541151717b3',NULL,'b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_vugr6hfn4mjhp','subcards','parent','"c_j66xbgi2aju6b"',NULL,'c_j66xbgi2aju6b','c_j66xbgi2aju6b','b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_gu53jw3ocybzg','subcards','parent','"c_j66xbgi2aju6b"',NULL,'c_j66xbgi2aju6b','c_j66xbgi2aju6b','b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_mzkkymdosu7zy','subcards','parent','"c_j66xbgi2aju6b"',NULL,'c_j66xbgi2aju6b','c_j66xbgi2aju6b','b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_dj4avfjsiiw2k','subcards','parent','"c_j66xbgi2aju6b"',NULL,'c_j66xbgi2aju6b','c_j66xbgi2aju6b','b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_vugr6hfn4mjhp','cycles','cycle','"r_ntj5ulm6d32kv"',NULL,'r_ntj5ulm6d32kv','r_ntj5ulm6d32kv','b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_ay3ki2xszlm6t','cycles','cycle','"r_ntj5ulm6d32kv"',NULL,'r_ntj5ulm6d32kv','r_ntj5ulm6d32kv','b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_nom7mjlxilin7','cycles','cycle','"r_ntj5ulm6d32kv"',NULL,'r_ntj5ulm6d32kv','r_ntj5ulm6d32kv','b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_gu53jw3ocybzg','cycles','cycle','"r_ts5r6j4w7taeq"',NULL,'r_ts5r6j4w7taeq','r_ts5r6j4w7taeq','b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_2kwl4rafmsow5','cycles','cycle','"r_ts5r6j4w7taeq"',NULL,'r_ts5r6j4w7taeq','r_ts5r6j4w7taeq','b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_i6lepfw3kz5vo','cycles','cycle','"r_ts5r6j4w7taeq"',NULL,'r_ts5r6j4w7taeq','r_ts5r6j4w7taeq','b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_nl7ge23mguhr3','cycles','cycle','"r_ts5r6j4w7taeq"',NULL,'r_ts5r6j4w7taeq','r_ts5r6j4w7taeq','b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_mzkkymdosu7zy','cycles','cycle','"r_ts5r6j4w7taeq"',NULL,'r_ts5r6j4w7taeq','r_ts5r6j4w7taeq','b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_vuasb3j3guawg','cycles','cycle','"r_ts5r6j4w7taeq"',NULL,'r_ts5r6j4w7taeq','r_ts5r6j4w7taeq','b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_iulnt2pfgp33f','cycles','cycle','"r_ts5r6j4w7taeq"',NULL,'r_ts5r6j4w7taeq','r_ts5r6j4w7taeq','b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_ndf7s3pai2ymw','cycles','cycle','"r_ts5r6j4w7taeq"',NULL,'r_ts5r6j4w7taeq','r_ts5r6j4w7taeq','b_hhnw3ldeuu6zb');
INSERT INTO "card_values" VALUES('c_47jiquqspxftp','subcards','parent','"c_q5lfq2skdwnfr"',NULL,'c_q5lfq2skdwnfr','c_q5lfq2skdwnfr','b_hkwiu7wektmzq');
INSERT INTO "card_values" VALUES('c_yxzvym4gznfo6','subcards','parent','"c_q5lfq2skdwnfr"',NULL,'c_q5lfq2skdwnfr','c_q5lfq2skdwnfr','b_hkwiu7wektmzq');
INSERT INTO "card_values" VALUES('c_ygvgr34ebyrrf','subcards','parent','"c_q5lfq2skdwnfr"',NULL,'c_q5lfq2skdwnfr','c_q5lfq2skdwnfr','b_hkwiu7wektmzq');
INSERT INTO "card_values" VALUES('c_q3etojtv4womc','subcards','parent','"c_q5lfq2skdwnfr"',NULL,'c_q5lfq2skdwnfr','c_q5lfq2skdwnfr','b_hkwiu7wektmzq');
INSERT INTO "card_values" VALUES('c_t3ce5xnifi3yr','subcards','parent','"c_q5lfq2skdwnfr"',NULL,'c_q5lfq2skdwnfr','c_q5lfq2skdwnfr','b_hkwiu7wektmzq');
INSERT INTO "card_values" VALUES('c_pymkfi2gx52d6','subcards','parent','"c_q5lfq2skdwnfr"',NULL,'c_q5lfq2skdwnfr','c_q5lfq2skdwnfr','b_hkwiu7wektmzq');
INSERT INTO "card_values" VALUES('c_yuusypjncuns7','subcards','parent','"c_q5lfq2skdwnfr"',NULL,'c_q5lfq2skdwnfr','c_q5lfq2skdwnfr','b_hkwiu7wektmzq');
INSERT INTO "card_values" VALUES('c_u6mys7a6se6wi','subcards','parent','"c_q5lfq2skdwnfr"',NULL,'c_q5lfq2skdwnfr','c_q5lfq2skdwnfr','b_hkwiu7wektmzq');
INSERT INTO "card_values" VALUES('c_2kz22ufaymiya','fields','r_uy7strnpshzap','"choice-b062aa57345d"',NULL,'choice-b062aa57345d',NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_b5gecds3elczd','fields','estimate','8',8.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_b5gecds3elczd','fields','priority','"medium"',NULL,'medium',NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_c6q3nljptja2y','fields','estimate','2',2.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_c6q3nljptja2y','fields','priority','"low"',NULL,'low',NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_djrfxjxyy2hem','cycles','cycle','"r_pz2z2iloliyhu"',NULL,'r_pz2z2iloliyhu','r_pz2z2iloliyhu','b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_djrfxjxyy2hem','fields','estimate','2',2.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_djrfxjxyy2hem','fields','priority','"high"',NULL,'high',NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_djrfxjxyy2hem','fields','start_date','"2027-03-20"',740060.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_dnhrcxxssbbel','cycles','cycle','"r_pz2z2iloliyhu"',NULL,'r_pz2z2iloliyhu','r_pz2z2iloliyhu','b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_dnhrcxxssbbel','fields','estimate','3',3.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_dnhrcxxssbbel','fields','priority','"medium"',NULL,'medium',NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_dnhrcxxssbbel','fields','start_date','"2027-03-14"',740054.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_f2yxny52maka7','cycles','cycle','"r_pz2z2iloliyhu"',NULL,'r_pz2z2iloliyhu','r_pz2z2iloliyhu','b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_f2yxny52maka7','fields','estimate','3',3.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_f2yxny52maka7','fields','priority','"high"',NULL,'high',NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_f2yxny52maka7','fields','start_date','"2027-03-14"',740054.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_gu5syxq2euwtg','fields','estimate','1',1.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_gu5syxq2euwtg','fields','r_uy7strnpshzap','"choice-5bd846c2f362"',NULL,'choice-5bd846c2f362',NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_gu5syxq2euwtg','fields','priority','"low"',NULL,'low',NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_izdswuuimq3wn','cycles','cycle','"r_pz2z2iloliyhu"',NULL,'r_pz2z2iloliyhu','r_pz2z2iloliyhu','b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_izdswuuimq3wn','fields','estimate','5',5.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_izdswuuimq3wn','fields','r_uy7strnpshzap','"choice-58087f49a720"',NULL,'choice-58087f49a720',NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_izdswuuimq3wn','subcards','parent','"c_mjroynj2rg7lb"',NULL,'c_mjroynj2rg7lb','c_mjroynj2rg7lb','b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_izdswuuimq3wn','fields','priority','"high"',NULL,'high',NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_izdswuuimq3wn','fields','start_date','"2027-03-07"',740047.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_k6hlowezsegbv','cycles','cycle','"r_pz2z2iloliyhu"',NULL,'r_pz2z2iloliyhu','r_pz2z2iloliyhu','b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_k6hlowezsegbv','fields','estimate','2',2.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_k6hlowezsegbv','fields','r_uy7strnpshzap','"choice-b062aa57345d"',NULL,'choice-b062aa57345d',NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_k6hlowezsegbv','fields','priority','"urgent"',NULL,'urgent',NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_k6hlowezsegbv','fields','start_date','"2027-03-09"',740049.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_ktrnqkh7iydow','cycles','cycle','"r_pz2z2iloliyhu"',NULL,'r_pz2z2iloliyhu','r_pz2z2iloliyhu','b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_ktrnqkh7iydow','fields','estimate','2',2.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_ktrnqkh7iydow','fields','r_uy7strnpshzap','"choice-5bd846c2f362"',NULL,'choice-5bd846c2f362',NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_ktrnqkh7iydow','subcards','parent','"c_mjroynj2rg7lb"',NULL,'c_mjroynj2rg7lb','c_mjroynj2rg7lb','b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_ktrnqkh7iydow','fields','priority','"low"',NULL,'low',NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_ktrnqkh7iydow','fields','start_date','"2027-03-11"',740051.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_orqluwpovvcgj','cycles','cycle','"r_pz2z2iloliyhu"',NULL,'r_pz2z2iloliyhu','r_pz2z2iloliyhu','b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_orqluwpovvcgj','fields','estimate','1',1.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_orqluwpovvcgj','fields','priority','"medium"',NULL,'medium',NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_orqluwpovvcgj','fields','start_date','"2027-03-07"',740047.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_phqry6reuer3p','cycles','cycle','"r_pz2z2iloliyhu"',NULL,'r_pz2z2iloliyhu','r_pz2z2iloliyhu','b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_phqry6reuer3p','fields','estimate','2',2.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_phqry6reuer3p','fields','start_date','"2027-03-12"',740052.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_qlizzwtf5lw6i','cycles','cycle','"r_p6cfaqdn2dbhv"',NULL,'r_p6cfaqdn2dbhv','r_p6cfaqdn2dbhv','b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_qlizzwtf5lw6i','fields','estimate','3',3.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_qlizzwtf5lw6i','subcards','parent','"c_mjroynj2rg7lb"',NULL,'c_mjroynj2rg7lb','c_mjroynj2rg7lb','b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_qlizzwtf5lw6i','fields','start_date','"2027-02-27"',740039.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_rmcb4b6h2vkv6','cycles','cycle','"r_p6cfaqdn2dbhv"',NULL,'r_p6cfaqdn2dbhv','r_p6cfaqdn2dbhv','b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_rmcb4b6h2vkv6','fields','estimate','5',5.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_rmcb4b6h2vkv6','fields','start_date','"2027-03-01"',740041.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_tqe4hbe3fuaxl','cycles','cycle','"r_p6cfaqdn2dbhv"',NULL,'r_p6cfaqdn2dbhv','r_p6cfaqdn2dbhv','b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_tqe4hbe3fuaxl','fields','estimate','3',3.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_tqe4hbe3fuaxl','fields','start_date','"2027-03-03"',740043.0,NULL,NULL,'b_i57cba3is265c');
INSERT INTO "card_values" VALUES('c_xuuefedars7li','subcards','parent','"c_mjroynj2rg7lb"',NULL,'c_mjroynj2rg7lb','c_mjroynj2rg7lb','b_i57cba3is265c');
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
	description TEXT NOT NULL, started_at DATETIME, completed_at DATETIME, 
	CONSTRAINT pk_cards PRIMARY KEY (id), 
	CONSTRAINT fk_cards_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_cards_list_id FOREIGN KEY(list_id) REFERENCES lists (id) ON DELETE CASCADE, 
	CONSTRAINT uq_cards_board_id_number UNIQUE (board_id, number)
);
INSERT INTO "cards" VALUES('c_jqwqxy5fwbiyp','b_hhnw3ldeuu6zb','l_5xuqdjztk4efg',1,0,0,0,'2027-03-12',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Start here: a tour in one minute','start here: a tour in one minute','start here: a tour in one minute
this board and its three sample people are here to be played with. - **drag** a card to another list, or type a new one under a list. - press `/` and type `label:` to **filter**, or press **overdue**. - press `ctrl+k` (`⌘k`) for **every command**, and `?` for the keys. - filter by `priority:>=high or label:bug`, and save that under **display**. - open **table**, sort it by a heading, and change a cell. - under **views**, drag a card in **lanes**, stretch a bar in the **timeline**, and plan the next of the **cycles**. - open #17 in **triage**, and **merge** it into #8, which it repeats. #18 is split into **sub-cards**. - open **assistants**: one made the latest changes, and you can **undo** them all at once. - open the board in a second window, and watch a change arrive. when you have seen enough, delete the board in **settings**.','This board and its three sample people are here to be played with.

- **Drag** a card to another list, or type a new one under a list.
- Press `/` and type `label:` to **filter**, or press **Overdue**.
- Press `Ctrl+K` (`⌘K`) for **every command**, and `?` for the keys.
- Filter by `priority:>=high OR label:bug`, and save that under **Display**.
- Open **Table**, sort it by a heading, and change a cell.
- Under **Views**, drag a card in **Lanes**, stretch a bar in the **Timeline**, and plan the next of the **Cycles**.
- Open #17 in **Triage**, and **merge** it into #8, which it repeats. #18 is split into **sub-cards**.
- Open **Assistants**: one made the latest changes, and you can **undo** them all at once.
- Open the board in a second window, and watch a change arrive.

When you have seen enough, delete the board in **Settings**.
',NULL,NULL);
INSERT INTO "cards" VALUES('c_ndf7s3pai2ymw','b_hhnw3ldeuu6zb','l_5xuqdjztk4efg',2,4294967296,0,0,'2027-03-21',3,'{"priority": 2, "estimate": 2, "start_date": 2, "cycle": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Put the new site live','put the new site live','put the new site live
switch over in the morning, while everyone is around. keep the old site for a week, in case we must go back.','Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.',NULL,NULL);
INSERT INTO "cards" VALUES('c_vuasb3j3guawg','b_hhnw3ldeuu6zb','l_5xuqdjztk4efg',3,8589934592,0,0,'2027-03-17',3,'{"priority": 2, "estimate": 2, "start_date": 2, "cycle": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Write the launch announcement','write the launch announcement','write the launch announcement
one post for the blog, and a shorter version for the newsletter. lead with the new **prices**.','One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.',NULL,NULL);
INSERT INTO "cards" VALUES('c_iulnt2pfgp33f','b_hhnw3ldeuu6zb','l_5xuqdjztk4efg',4,12884901888,0,0,'2027-03-18',3,'{"priority": 2, "estimate": 2, "start_date": 2, "cycle": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Redirect the old addresses','redirect the old addresses','redirect the old addresses
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_vlvzidlsto5yl','b_hhnw3ldeuu6zb','l_5xuqdjztk4efg',5,17179869184,0,0,'2027-03-16',4,'{"priority": 2, "estimate": 2, "r_qgfiw5gjupshe": 3, "due_date": 4, "labels": 4}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Compress the images on the home page','compress the images on the home page','compress the images on the home page
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_dbimheuk5alv2','b_hhnw3ldeuu6zb','l_goxemr7t3i6ia',6,17179869184,0,0,NULL,3,'{"assignees": 2, "labels": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Footer links are cut off on small phones','footer links are cut off on small phones','footer links are cut off on small phones
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_gu53jw3ocybzg','b_hhnw3ldeuu6zb','l_goxemr7t3i6ia',7,0,0,0,'2027-03-13',7,'{"priority": 3, "estimate": 3, "start_date": 3, "r_qgfiw5gjupshe": 4, "parent": 5, "cycle": 7}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Design the pricing page','design the pricing page','design the pricing page
three plans side by side, and one under another on a phone. | plan | for | |---|---| | free | one person | | team | up to 20 | | company | everyone else |','Three plans side by side, and one under another on a phone.

| Plan | For |
|---|---|
| Free | One person |
| Team | Up to 20 |
| Company | Everyone else |','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_2kwl4rafmsow5','b_hhnw3ldeuu6zb','l_goxemr7t3i6ia',8,4294967296,0,0,'2027-03-11',5,'{"priority": 3, "estimate": 3, "start_date": 3, "r_qgfiw5gjupshe": 4, "cycle": 5}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus
1. open the sign-up form. 2. enter `name+news@example.com`. 3. it says that the address is not valid.','1. Open the sign-up form.
2. Enter `name+news@example.com`.
3. It says that the address is not valid.','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_mzkkymdosu7zy','b_hhnw3ldeuu6zb','l_goxemr7t3i6ia',9,8589934592,0,0,'2027-03-15',6,'{"priority": 3, "estimate": 3, "start_date": 3, "r_qgfiw5gjupshe": 4, "parent": 5, "cycle": 6}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Collect three quotes from customers','collect three quotes from customers','collect three quotes from customers
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_i6lepfw3kz5vo','b_hhnw3ldeuu6zb','l_ngvck7ltrgsgu',10,0,0,0,'2027-03-10',4,'{"priority": 3, "estimate": 3, "start_date": 3, "cycle": 4}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Approve the privacy notice','approve the privacy notice','approve the privacy notice
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_nl7ge23mguhr3','b_hhnw3ldeuu6zb','l_ngvck7ltrgsgu',11,4294967296,0,0,'2027-03-14',4,'{"estimate": 3, "start_date": 3, "cycle": 4}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Check the menu with a keyboard alone','check the menu with a keyboard alone','check the menu with a keyboard alone
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_vugr6hfn4mjhp','b_hhnw3ldeuu6zb','l_6yhygdb77hvso',12,0,0,0,'2027-03-03',5,'{"estimate": 3, "start_date": 3, "parent": 4, "cycle": 5}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Agree on the site map','agree on the site map','agree on the site map
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_ay3ki2xszlm6t','b_hhnw3ldeuu6zb','l_6yhygdb77hvso',13,4294967296,0,0,'2027-03-06',4,'{"estimate": 3, "start_date": 3, "cycle": 4}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Set up a staging server','set up a staging server','set up a staging server
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_nom7mjlxilin7','b_hhnw3ldeuu6zb','l_6yhygdb77hvso',14,8589934592,0,0,'2027-03-08',4,'{"estimate": 3, "start_date": 3, "cycle": 4}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Choose colours and type','choose colours and type','choose colours and type
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_3rvh2tp4f64au','b_hhnw3ldeuu6zb','l_5xuqdjztk4efg',15,60129542144,1,0,NULL,2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Film a video for the home page','film a video for the home page','film a video for the home page
not for this launch.','Not for this launch.',NULL,NULL);
INSERT INTO "cards" VALUES('c_eeii2wfc3p5yu','b_hhnw3ldeuu6zb','l_25nycnu3ky4qy',16,0,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','The home page takes six seconds on a train','the home page takes six seconds on a train','the home page takes six seconds on a train
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_gcb3olvehtsni','b_hhnw3ldeuu6zb','l_25nycnu3ky4qy',17,4294967296,0,0,NULL,2,'{"r_qgfiw5gjupshe": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Cannot register with a + in my email','cannot register with a + in my email','cannot register with a + in my email
from a customer. the same as #8?','From a customer. The same as #8?',NULL,NULL);
INSERT INTO "cards" VALUES('c_j66xbgi2aju6b','b_hhnw3ldeuu6zb','l_goxemr7t3i6ia',18,12884901888,0,0,'2027-03-19',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Finish the public pages','finish the public pages','finish the public pages
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_sipst3pcq475z','b_hhnw3ldeuu6zb','l_hjvtg6yud4vq5',19,0,0,0,NULL,2,'{"priority": 2, "estimate": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Translate the site into German','translate the site into german','translate the site into german
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_vl7vawtvyvy2v','b_hhnw3ldeuu6zb','l_hjvtg6yud4vq5',20,4294967296,0,0,NULL,2,'{"priority": 2, "estimate": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Give the blog a feed','give the blog a feed','give the blog a feed
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_dj4avfjsiiw2k','b_hhnw3ldeuu6zb','l_ewb6i25odropc',21,0,0,0,NULL,3,'{"parent": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Add a chat bubble to every page','add a chat bubble to every page','add a chat bubble to every page
nobody would answer it.','Nobody would answer it.',NULL,NULL);
INSERT INTO "cards" VALUES('c_2e65lycydxwev','b_hhnw3ldeuu6zb','l_25nycnu3ky4qy',22,8589934592,0,0,'2027-03-28',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Look for broken links a week after launch','look for broken links a week after launch','look for broken links a week after launch
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_2yxzh7uws56yo','b_hhnw3ldeuu6zb','l_25nycnu3ky4qy',23,12884901888,0,0,'2027-03-15',2,'{"assignees": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Water the plants','water the plants','water the plants
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_zomv5nyxkhz6q','b_4svgl4xtct6ym','l_spfwacds2ip62',1,0,0,0,NULL,2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Belongs elsewhere','belongs elsewhere','belongs elsewhere
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_6ibscjqorunxq','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',1,0,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 1','card 1','card 1
','',NULL,'2027-02-19 10:00:00.000000');
INSERT INTO "cards" VALUES('c_ae6hyeihlqcyu','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',2,4294967296,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 2','card 2','card 2
','',NULL,'2027-02-20 10:00:00.000000');
INSERT INTO "cards" VALUES('c_bn2u5u2lqr6ct','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',3,8589934592,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 3','card 3','card 3
','',NULL,'2027-02-21 10:00:00.000000');
INSERT INTO "cards" VALUES('c_dsv6cvrgsoioc','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',4,12884901888,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 4','card 4','card 4
','',NULL,'2027-02-22 10:00:00.000000');
INSERT INTO "cards" VALUES('c_f2jevuqa3av7o','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',5,17179869184,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 5','card 5','card 5
','',NULL,'2027-02-23 10:00:00.000000');
INSERT INTO "cards" VALUES('c_h4a25uqrwrnkl','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',6,21474836480,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 6','card 6','card 6
','',NULL,'2027-02-24 10:00:00.000000');
INSERT INTO "cards" VALUES('c_jyhfrsplws7of','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',7,25769803776,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 7','card 7','card 7
','',NULL,'2027-02-25 10:00:00.000000');
INSERT INTO "cards" VALUES('c_k4gnpu7gulkye','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',8,30064771072,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 8','card 8','card 8
','',NULL,'2027-02-26 10:00:00.000000');
INSERT INTO "cards" VALUES('c_ldbovowckolq6','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',9,34359738368,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 9','card 9','card 9
','',NULL,'2027-02-27 10:00:00.000000');
INSERT INTO "cards" VALUES('c_n27dielyjl6mq','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',10,38654705664,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 10','card 10','card 10
','',NULL,'2027-02-28 10:00:00.000000');
INSERT INTO "cards" VALUES('c_rgx6rqpy4dqoz','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',11,42949672960,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 11','card 11','card 11
','',NULL,'2027-03-01 10:00:00.000000');
INSERT INTO "cards" VALUES('c_s7jig2giciua6','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',12,47244640256,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 12','card 12','card 12
','',NULL,'2027-03-02 10:00:00.000000');
INSERT INTO "cards" VALUES('c_safcnnemxk3gr','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',13,51539607552,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 13','card 13','card 13
','',NULL,'2027-03-03 10:00:00.000000');
INSERT INTO "cards" VALUES('c_st46xq4txgs6f','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',14,55834574848,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 14','card 14','card 14
','',NULL,'2027-03-04 10:00:00.000000');
INSERT INTO "cards" VALUES('c_sum76ldlqcnwd','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',15,60129542144,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 15','card 15','card 15
','',NULL,'2027-03-05 10:00:00.000000');
INSERT INTO "cards" VALUES('c_sxa7avsnr3zrj','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',16,64424509440,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 16','card 16','card 16
','',NULL,'2027-03-06 10:00:00.000000');
INSERT INTO "cards" VALUES('c_ubzvqmu2ckklz','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',17,68719476736,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 17','card 17','card 17
','',NULL,'2027-03-07 10:00:00.000000');
INSERT INTO "cards" VALUES('c_vnhj6lrcnnvax','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',18,73014444032,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 18','card 18','card 18
','',NULL,'2027-03-08 10:00:00.000000');
INSERT INTO "cards" VALUES('c_vswsgc2ivvk6c','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',19,77309411328,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 19','card 19','card 19
','',NULL,'2027-03-09 10:00:00.000000');
INSERT INTO "cards" VALUES('c_yz6ez4rnlf72z','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',20,81604378624,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 20','card 20','card 20
','',NULL,'2027-03-10 10:00:00.000000');
INSERT INTO "cards" VALUES('c_zyy2ieaxfyajr','b_hkwiu7wektmzq','l_vwt4rva3xn5tf',21,85899345920,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 21','card 21','card 21
','',NULL,'2027-03-11 10:00:00.000000');
INSERT INTO "cards" VALUES('c_q5lfq2skdwnfr','b_hkwiu7wektmzq','l_6gmdlobxohlkm',22,0,0,0,'2027-03-13',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Too much','too much','too much
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_47jiquqspxftp','b_hkwiu7wektmzq','l_6gmdlobxohlkm',23,4294967296,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_yxzvym4gznfo6','b_hkwiu7wektmzq','l_6gmdlobxohlkm',24,8589934592,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_ygvgr34ebyrrf','b_hkwiu7wektmzq','l_6gmdlobxohlkm',25,12884901888,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_q3etojtv4womc','b_hkwiu7wektmzq','l_6gmdlobxohlkm',26,17179869184,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_t3ce5xnifi3yr','b_hkwiu7wektmzq','l_6gmdlobxohlkm',27,21474836480,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_pymkfi2gx52d6','b_hkwiu7wektmzq','l_6gmdlobxohlkm',28,25769803776,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_yuusypjncuns7','b_hkwiu7wektmzq','l_6gmdlobxohlkm',29,30064771072,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_u6mys7a6se6wi','b_hkwiu7wektmzq','l_6gmdlobxohlkm',30,34359738368,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_qv56olkmx6t2s','b_hhnw3ldeuu6zb','l_25nycnu3ky4qy',25,17179869184,0,0,'2027-03-01',3,'{"done": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Später: 请发送发票 🦦','später: 请发送发票 🦦','spater: 请发送发票 🦦
it''s "quoted", <b>two</b> lines; a \ too.','It''s "quoted",
<b>two</b> lines; a \ too.',NULL,NULL);
INSERT INTO "cards" VALUES('c_2267ll6sjdw7i','b_i57cba3is265c','l_4kulnaj6t4uns',16,0,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','The home page takes six seconds on a train','the home page takes six seconds on a train','the home page takes six seconds on a train
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_2kz22ufaymiya','b_i57cba3is265c','l_4kulnaj6t4uns',17,4294967296,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Cannot register with a + in my email','cannot register with a + in my email','cannot register with a + in my email
from a customer. the same as #8?','From a customer. The same as #8?',NULL,NULL);
INSERT INTO "cards" VALUES('c_36wc3fqkajhds','b_i57cba3is265c','l_4kulnaj6t4uns',22,8589934592,0,0,'2027-03-28',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Look for broken links a week after launch','look for broken links a week after launch','look for broken links a week after launch
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_7sh3hiv7yl5ox','b_i57cba3is265c','l_4kulnaj6t4uns',23,12884901888,0,0,'2027-03-15',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Water the plants','water the plants','water the plants
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_atj5efyiufgjs','b_i57cba3is265c','l_4kulnaj6t4uns',25,17179869184,0,1,'2027-03-01',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Später: 请发送发票 🦦','später: 请发送发票 🦦','spater: 请发送发票 🦦
it''s "quoted", <b>two</b> lines; a \ too.','It''s "quoted",
<b>two</b> lines; a \ too.',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_b5gecds3elczd','b_i57cba3is265c','l_4laqbhs3j5kso',19,21474836480,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Translate the site into German','translate the site into german','translate the site into german
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_c6q3nljptja2y','b_i57cba3is265c','l_4laqbhs3j5kso',20,25769803776,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Give the blog a feed','give the blog a feed','give the blog a feed
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_dijqcg2vs5lk3','b_i57cba3is265c','l_alaclj7mgrek2',1,30064771072,0,0,'2027-03-12',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Start here: a tour in one minute','start here: a tour in one minute','start here: a tour in one minute
this board and its three sample people are here to be played with. - **drag** a card to another list, or type a new one under a list. - press `/` and type `label:` to **filter**, or press **overdue**. - press `ctrl+k` (`⌘k`) for **every command**, and `?` for the keys. - filter by `priority:>=high or label:bug`, and save that under **display**. - open **table**, sort it by a heading, and change a cell. - under **views**, drag a card in **lanes**, stretch a bar in the **timeline**, and plan the next of the **cycles**. - open #17 in **triage**, and **merge** it into #8, which it repeats. #18 is split into **sub-cards**. - open **assistants**: one made the latest changes, and you can **undo** them all at once. - open the board in a second window, and watch a change arrive. when you have seen enough, delete the board in **settings**.','This board and its three sample people are here to be played with.

- **Drag** a card to another list, or type a new one under a list.
- Press `/` and type `label:` to **filter**, or press **Overdue**.
- Press `Ctrl+K` (`⌘K`) for **every command**, and `?` for the keys.
- Filter by `priority:>=high OR label:bug`, and save that under **Display**.
- Open **Table**, sort it by a heading, and change a cell.
- Under **Views**, drag a card in **Lanes**, stretch a bar in the **Timeline**, and plan the next of the **Cycles**.
- Open #17 in **Triage**, and **merge** it into #8, which it repeats. #18 is split into **sub-cards**.
- Open **Assistants**: one made the latest changes, and you can **undo** them all at once.
- Open the board in a second window, and watch a change arrive.

When you have seen enough, delete the board in **Settings**.
',NULL,NULL);
INSERT INTO "cards" VALUES('c_djrfxjxyy2hem','b_i57cba3is265c','l_alaclj7mgrek2',2,34359738368,0,0,'2027-03-21',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Put the new site live','put the new site live','put the new site live
switch over in the morning, while everyone is around. keep the old site for a week, in case we must go back.','Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.',NULL,NULL);
INSERT INTO "cards" VALUES('c_dnhrcxxssbbel','b_i57cba3is265c','l_alaclj7mgrek2',3,38654705664,0,0,'2027-03-17',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Write the launch announcement','write the launch announcement','write the launch announcement
one post for the blog, and a shorter version for the newsletter. lead with the new **prices**.','One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.',NULL,NULL);
INSERT INTO "cards" VALUES('c_f2yxny52maka7','b_i57cba3is265c','l_alaclj7mgrek2',4,42949672960,0,0,'2027-03-18',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Redirect the old addresses','redirect the old addresses','redirect the old addresses
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_gu5syxq2euwtg','b_i57cba3is265c','l_alaclj7mgrek2',5,47244640256,0,0,'2027-03-16',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Compress the images on the home page','compress the images on the home page','compress the images on the home page
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_hsoluqagt3dqa','b_i57cba3is265c','l_alaclj7mgrek2',15,51539607552,1,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Film a video for the home page','film a video for the home page','film a video for the home page
not for this launch.','Not for this launch.',NULL,NULL);
INSERT INTO "cards" VALUES('c_izdswuuimq3wn','b_i57cba3is265c','l_crr37ysabxt3j',7,55834574848,0,0,'2027-03-13',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Design the pricing page','design the pricing page','design the pricing page
three plans side by side, and one under another on a phone. | plan | for | |---|---| | free | one person | | team | up to 20 | | company | everyone else |','Three plans side by side, and one under another on a phone.

| Plan | For |
|---|---|
| Free | One person |
| Team | Up to 20 |
| Company | Everyone else |','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_k6hlowezsegbv','b_i57cba3is265c','l_crr37ysabxt3j',8,60129542144,0,0,'2027-03-11',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus
1. open the sign-up form. 2. enter `name+news@example.com`. 3. it says that the address is not valid.','1. Open the sign-up form.
2. Enter `name+news@example.com`.
3. It says that the address is not valid.','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_ktrnqkh7iydow','b_i57cba3is265c','l_crr37ysabxt3j',9,64424509440,0,0,'2027-03-15',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Collect three quotes from customers','collect three quotes from customers','collect three quotes from customers
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_mjroynj2rg7lb','b_i57cba3is265c','l_crr37ysabxt3j',18,68719476736,0,0,'2027-03-19',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Finish the public pages','finish the public pages','finish the public pages
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_ni4smhhrodq3f','b_i57cba3is265c','l_crr37ysabxt3j',6,73014444032,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Footer links are cut off on small phones','footer links are cut off on small phones','footer links are cut off on small phones
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_orqluwpovvcgj','b_i57cba3is265c','l_j3lzukekt5rzd',10,77309411328,0,0,'2027-03-10',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Approve the privacy notice','approve the privacy notice','approve the privacy notice
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_phqry6reuer3p','b_i57cba3is265c','l_j3lzukekt5rzd',11,81604378624,0,0,'2027-03-14',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Check the menu with a keyboard alone','check the menu with a keyboard alone','check the menu with a keyboard alone
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_qlizzwtf5lw6i','b_i57cba3is265c','l_rmvgak45jpkhe',12,85899345920,0,0,'2027-03-03',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Agree on the site map','agree on the site map','agree on the site map
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_rmcb4b6h2vkv6','b_i57cba3is265c','l_rmvgak45jpkhe',13,90194313216,0,0,'2027-03-06',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Set up a staging server','set up a staging server','set up a staging server
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_tqe4hbe3fuaxl','b_i57cba3is265c','l_rmvgak45jpkhe',14,94489280512,0,0,'2027-03-08',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Choose colours and type','choose colours and type','choose colours and type
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_xuuefedars7li','b_i57cba3is265c','l_zr7qqipiog4u6',21,98784247808,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Add a chat bubble to every page','add a chat bubble to every page','add a chat bubble to every page
nobody would answer it.','Nobody would answer it.',NULL,NULL);
CREATE TABLE checklists_item (
	card_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	done BOOLEAN NOT NULL, search_text TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_checklists_item PRIMARY KEY (card_id, id), 
	CONSTRAINT fk_checklists_item_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "checklists_item" VALUES('c_ndf7s3pai2ymw','r_5x4bo5qsujz3k',0,'Back up the old site',1,'back up the old site');
INSERT INTO "checklists_item" VALUES('c_ndf7s3pai2ymw','r_m5ypu65vufard',1,'Point the domain at the new server',0,'point the domain at the new server');
INSERT INTO "checklists_item" VALUES('c_ndf7s3pai2ymw','r_2dkfph35xxqoo',2,'Try a sign-up',0,'try a sign-up');
INSERT INTO "checklists_item" VALUES('c_gu53jw3ocybzg','r_7oz6lt4gurjb4',0,'Sketch the three plans',1,'sketch the three plans');
INSERT INTO "checklists_item" VALUES('c_gu53jw3ocybzg','r_52sogjiqrhmpc',1,'Wide layout',1,'wide layout');
INSERT INTO "checklists_item" VALUES('c_gu53jw3ocybzg','r_ztdrao3gpvims',2,'Phone layout',0,'phone layout');
INSERT INTO "checklists_item" VALUES('c_gu53jw3ocybzg','r_xpnmaubevnaqp',3,'Dark theme',0,'dark theme');
INSERT INTO "checklists_item" VALUES('c_ay3ki2xszlm6t','r_x52g7cowb45po',0,'Order the server',1,'order the server');
INSERT INTO "checklists_item" VALUES('c_ay3ki2xszlm6t','r_tey2r5cijh4ka',1,'Deploy on each push',1,'deploy on each push');
INSERT INTO "checklists_item" VALUES('c_qv56olkmx6t2s','r_uzqu6iest2lvt',0,'Draft',0,'draft');
INSERT INTO "checklists_item" VALUES('c_qv56olkmx6t2s','r_4jr2ghfjigxun',1,'Send',0,'send');
INSERT INTO "checklists_item" VALUES('c_atj5efyiufgjs','r_3xfdc5upfbttl',1,'Send',0,'send');
INSERT INTO "checklists_item" VALUES('c_atj5efyiufgjs','r_3zrp7hobkylyo',0,'Draft',0,'draft');
INSERT INTO "checklists_item" VALUES('c_djrfxjxyy2hem','r_7axuroqzm6psz',2,'Try a sign-up',0,'try a sign-up');
INSERT INTO "checklists_item" VALUES('c_djrfxjxyy2hem','r_7idlzvgcq2sg4',0,'Back up the old site',1,'back up the old site');
INSERT INTO "checklists_item" VALUES('c_djrfxjxyy2hem','r_drvulifpmkrzx',1,'Point the domain at the new server',0,'point the domain at the new server');
INSERT INTO "checklists_item" VALUES('c_izdswuuimq3wn','r_gwo4ywtxzyt5x',1,'Wide layout',1,'wide layout');
INSERT INTO "checklists_item" VALUES('c_izdswuuimq3wn','r_hgm27tn5proyc',0,'Sketch the three plans',1,'sketch the three plans');
INSERT INTO "checklists_item" VALUES('c_izdswuuimq3wn','r_ii3h3b4xtivyd',3,'Dark theme',0,'dark theme');
INSERT INTO "checklists_item" VALUES('c_izdswuuimq3wn','r_ipnpqg3z6u4ek',2,'Phone layout',0,'phone layout');
INSERT INTO "checklists_item" VALUES('c_rmcb4b6h2vkv6','r_r44dvrd3bmco2',1,'Deploy on each push',1,'deploy on each push');
INSERT INTO "checklists_item" VALUES('c_rmcb4b6h2vkv6','r_y4lnieowmritv',0,'Order the server',1,'order the server');
CREATE TABLE claims_claim (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	connection_id TEXT, 
	holder TEXT NOT NULL, 
	until DATETIME NOT NULL, 
	assigned BOOLEAN NOT NULL, by_agent BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_claims_claim PRIMARY KEY (card_id), 
	CONSTRAINT fk_claims_claim_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_claims_claim_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "claims_claim" VALUES('c_jqwqxy5fwbiyp','p_l7s2uttntb4of','k_346zqqwcffxtf','Ann via Robot','2027-03-12 09:30:00.000000',0,0);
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
INSERT INTO "comments_comment" VALUES('r_ng525e4f452jy','c_gu53jw3ocybzg','p_ctfyd3elpurlc','Sample Writer',NULL,'Could **Team** stand out a little more? It is the plan that most people want.','could **team** stand out a little more? it is the plan that most people want.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_5clyy7slmsjdv','c_gu53jw3ocybzg','p_u33dxmi7hpgyd','Sample Designer',NULL,'Good idea. It now has a coloured border, and comes first on a phone.','good idea. it now has a coloured border, and comes first on a phone.','2027-03-12 09:00:00.000001',NULL,0);
INSERT INTO "comments_comment" VALUES('r_3oryrxz4ng43h','c_2kwl4rafmsow5','p_auzycz4xarcem','Sample Engineer',NULL,'Found it: our pattern leaves out `+`. The fix is on staging.','found it: our pattern leaves out `+`. the fix is on staging.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_ofjcazuqxo2ws','c_i6lepfw3kz5vo','p_ctfyd3elpurlc','Sample Writer',NULL,'@ann@otter.test this is ready for you. Only the part about cookies has changed.','@ann@otter.test this is ready for you. only the part about cookies has changed.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_nppuus5ik66mn','c_zomv5nyxkhz6q','p_l7s2uttntb4of','Ann',NULL,'Not ours','not ours','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_knxysn72wqvjr','c_qv56olkmx6t2s','p_rx3tl3tnkmmaw','bo@otter.test',NULL,'Second thoughts, @ann','second thoughts, @ann','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000',0);
INSERT INTO "comments_comment" VALUES('r_5bi3efujbr2yw','c_2yxzh7uws56yo','plugin_rules','Rules',NULL,'A rule saw this.','a rule saw this.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_5pkgxnqxkultw','c_k6hlowezsegbv','p_o3sw3ivgvr2bn','Sample Engineer',NULL,'Found it: our pattern leaves out `+`. The fix is on staging.','found it: our pattern leaves out `+`. the fix is on staging.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_ckkm6453krmoi','c_7sh3hiv7yl5ox','p_s2cb2tnfvmuw5','Rules',NULL,'A rule saw this.','a rule saw this.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_dqmzadnpphcvc','c_izdswuuimq3wn','p_ngkfy4p73q2ui','Sample Designer',NULL,'Good idea. It now has a coloured border, and comes first on a phone.','good idea. it now has a coloured border, and comes first on a phone.','2027-03-12 09:00:00.000001',NULL,1);
INSERT INTO "comments_comment" VALUES('r_njkn5zxcdx7o7','c_atj5efyiufgjs','p_rx3tl3tnkmmaw','bo@otter.test',NULL,'Second thoughts, @ann','second thoughts, @ann','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000',1);
INSERT INTO "comments_comment" VALUES('r_tfpzruhvgsiu5','c_izdswuuimq3wn','p_s7vmzt24db3pz','Sample Writer',NULL,'Could **Team** stand out a little more? It is the plan that most people want.','could **team** stand out a little more? it is the plan that most people want.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_xjvqd4xenqlon','c_orqluwpovvcgj','p_s7vmzt24db3pz','Sample Writer',NULL,'@ann@otter.test this is ready for you. Only the part about cookies has changed.','@ann@otter.test this is ready for you. only the part about cookies has changed.','2027-03-12 09:00:00.000000',NULL,1);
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
INSERT INTO "comments_version" VALUES('r_5u6yttyedawp4','c_qv56olkmx6t2s','r_knxysn72wqvjr','p_rx3tl3tnkmmaw','bo@otter.test',NULL,'First thoughts, @ann','2027-03-12 09:00:00.000000',NULL,0,'2027-03-12 09:00:00.000000',0);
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
INSERT INTO "connections" VALUES('k_bilrzqosvhnme','8c48bb4a24d3c6b8ff07adbd18bca6a1cd4f3585c2c262ae705f98332d388865','p_4z7i64djwzuci','b_hhnw3ldeuu6zb','Robin',0,0,NULL,'2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
INSERT INTO "connections" VALUES('k_346zqqwcffxtf','bd17149e8f26b61880712ad3a8350eebc93de7d02284496ed0a7253bd6256ff4','p_l7s2uttntb4of',NULL,'Robot',0,0,NULL,'2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
INSERT INTO "connections" VALUES('k_g6j75xyghfylk','82cc8d371b02b2836ed880822e71efe296bc617ef3ee2a07213869f0e13c8b5d','p_l7s2uttntb4of',NULL,'Helper',0,0,NULL,'2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
CREATE TABLE cycles_capacity (
	cycle_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	amount DOUBLE NOT NULL, 
	CONSTRAINT pk_cycles_capacity PRIMARY KEY (cycle_id, person_id), 
	CONSTRAINT fk_cycles_capacity_cycle_id FOREIGN KEY(cycle_id) REFERENCES cycles_cycle (id) ON DELETE CASCADE, 
	CONSTRAINT fk_cycles_capacity_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "cycles_capacity" VALUES('r_ts5r6j4w7taeq','p_u33dxmi7hpgyd',5.0);
INSERT INTO "cycles_capacity" VALUES('r_pz2z2iloliyhu','p_ngkfy4p73q2ui',5.0);
CREATE TABLE cycles_cycle (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	starts DATE, 
	ends DATE, 
	repeats BOOLEAN NOT NULL, 
	capacity DOUBLE, 
	capacity_per_person DOUBLE, 
	closed_at DATETIME, 
	removed BOOLEAN NOT NULL, 
	committed_cards INTEGER, 
	committed_estimate DOUBLE, 
	finished_cards INTEGER, 
	finished_estimate DOUBLE, 
	CONSTRAINT pk_cycles_cycle PRIMARY KEY (id), 
	CONSTRAINT fk_cycles_cycle_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "cycles_cycle" VALUES('r_ntj5ulm6d32kv','b_hhnw3ldeuu6zb','Cycle 1','2027-02-23','2027-03-08',1,NULL,8.0,'2027-03-12 09:00:00.000000',0,4,16.0,3,11.0);
INSERT INTO "cycles_cycle" VALUES('r_ts5r6j4w7taeq','b_hhnw3ldeuu6zb','Cycle 2','2027-03-09','2027-03-22',1,NULL,8.0,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "cycles_cycle" VALUES('r_l2xu4fjmjktp2','b_hhnw3ldeuu6zb','Cycle 3','2027-03-23','2027-04-05',1,NULL,8.0,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "cycles_cycle" VALUES('r_jwwzob3vm5lrb','b_i57cba3is265c','Cycle 3','2027-03-23','2027-04-05',1,NULL,8.0,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "cycles_cycle" VALUES('r_p6cfaqdn2dbhv','b_i57cba3is265c','Cycle 1','2027-02-23','2027-03-08',1,NULL,8.0,'2027-03-12 09:00:00.000000',0,4,16.0,3,11.0);
INSERT INTO "cycles_cycle" VALUES('r_pz2z2iloliyhu','b_i57cba3is265c','Cycle 2','2027-03-09','2027-03-22',1,NULL,8.0,NULL,0,NULL,NULL,NULL,NULL);
CREATE TABLE cycles_outcome (
	cycle_id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	estimate DOUBLE, 
	CONSTRAINT pk_cycles_outcome PRIMARY KEY (cycle_id, card_id), 
	CONSTRAINT fk_cycles_outcome_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_cycles_outcome_cycle_id FOREIGN KEY(cycle_id) REFERENCES cycles_cycle (id) ON DELETE CASCADE
);
INSERT INTO "cycles_outcome" VALUES('r_ntj5ulm6d32kv','c_gu53jw3ocybzg','carried_over',5.0);
INSERT INTO "cycles_outcome" VALUES('r_ntj5ulm6d32kv','c_vugr6hfn4mjhp','finished',3.0);
INSERT INTO "cycles_outcome" VALUES('r_ntj5ulm6d32kv','c_ay3ki2xszlm6t','finished',5.0);
INSERT INTO "cycles_outcome" VALUES('r_ntj5ulm6d32kv','c_nom7mjlxilin7','finished',3.0);
INSERT INTO "cycles_outcome" VALUES('r_p6cfaqdn2dbhv','c_izdswuuimq3wn','carried_over',5.0);
INSERT INTO "cycles_outcome" VALUES('r_p6cfaqdn2dbhv','c_qlizzwtf5lw6i','finished',3.0);
INSERT INTO "cycles_outcome" VALUES('r_p6cfaqdn2dbhv','c_rmcb4b6h2vkv6','finished',5.0);
INSERT INTO "cycles_outcome" VALUES('r_p6cfaqdn2dbhv','c_tqe4hbe3fuaxl','finished',3.0);
CREATE TABLE departed_rows (
	board_id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_departed_rows PRIMARY KEY (board_id, card_id, digest), 
	CONSTRAINT fk_departed_rows_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "departed_rows" VALUES('b_hhnw3ldeuu6zb','c_zomv5nyxkhz6q','0673975003b0064ff62355e5b65badeddb11988b70cd49943a0682481adb8642','{"id": "r_nppuus5ik66mn", "card_id": "c_zomv5nyxkhz6q", "person_id": "p_l7s2uttntb4of", "author": "Ann", "via": null, "text": "Not ours", "search_text": "not ours", "created_at": "2027-03-12T09:00:00Z", "edited_at": null, "imported": false}');
CREATE TABLE departures (
	board_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	card_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	card JSON NOT NULL, 
	rows JSON NOT NULL, 
	CONSTRAINT pk_departures PRIMARY KEY (board_id, seq), 
	CONSTRAINT fk_departures_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "departures" VALUES('b_hhnw3ldeuu6zb',154,'c_zomv5nyxkhz6q','2027-03-12 09:00:00.000000','{"title": "Belongs elsewhere", "description": "", "assignees": [], "due_date": null, "labels": [], "done": false, "priority": null, "estimate": null, "start_date": null, "cycle": null, "parent": null, "number": 24, "list_id": "l_25nycnu3ky4qy", "before": null, "created_at": "2027-03-12T09:00:00Z", "started_at": null, "completed_at": null}','[["comments_comment", "0673975003b0064ff62355e5b65badeddb11988b70cd49943a0682481adb8642"]]');
CREATE TABLE fields_definition (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	choices JSON NOT NULL, 
	position INTEGER NOT NULL, 
	on_face BOOLEAN NOT NULL, 
	removed BOOLEAN NOT NULL, 
	CONSTRAINT pk_fields_definition PRIMARY KEY (id), 
	CONSTRAINT fk_fields_definition_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "fields_definition" VALUES('r_qgfiw5gjupshe','b_hhnw3ldeuu6zb','Page','choice','[{"id": "choice-8541151717b3", "name": "Home"}, {"id": "choice-9bfd641fcdf6", "name": "Pricing"}, {"id": "choice-4b7607c8bbd3", "name": "Sign-up"}]',0,0,0);
INSERT INTO "fields_definition" VALUES('r_uy7strnpshzap','b_i57cba3is265c','Page','choice','[{"id": "choice-5bd846c2f362", "name": "Home"}, {"id": "choice-58087f49a720", "name": "Pricing"}, {"id": "choice-b062aa57345d", "name": "Sign-up"}]',0,0,0);
CREATE TABLE git_check (
	board_id TEXT NOT NULL, 
	sha TEXT NOT NULL, 
	name TEXT NOT NULL, 
	state TEXT, 
	at DATETIME, 
	heard_at DATETIME NOT NULL, 
	CONSTRAINT pk_git_check PRIMARY KEY (board_id, sha, name), 
	CONSTRAINT fk_git_check_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "git_check" VALUES('b_hhnw3ldeuu6zb','head7','tests','passed','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
CREATE TABLE git_delivery (
	serial INTEGER NOT NULL, 
	hook_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	event TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	CONSTRAINT pk_git_delivery PRIMARY KEY (serial), 
	CONSTRAINT fk_git_delivery_hook_id FOREIGN KEY(hook_id) REFERENCES git_hook (id) ON DELETE CASCADE
);
INSERT INTO "git_delivery" VALUES(1,'r_z3sjo4jcsxjs4','f560ae00-97a3-4779-b596-12843e729ebd','2027-03-12 09:00:00.000000','pull_request','acme/site#7 is open. It is about SAM-23.');
INSERT INTO "git_delivery" VALUES(2,'r_z3sjo4jcsxjs4','6658c81a-6522-4752-ae17-a6821d9998c7','2027-03-12 09:00:00.000000','check_run','The check tests: passed. It is about SAM-23.');
CREATE TABLE git_hook (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	opened_list_id TEXT, 
	merged_list_id TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_git_hook PRIMARY KEY (id), 
	CONSTRAINT fk_git_hook_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_git_hook_merged_list_id FOREIGN KEY(merged_list_id) REFERENCES lists (id) ON DELETE CASCADE, 
	CONSTRAINT fk_git_hook_opened_list_id FOREIGN KEY(opened_list_id) REFERENCES lists (id) ON DELETE CASCADE
);
INSERT INTO "git_hook" VALUES('r_z3sjo4jcsxjs4','b_hhnw3ldeuu6zb','github','c6fa7e61f363afc0ae4f0e8f1b6c71a72f9df9e4b44ee1bb3b326bd033725cd9',NULL,NULL,'2027-03-12 09:00:00.000000');
CREATE TABLE git_link (
	id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	name TEXT NOT NULL, 
	title TEXT NOT NULL, 
	url TEXT NOT NULL, 
	state TEXT NOT NULL, 
	sha TEXT, 
	checks TEXT, 
	finishes BOOLEAN NOT NULL, 
	problem TEXT, 
	refused_in TEXT, 
	by_hand BOOLEAN NOT NULL, 
	removed BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_git_link PRIMARY KEY (id), 
	CONSTRAINT fk_git_link_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "git_link" VALUES('r_4gpuany3q3fuh','c_2yxzh7uws56yo','pull_request','git.test/5#7','acme/site#7','Closes SAM-23','https://git.test/acme/site/pull/7','open','head7','passed',0,NULL,NULL,0,0,'2027-03-12 09:00:00.000000');
INSERT INTO "git_link" VALUES('r_k4mohe345efmh','c_7sh3hiv7yl5ox','pull_request','git.test/5#7','acme/site#7','Closes SAM-23','https://git.test/acme/site/pull/7','open','head7','passed',0,NULL,NULL,0,0,'2027-03-12 09:00:00.000000');
CREATE TABLE git_pull (
	board_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	state TEXT NOT NULL, 
	updated_at DATETIME, 
	merge_is_handled BOOLEAN NOT NULL, 
	CONSTRAINT pk_git_pull PRIMARY KEY (board_id, "key"), 
	CONSTRAINT fk_git_pull_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "git_pull" VALUES('b_hhnw3ldeuu6zb','git.test/5#7','open','2027-03-12 09:00:00.000000',0);
CREATE TABLE idempotency_keys (
	person_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	board_id TEXT, 
	reply TEXT, 
	created_at DATETIME NOT NULL, card_ids TEXT, 
	CONSTRAINT pk_idempotency_keys PRIMARY KEY (person_id, "key"), 
	CONSTRAINT fk_idempotency_keys_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('p_l7s2uttntb4of','k','ed49dbd423d1632d94f0ee58e9ad450db7cc228d667492699ecb374ddb50740f','b_hhnw3ldeuu6zb','{"id": "c_qv56olkmx6t2s", "number": 25, "board": "Sample: website launch", "board_id": "b_hhnw3ldeuu6zb", "list": "Triage", "list_id": "l_25nycnu3ky4qy", "title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "assignees": ["bo@otter.test"], "assignee": "bo@otter.test", "due_date": "2027-03-01", "labels": [], "done": false, "overdue": true, "archived": false, "created_at": "2027-03-12T09:00:00Z", "started_at": null, "completed_at": null, "version": 1, "url": "http://127.0.0.1:8000/cards/c_qv56olkmx6t2s", "badges": [], "links": [], "checklist": [], "attachment_count": 0, "attachments": [], "blocked": false, "blocked_by": [], "comment_count": 0, "comments": [], "agent": null, "priority": null, "estimate": null, "start_date": null, "cycle": null, "parent": null, "fields": {}}','2027-03-12 09:00:00.000000','c_qv56olkmx6t2s');
CREATE TABLE imported_assignees (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_imported_assignees PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_imported_assignees_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imported_assignees_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "imported_assignees" VALUES('c_7sh3hiv7yl5ox','p_pe2oplzxw2g2l',0);
INSERT INTO "imported_assignees" VALUES('c_b5gecds3elczd','p_s7vmzt24db3pz',0);
INSERT INTO "imported_assignees" VALUES('c_dijqcg2vs5lk3','p_cn5svpv2mugdx',0);
INSERT INTO "imported_assignees" VALUES('c_djrfxjxyy2hem','p_cn5svpv2mugdx',0);
INSERT INTO "imported_assignees" VALUES('c_djrfxjxyy2hem','p_o3sw3ivgvr2bn',1);
INSERT INTO "imported_assignees" VALUES('c_dnhrcxxssbbel','p_s7vmzt24db3pz',0);
INSERT INTO "imported_assignees" VALUES('c_f2yxny52maka7','p_o3sw3ivgvr2bn',0);
INSERT INTO "imported_assignees" VALUES('c_hsoluqagt3dqa','p_s7vmzt24db3pz',0);
INSERT INTO "imported_assignees" VALUES('c_izdswuuimq3wn','p_ngkfy4p73q2ui',0);
INSERT INTO "imported_assignees" VALUES('c_k6hlowezsegbv','p_o3sw3ivgvr2bn',0);
INSERT INTO "imported_assignees" VALUES('c_ktrnqkh7iydow','p_s7vmzt24db3pz',0);
INSERT INTO "imported_assignees" VALUES('c_mjroynj2rg7lb','p_ngkfy4p73q2ui',0);
INSERT INTO "imported_assignees" VALUES('c_ni4smhhrodq3f','p_ngkfy4p73q2ui',0);
INSERT INTO "imported_assignees" VALUES('c_orqluwpovvcgj','p_cn5svpv2mugdx',0);
INSERT INTO "imported_assignees" VALUES('c_phqry6reuer3p','p_ngkfy4p73q2ui',0);
INSERT INTO "imported_assignees" VALUES('c_phqry6reuer3p','p_cn5svpv2mugdx',1);
INSERT INTO "imported_assignees" VALUES('c_qlizzwtf5lw6i','p_cn5svpv2mugdx',0);
INSERT INTO "imported_assignees" VALUES('c_rmcb4b6h2vkv6','p_o3sw3ivgvr2bn',0);
INSERT INTO "imported_assignees" VALUES('c_tqe4hbe3fuaxl','p_ngkfy4p73q2ui',0);
INSERT INTO "imported_assignees" VALUES('c_xuuefedars7li','p_o3sw3ivgvr2bn',0);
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
INSERT INTO "imports" VALUES('i_ibyyompnzuq25','p_rx3tl3tnkmmaw','b_hkwiu7wektmzq','81a4cb750e06b518717166a6d7a861ce1144172e5a9035a3caa2cd2cb415b20d','done',42,42,'{"board_id": "b_hkwiu7wektmzq", "url": "http://127.0.0.1:8000/boards/b_hkwiu7wektmzq", "title": "Past", "format": "Otter Boards export", "counts": {"lists": 4, "cards": 21, "labels": 0, "people": 0, "history": 0, "archived_cards": 0}, "plugins": [], "card_fields": [{"title": "Time completed", "cards": 21}], "lists": [{"name": "To do", "cards": 0, "archived_cards": 0, "kind": "ready", "done": false, "archived": false, "first_cards": []}, {"name": "Doing", "cards": 0, "archived_cards": 0, "kind": "started", "done": false, "archived": false, "first_cards": []}, {"name": "Done", "cards": 21, "archived_cards": 0, "kind": "done", "done": true, "archived": false, "first_cards": ["Card 1", "Card 2", "Card 3"]}, {"name": "Dropped", "cards": 0, "archived_cards": 0, "kind": "cancelled", "done": true, "archived": false, "first_cards": []}], "warnings": [], "columns": [], "fields": [], "options": []}','2027-03-12 09:00:00.000000');
INSERT INTO "imports" VALUES('i_5qv5iss6t6q3w','p_rx3tl3tnkmmaw','b_i57cba3is265c','26ffed9f71e66f9527acc487d5635e33280e579b237aa985a0c55fc90c734ccb','done',336,336,'{"board_id": "b_i57cba3is265c", "url": "http://127.0.0.1:8000/boards/b_i57cba3is265c", "title": "A copy", "format": "Otter Boards export", "counts": {"lists": 7, "cards": 24, "labels": 6, "people": 7, "history": 165, "archived_cards": 1}, "plugins": [{"name": "attachments", "title": "Attachments", "rows": 4}, {"name": "blockers", "title": "Blockers (rows)", "rows": 7}, {"name": "checklists", "title": "Checklists (items)", "rows": 11}, {"name": "comments", "title": "Comments", "rows": 6}, {"name": "cycles", "title": "Cycles", "rows": 3}, {"name": "fields", "title": "Fields (definitions)", "rows": 1}, {"name": "git", "title": "Git (links)", "rows": 1}, {"name": "links", "title": "Links", "rows": 2}, {"name": "notifications", "title": "Notifications (watchers)", "rows": 1}, {"name": "recurring", "title": "Repeating cards", "rows": 1}, {"name": "rules", "title": "Rules", "rows": 1}, {"name": "templates", "title": "Card templates", "rows": 1}, {"name": "views", "title": "Views (shared views)", "rows": 2}, {"name": "wip_limits", "title": "WIP limits", "rows": 1}], "card_fields": [{"title": "Estimate", "cards": 14}, {"title": "Priority", "cards": 10}, {"title": "Cycle", "cards": 11}, {"title": "Start date", "cards": 11}, {"title": "Parent", "cards": 4}, {"title": "Page", "cards": 5}, {"title": "Time started", "cards": 7}, {"title": "Time completed", "cards": 4}], "lists": [{"name": "Triage", "cards": 5, "archived_cards": 0, "kind": "triage", "done": false, "archived": false, "first_cards": ["The home page takes six seconds on a train", "Cannot register with a + in my email", "Look for broken links a week after launch"]}, {"name": "Backlog", "cards": 2, "archived_cards": 0, "kind": "backlog", "done": false, "archived": false, "first_cards": ["Translate the site into German", "Give the blog a feed"]}, {"name": "To do", "cards": 5, "archived_cards": 1, "kind": "ready", "done": false, "archived": false, "first_cards": ["Start here: a tour in one minute", "Put the new site live", "Write the launch announcement"]}, {"name": "Doing", "cards": 5, "archived_cards": 0, "kind": "started", "done": false, "archived": false, "first_cards": ["Design the pricing page", "Sign-up form rejects addresses with a plus", "Collect three quotes from customers"]}, {"name": "Review", "cards": 2, "archived_cards": 0, "kind": "started", "done": false, "archived": false, "first_cards": ["Approve the privacy notice", "Check the menu with a keyboard alone"]}, {"name": "Done", "cards": 3, "archived_cards": 0, "kind": "done", "done": true, "archived": false, "first_cards": ["Agree on the site map", "Set up a staging server", "Choose colours and type"]}, {"name": "Cancelled", "cards": 1, "archived_cards": 0, "kind": "cancelled", "done": true, "archived": false, "first_cards": ["Add a chat bubble to every page"]}], "warnings": ["These are not email addresses, and count as names: \"rules@plugin.invalid\".", "The board''s rules are paused. Read them on its Rules page, and resume those that you want.", "Plugins that may call other services stay off until you switch them on: \"Webhooks\".", "These people are kept by name, and get no access. Add or match them in the board''s settings: \"Ann\", \"Sample Designer\", \"Sample Engineer\", \"Robin\", \"Rules\" and 1 more."], "columns": [], "fields": [], "options": []}','2027-03-12 09:00:00.000000');
CREATE TABLE insights_late_parent (
	board_id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	due_date DATE NOT NULL, 
	CONSTRAINT pk_insights_late_parent PRIMARY KEY (board_id, card_id), 
	CONSTRAINT fk_insights_late_parent_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_insights_late_parent_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "insights_late_parent" VALUES('b_hkwiu7wektmzq','c_q5lfq2skdwnfr','2027-03-13');
CREATE TABLE insights_outlook (
	board_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	day DATE NOT NULL, 
	ageing_before DATETIME, 
	late_cycle TEXT, 
	CONSTRAINT pk_insights_outlook PRIMARY KEY (board_id), 
	CONSTRAINT fk_insights_outlook_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "insights_outlook" VALUES('b_hkwiu7wektmzq',31,'2027-03-12',NULL,NULL);
CREATE TABLE insights_totals (
	board_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	first DATE NOT NULL, 
	last DATE NOT NULL, 
	time_zone TEXT NOT NULL, 
	cards INTEGER NOT NULL, 
	days TEXT NOT NULL, 
	CONSTRAINT pk_insights_totals PRIMARY KEY (board_id), 
	CONSTRAINT fk_insights_totals_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "insights_totals" VALUES('b_hkwiu7wektmzq',31,'2027-02-10','2027-03-11','UTC',21,'[["in","l_6gmdlobxohlkm",0,21,0.0],["out","l_6gmdlobxohlkm",9,1,0.0],["out","l_6gmdlobxohlkm",10,1,0.0],["out","l_6gmdlobxohlkm",11,1,0.0],["out","l_6gmdlobxohlkm",12,1,0.0],["out","l_6gmdlobxohlkm",13,1,0.0],["out","l_6gmdlobxohlkm",14,1,0.0],["out","l_6gmdlobxohlkm",15,1,0.0],["out","l_6gmdlobxohlkm",16,1,0.0],["out","l_6gmdlobxohlkm",17,1,0.0],["out","l_6gmdlobxohlkm",18,1,0.0],["out","l_6gmdlobxohlkm",19,1,0.0],["out","l_6gmdlobxohlkm",20,1,0.0],["out","l_6gmdlobxohlkm",21,1,0.0],["out","l_6gmdlobxohlkm",22,1,0.0],["out","l_6gmdlobxohlkm",23,1,0.0],["out","l_6gmdlobxohlkm",24,1,0.0],["out","l_6gmdlobxohlkm",25,1,0.0],["out","l_6gmdlobxohlkm",26,1,0.0],["out","l_6gmdlobxohlkm",27,1,0.0],["out","l_6gmdlobxohlkm",28,1,0.0],["out","l_6gmdlobxohlkm",29,1,0.0],["finished","l_6gmdlobxohlkm",9,1,781200.0],["finished","l_6gmdlobxohlkm",10,1,867600.0],["finished","l_6gmdlobxohlkm",11,1,954000.0],["finished","l_6gmdlobxohlkm",12,1,1040400.0],["finished","l_6gmdlobxohlkm",13,1,1126800.0],["finished","l_6gmdlobxohlkm",14,1,1213200.0],["finished","l_6gmdlobxohlkm",15,1,1299600.0],["finished","l_6gmdlobxohlkm",16,1,1386000.0],["finished","l_6gmdlobxohlkm",17,1,1472400.0],["finished","l_6gmdlobxohlkm",18,1,1558800.0],["finished","l_6gmdlobxohlkm",19,1,1645200.0],["finished","l_6gmdlobxohlkm",20,1,1731600.0],["finished","l_6gmdlobxohlkm",21,1,1818000.0],["finished","l_6gmdlobxohlkm",22,1,1904400.0],["finished","l_6gmdlobxohlkm",23,1,1990800.0],["finished","l_6gmdlobxohlkm",24,1,2077200.0],["finished","l_6gmdlobxohlkm",25,1,2163600.0],["finished","l_6gmdlobxohlkm",26,1,2250000.0],["finished","l_6gmdlobxohlkm",27,1,2336400.0],["finished","l_6gmdlobxohlkm",28,1,2422800.0],["finished","l_6gmdlobxohlkm",29,1,2509200.0]]');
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
INSERT INTO "invitations" VALUES('i_6znzhxgwojadq','0a77b2d1fcfa74e1b58107eba95a686931057a414d96232ee0909f252b11fc31','b_hhnw3ldeuu6zb','p_l7s2uttntb4of','viewer',NULL,'2027-03-19 09:00:00.000000');
CREATE TABLE "jobs" (
	id INTEGER NOT NULL, 
	handler TEXT NOT NULL, 
	board_id TEXT, 
	seq BIGINT, 
	attempts INTEGER NOT NULL, 
	run_at DATETIME, 
	last_error TEXT, 
	created_at DATETIME NOT NULL, 
	subject TEXT, 
	CONSTRAINT pk_jobs PRIMARY KEY (id), 
	CONSTRAINT fk_jobs_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "jobs" VALUES(5,'mail.send','b_hhnw3ldeuu6zb',NULL,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000','m_7wiqvzkwnkqdg');
INSERT INTO "jobs" VALUES(6,'insights','b_i57cba3is265c',166,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000',NULL);
INSERT INTO "jobs" VALUES(7,'webhooks','b_hhnw3ldeuu6zb',166,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000',NULL);
INSERT INTO "jobs" VALUES(8,'webhooks','b_hhnw3ldeuu6zb',167,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000',NULL);
INSERT INTO "jobs" VALUES(9,'webhooks','b_hhnw3ldeuu6zb',168,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000',NULL);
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
INSERT INTO "known_plugins" VALUES('agents','Agents','0.2.0',1,'["agents_agent", "agents_message", "agents_task", "agents_work_item"]','["*"]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('ai_extras','AI extras','0.2.0',1,'["card_embeddings"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('assistant','Assistant','0.2.0',1,'["assistant_conversation", "assistant_turn"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('attachments','Attachments','0.2.0',1,'["attachments_attachment", "attachments_piece", "attachments_removed", "attachments_removed_piece", "attachments_thumbnail"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('blockers','Blockers','0.2.0',1,'["blockers_link", "blockers_reason"]','["card.moved", "card.ticked", "list.marked"]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('board_app','Board in the chat','0.2.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('bridge','Bridge','0.2.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('calendar','Calendar','0.2.0',1,'["calendar_feed"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('checklists','Checklists','0.2.0',1,'["checklists_item"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('claims','Claims','0.2.0',1,'["claims_claim"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('comments','Comments','0.2.0',1,'["comments_comment", "comments_version"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('cycles','Cycles','0.2.0',0,'["cycles_capacity", "cycles_cycle", "cycles_outcome"]','["card.added", "card.edited"]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('fields','Fields','0.2.0',1,'["fields_definition"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('git','Git','0.2.0',0,'["git_check", "git_delivery", "git_hook", "git_link", "git_pull"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('importers','Importers','0.2.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('insights','Insights','0.2.0',1,'["insights_late_parent", "insights_outlook", "insights_totals"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('links','Links','0.2.0',1,'["links_link", "links_mention"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('mail','Mail','0.2.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('notifications','Notifications','0.2.0',1,'["notifications_mail_choice", "notifications_notification", "notifications_watcher"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('oidc','Single sign-on','0.2.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('recurring','Repeating cards','0.2.0',1,'["recurring_repeat"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('research','Deep research','0.2.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('rules','Rules','0.2.0',1,'["rules_firing", "rules_rule"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('scripts','Scripts','0.2.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('subcards','Sub-cards','0.2.0',1,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('templates','Card templates','0.2.0',1,'["templates_template"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('timeline','Timeline','0.2.0',0,'[]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('views','Views','0.2.0',1,'["views_own_view", "views_shared_view"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('webhooks','Webhooks','0.2.0',0,'["webhooks_delivery", "webhooks_pending", "webhooks_webhook"]','[]','2027-03-12 09:00:00.000000');
INSERT INTO "known_plugins" VALUES('wip_limits','WIP limits','0.2.0',0,'["wip_limits_limit"]','["card.added", "card.moved", "card.restored", "card.arrived"]','2027-03-12 09:00:00.000000');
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
INSERT INTO "labels" VALUES('t_5qsfpmn4rmhuk','b_hhnw3ldeuu6zb','design','design','purple');
INSERT INTO "labels" VALUES('t_umsy3uqrtsi5b','b_hhnw3ldeuu6zb','content','content','blue');
INSERT INTO "labels" VALUES('t_h27alz753zhww','b_hhnw3ldeuu6zb','engineering','engineering','teal');
INSERT INTO "labels" VALUES('t_677u4ktadsno4','b_hhnw3ldeuu6zb','bug','bug','red');
INSERT INTO "labels" VALUES('t_lsdbzxwkjzzjt','b_hhnw3ldeuu6zb','launch','launch','orange');
INSERT INTO "labels" VALUES('t_t7ayxettd4of5','b_hhnw3ldeuu6zb','chore','chore','yellow');
INSERT INTO "labels" VALUES('t_olfgvet26qmho','b_i57cba3is265c','bug','bug','red');
INSERT INTO "labels" VALUES('t_wdiwz4yuntnft','b_i57cba3is265c','chore','chore','yellow');
INSERT INTO "labels" VALUES('t_qvzpbrehasedw','b_i57cba3is265c','content','content','blue');
INSERT INTO "labels" VALUES('t_trrnbl7lcvme6','b_i57cba3is265c','design','design','purple');
INSERT INTO "labels" VALUES('t_5ieqonft64dwl','b_i57cba3is265c','engineering','engineering','teal');
INSERT INTO "labels" VALUES('t_orvxj5ipcsz4e','b_i57cba3is265c','launch','launch','orange');
CREATE TABLE links_link (
	card_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	CONSTRAINT pk_links_link PRIMARY KEY (card_id, other_id), 
	CONSTRAINT fk_links_link_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_links_link_other_id FOREIGN KEY(other_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "links_link" VALUES('c_gcb3olvehtsni','c_2kwl4rafmsow5','duplicate_of');
INSERT INTO "links_link" VALUES('c_eeii2wfc3p5yu','c_vlvzidlsto5yl','related');
INSERT INTO "links_link" VALUES('c_2kz22ufaymiya','c_k6hlowezsegbv','duplicate_of');
INSERT INTO "links_link" VALUES('c_2267ll6sjdw7i','c_gu5syxq2euwtg','related');
CREATE TABLE links_mention (
	card_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	source_id TEXT NOT NULL, 
	CONSTRAINT pk_links_mention PRIMARY KEY (card_id, other_id, source_id), 
	CONSTRAINT fk_links_mention_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_links_mention_other_id FOREIGN KEY(other_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "links_mention" VALUES('c_gcb3olvehtsni','c_2kwl4rafmsow5','description');
INSERT INTO "links_mention" VALUES('c_2kz22ufaymiya','c_k6hlowezsegbv','description');
CREATE TABLE lists (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	done BOOLEAN NOT NULL, 
	archived BOOLEAN NOT NULL, 
	card_count INTEGER NOT NULL, kind TEXT DEFAULT 'ready' NOT NULL, 
	CONSTRAINT pk_lists PRIMARY KEY (id), 
	CONSTRAINT fk_lists_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lists_board_id_name_key UNIQUE (board_id, name_key)
);
INSERT INTO "lists" VALUES('l_25nycnu3ky4qy','b_hhnw3ldeuu6zb','Triage','triage',0,0,0,5,'triage');
INSERT INTO "lists" VALUES('l_hjvtg6yud4vq5','b_hhnw3ldeuu6zb','Backlog','backlog',4294967296,0,0,2,'backlog');
INSERT INTO "lists" VALUES('l_5xuqdjztk4efg','b_hhnw3ldeuu6zb','To do','to do',8589934592,0,0,5,'ready');
INSERT INTO "lists" VALUES('l_goxemr7t3i6ia','b_hhnw3ldeuu6zb','Doing','doing',12884901888,0,0,5,'started');
INSERT INTO "lists" VALUES('l_ngvck7ltrgsgu','b_hhnw3ldeuu6zb','Review','review',17179869184,0,0,2,'started');
INSERT INTO "lists" VALUES('l_6yhygdb77hvso','b_hhnw3ldeuu6zb','Done','done',21474836480,1,0,3,'done');
INSERT INTO "lists" VALUES('l_ewb6i25odropc','b_hhnw3ldeuu6zb','Cancelled','cancelled',25769803776,1,0,1,'cancelled');
INSERT INTO "lists" VALUES('l_spfwacds2ip62','b_4svgl4xtct6ym','To do','to do',0,0,0,1,'ready');
INSERT INTO "lists" VALUES('l_6wuky5cxnhj2u','b_4svgl4xtct6ym','Doing','doing',4294967296,0,0,0,'started');
INSERT INTO "lists" VALUES('l_xzwyqmkgnncqe','b_4svgl4xtct6ym','Done','done',8589934592,1,0,0,'done');
INSERT INTO "lists" VALUES('l_6gmdlobxohlkm','b_hkwiu7wektmzq','To do','to do',0,0,0,9,'ready');
INSERT INTO "lists" VALUES('l_ppq2uwbxgulwh','b_hkwiu7wektmzq','Doing','doing',4294967296,0,0,0,'started');
INSERT INTO "lists" VALUES('l_vwt4rva3xn5tf','b_hkwiu7wektmzq','Done','done',8589934592,1,0,21,'done');
INSERT INTO "lists" VALUES('l_wjxlcusg3caij','b_hkwiu7wektmzq','Dropped','dropped',12884901888,1,0,0,'cancelled');
INSERT INTO "lists" VALUES('l_4kulnaj6t4uns','b_i57cba3is265c','Triage','triage',0,0,0,5,'triage');
INSERT INTO "lists" VALUES('l_4laqbhs3j5kso','b_i57cba3is265c','Backlog','backlog',4294967296,0,0,2,'backlog');
INSERT INTO "lists" VALUES('l_alaclj7mgrek2','b_i57cba3is265c','To do','to do',8589934592,0,0,5,'ready');
INSERT INTO "lists" VALUES('l_crr37ysabxt3j','b_i57cba3is265c','Doing','doing',12884901888,0,0,5,'started');
INSERT INTO "lists" VALUES('l_j3lzukekt5rzd','b_i57cba3is265c','Review','review',17179869184,0,0,2,'started');
INSERT INTO "lists" VALUES('l_rmvgak45jpkhe','b_i57cba3is265c','Done','done',21474836480,1,0,3,'done');
INSERT INTO "lists" VALUES('l_zr7qqipiog4u6','b_i57cba3is265c','Cancelled','cancelled',25769803776,1,0,1,'cancelled');
CREATE TABLE members (
	board_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	by_address BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, wakeups BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (board_id, person_id), 
	CONSTRAINT fk_members_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('b_hhnw3ldeuu6zb','p_l7s2uttntb4of','owner',0,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_hhnw3ldeuu6zb','p_u33dxmi7hpgyd','member',1,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_hhnw3ldeuu6zb','p_auzycz4xarcem','member',1,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_hhnw3ldeuu6zb','p_ctfyd3elpurlc','member',1,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_hhnw3ldeuu6zb','p_rx3tl3tnkmmaw','member',1,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_hhnw3ldeuu6zb','p_4z7i64djwzuci','member',0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "members" VALUES('b_4svgl4xtct6ym','p_rx3tl3tnkmmaw','owner',0,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_hkwiu7wektmzq','p_rx3tl3tnkmmaw','owner',0,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_i57cba3is265c','p_rx3tl3tnkmmaw','owner',0,'2027-03-12 09:00:00.000000',0);
CREATE TABLE notifications_mail_choice (
	person_id TEXT NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_notifications_mail_choice PRIMARY KEY (person_id), 
	CONSTRAINT fk_notifications_mail_choice_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "notifications_mail_choice" VALUES('p_rx3tl3tnkmmaw','2027-03-12 09:00:00.000000');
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
	mailed BOOLEAN NOT NULL, text TEXT, 
	CONSTRAINT pk_notifications_notification PRIMARY KEY (id), 
	CONSTRAINT fk_notifications_notification_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_notifications_notification_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "notifications_notification" VALUES('r_floxxbwrwxxft','p_auzycz4xarcem','c_ndf7s3pai2ymw','assigned','assigned:b_hhnw3ldeuu6zb:p_l7s2uttntb4of','ann@otter.test',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_qt3g34acizlaz','p_l7s2uttntb4of','c_nl7ge23mguhr3','assigned','assigned:b_hhnw3ldeuu6zb:p_u33dxmi7hpgyd','Sample Designer',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_lfe7zm3tvpoja','p_u33dxmi7hpgyd','c_gu53jw3ocybzg','commented','commented:c_gu53jw3ocybzg','Sample Writer','r_ng525e4f452jy','Could Team stand out a little more? It is the plan that most people want.',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_kq4oxd3udmrm6','p_ctfyd3elpurlc','c_gu53jw3ocybzg','commented','commented:c_gu53jw3ocybzg','Sample Designer','r_5clyy7slmsjdv','Good idea. It now has a coloured border, and comes first on a phone.',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_3gpugsmcssnp3','p_l7s2uttntb4of','c_2kwl4rafmsow5','commented','commented:c_2kwl4rafmsow5','Sample Engineer','r_3oryrxz4ng43h','Found it: our pattern leaves out +. The fix is on staging.',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_vou54oiujatlz','p_l7s2uttntb4of','c_i6lepfw3kz5vo','mentioned','mentioned:r_ofjcazuqxo2ws','Sample Writer','r_ofjcazuqxo2ws','@ann@otter.test this is ready for you. Only the part about cookies has changed.',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_uned63mj2vqwy','p_l7s2uttntb4of','c_2kwl4rafmsow5','card_changed','card_changed:c_2kwl4rafmsow5','Sample Designer',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,'Sample Designer set Page to Sign-up');
INSERT INTO "notifications_notification" VALUES('r_g22y4ze6x3r5y','p_u33dxmi7hpgyd','c_dbimheuk5alv2','assigned','assigned:b_hhnw3ldeuu6zb:p_l7s2uttntb4of','ann@otter.test via Sample assistant',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_u2v2b36nvlbvg','p_4z7i64djwzuci','c_2yxzh7uws56yo','assigned','assigned:b_hhnw3ldeuu6zb:p_l7s2uttntb4of','Ann',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_q4h35nat35dl4','p_l7s2uttntb4of','c_2yxzh7uws56yo','question','question:b_hhnw3ldeuu6zb:Robin asks: The cactus too?','Robin',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,'Robin asks: The cactus too?');
INSERT INTO "notifications_notification" VALUES('r_3jzfzhvneiwp5','p_rx3tl3tnkmmaw','c_qv56olkmx6t2s','assigned','assigned:b_hhnw3ldeuu6zb:p_l7s2uttntb4of','Ann',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_beshszwskp2dl','p_l7s2uttntb4of','c_qv56olkmx6t2s','mentioned','mentioned:r_knxysn72wqvjr','bo@otter.test','r_knxysn72wqvjr','Second thoughts, @ann',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_kvkyb7pjubzev','p_4z7i64djwzuci','c_2yxzh7uws56yo','commented','commented:c_2yxzh7uws56yo','Greet via Rules','r_5bi3efujbr2yw','A rule saw this.',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
CREATE TABLE notifications_watcher (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	CONSTRAINT pk_notifications_watcher PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_notifications_watcher_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_notifications_watcher_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "notifications_watcher" VALUES('c_2kwl4rafmsow5','p_l7s2uttntb4of');
INSERT INTO "notifications_watcher" VALUES('c_k6hlowezsegbv','p_cn5svpv2mugdx');
CREATE TABLE oauth_access_tokens (
	token_hash TEXT NOT NULL, 
	grant_id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_oauth_access_tokens PRIMARY KEY (token_hash), 
	CONSTRAINT fk_oauth_access_tokens_grant_id FOREIGN KEY(grant_id) REFERENCES oauth_grants (id) ON DELETE CASCADE
);
INSERT INTO "oauth_access_tokens" VALUES('f5e858bb3d518b65adaa4611e9a5be722189187f7468a9566f42742482c86563','k_g6j75xyghfylk','2027-03-12 10:00:00.000000');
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
INSERT INTO "oauth_clients" VALUES('client_ulrlnhgnbugxe','Helper','["https://assistant.test/callback"]',NULL,NULL,'2027-03-12 09:00:00.000000','2028-03-11 09:00:00.000000');
CREATE TABLE oauth_grants (
	id TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	resource TEXT NOT NULL, 
	redirect_uri TEXT NOT NULL, 
	code_challenge TEXT NOT NULL, 
	code_hash TEXT NOT NULL, 
	family_hash TEXT, 
	unspent_hash TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, refreshes JSON, 
	CONSTRAINT pk_oauth_grants PRIMARY KEY (id), 
	CONSTRAINT fk_oauth_grants_id FOREIGN KEY(id) REFERENCES connections (id) ON DELETE CASCADE, 
	CONSTRAINT fk_oauth_grants_client_id FOREIGN KEY(client_id) REFERENCES oauth_clients (id) ON DELETE CASCADE, 
	CONSTRAINT uq_oauth_grants_code_hash UNIQUE (code_hash), 
	CONSTRAINT uq_oauth_grants_family_hash UNIQUE (family_hash)
);
INSERT INTO "oauth_grants" VALUES('k_g6j75xyghfylk','client_ulrlnhgnbugxe','http://127.0.0.1:8000/mcp','https://assistant.test/callback','1FZMhlha1fx5lA7aBdFTmMbOVjsfIoOx9dLCFzupOOM','fd0a984f582684e2aebbbdcd4a4faf5a5879ef25daa2067a91afacab00fd3b4b','0c14cdabf670e883cbdc33733cd6c3c5334c1876fc3b0dccccbc59e2011918e9','3d62c5e2b78206c97cd40aba4dd34a3224e7b26d123084b9ba5ae22f4d7970fa','2027-06-10 09:00:00.000000','[["RdSnfpyADHzHWIxw3TP9l2ntG57rK7LBgTrKjLNGpng", "2027-03-12T09:00:00+00:00"]]');
CREATE TABLE outbox (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	caused_by TEXT NOT NULL, 
	member_of TEXT, 
	subject TEXT NOT NULL, 
	body TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	send_at DATETIME, 
	failure TEXT, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_outbox PRIMARY KEY (id)
);
INSERT INTO "outbox" VALUES('m_7wiqvzkwnkqdg','invitation','bo@otter.test','p_l7s2uttntb4of','b_hhnw3ldeuu6zb','Ann added you to "Sample: website launch"','Ann (ann@otter.test) added you to "Sample: website launch" on Otter Boards, as member.

Open it here:

http://127.0.0.1:8000/boards/b_hhnw3ldeuu6zb
',0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000','2027-03-13 09:00:00.000000');
CREATE TABLE people (
	id TEXT NOT NULL, 
	email TEXT NOT NULL, 
	name TEXT NOT NULL, 
	password_hash TEXT, 
	verified BOOLEAN NOT NULL, 
	is_admin BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, active BOOLEAN DEFAULT 1 NOT NULL, sponsor_id TEXT, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_email UNIQUE (email)
);
INSERT INTO "people" VALUES('p_l7s2uttntb4of','ann@otter.test','Ann','$argon2id$v=19$m=65536,t=3,p=4$D/D59DTVDh0pmWE5wYMGnw$C3wFjqWCn28VR/s6sxfDnOcN4wQ1+k45PQs1ws8kkNg',1,1,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_u33dxmi7hpgyd','designer@sample.invalid','Sample Designer',NULL,1,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_auzycz4xarcem','engineer@sample.invalid','Sample Engineer',NULL,1,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_ctfyd3elpurlc','writer@sample.invalid','Sample Writer',NULL,1,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_rx3tl3tnkmmaw','bo@otter.test','',NULL,1,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('plugin_git','git@plugin.invalid','Git',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_4z7i64djwzuci','robin@4z7i64dj.agent.invalid','Robin',NULL,1,0,'2027-03-12 09:00:00.000000',1,'p_l7s2uttntb4of');
INSERT INTO "people" VALUES('plugin_rules','rules@plugin.invalid','Rules',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_cn5svpv2mugdx','p_cn5svpv2mugdx@imported.invalid','Ann (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_ngkfy4p73q2ui','p_ngkfy4p73q2ui@imported.invalid','Sample Designer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_o3sw3ivgvr2bn','p_o3sw3ivgvr2bn@imported.invalid','Sample Engineer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_pe2oplzxw2g2l','p_pe2oplzxw2g2l@imported.invalid','Robin (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_s2cb2tnfvmuw5','p_s2cb2tnfvmuw5@imported.invalid','Rules (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_s7vmzt24db3pz','p_s7vmzt24db3pz@imported.invalid','Sample Writer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
CREATE TABLE recurring_repeat (
	card_id TEXT NOT NULL, 
	rule TEXT NOT NULL, 
	from_done BOOLEAN NOT NULL, 
	list_name TEXT, 
	day_of_month INTEGER, 
	finished_on DATE, 
	problem TEXT, 
	CONSTRAINT pk_recurring_repeat PRIMARY KEY (card_id), 
	CONSTRAINT fk_recurring_repeat_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "recurring_repeat" VALUES('c_2yxzh7uws56yo','weekly',0,'Triage',NULL,NULL,NULL);
INSERT INTO "recurring_repeat" VALUES('c_7sh3hiv7yl5ox','weekly',0,'Triage',NULL,NULL,NULL);
CREATE TABLE rules_firing (
	serial INTEGER NOT NULL, 
	rule_id TEXT NOT NULL, 
	card_id TEXT, 
	number INTEGER, 
	at DATETIME NOT NULL, 
	cause TEXT NOT NULL, 
	chained BOOLEAN NOT NULL, 
	outcome TEXT NOT NULL, 
	text TEXT NOT NULL, 
	run TEXT, 
	CONSTRAINT pk_rules_firing PRIMARY KEY (serial), 
	CONSTRAINT fk_rules_firing_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rules_firing_rule_id FOREIGN KEY(rule_id) REFERENCES rules_rule (id) ON DELETE CASCADE
);
INSERT INTO "rules_firing" VALUES(1,'r_tpyb7f5s46xbc','c_2yxzh7uws56yo',23,'2027-03-12 09:00:00.000000','after a change by ann@otter.test',0,'done','commented','run_26lk3irv3gvv4');
CREATE TABLE rules_rule (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	says JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	removed BOOLEAN NOT NULL, 
	active BOOLEAN NOT NULL, 
	owner TEXT, 
	failures INTEGER NOT NULL, 
	problem TEXT, 
	passed_over INTEGER, 
	rests_until DATETIME, 
	seen_seq BIGINT NOT NULL, 
	next_at DATETIME, 
	done_through INTEGER NOT NULL, 
	CONSTRAINT pk_rules_rule PRIMARY KEY (id), 
	CONSTRAINT fk_rules_rule_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "rules_rule" VALUES('r_tpyb7f5s46xbc','b_hhnw3ldeuu6zb','Greet','{"when": "card.added", "changed": "", "schedule": null, "target": "", "only": "label:chore", "then": [{"tool": "add_comment", "arguments": {"text": "A rule saw this."}}]}','2027-03-12 09:00:00.000000',0,1,'ann@otter.test',0,NULL,25,NULL,164,NULL,0);
INSERT INTO "rules_rule" VALUES('r_6sgv7wodf4f4m','b_i57cba3is265c','Greet','{"when": "card.added", "changed": "", "schedule": null, "target": "", "only": "label:chore", "then": [{"tool": "add_comment", "arguments": {"text": "A rule saw this."}}]}','2027-03-12 09:00:00.000000',0,0,NULL,0,NULL,NULL,NULL,0,NULL,0);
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
INSERT INTO "sign_ins" VALUES('858daddf098f5ee26aefcb037b29e2ceff018a28f025872ae702094607d211e6','p_l7s2uttntb4of','2027-04-11 09:00:00.000000');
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
INSERT INTO "stand_ins" VALUES('p_cn5svpv2mugdx','b_i57cba3is265c','ann@otter.test','Ann','owner');
INSERT INTO "stand_ins" VALUES('p_ngkfy4p73q2ui','b_i57cba3is265c','designer@sample.invalid','Sample Designer','member');
INSERT INTO "stand_ins" VALUES('p_o3sw3ivgvr2bn','b_i57cba3is265c','engineer@sample.invalid','Sample Engineer','member');
INSERT INTO "stand_ins" VALUES('p_pe2oplzxw2g2l','b_i57cba3is265c','robin@4z7i64dj.agent.invalid','Robin','member');
INSERT INTO "stand_ins" VALUES('p_s2cb2tnfvmuw5','b_i57cba3is265c',NULL,'Rules',NULL);
INSERT INTO "stand_ins" VALUES('p_s7vmzt24db3pz','b_i57cba3is265c','writer@sample.invalid','Sample Writer','member');
CREATE TABLE templates_template (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	content JSON NOT NULL, 
	removed_at DATETIME, 
	CONSTRAINT pk_templates_template PRIMARY KEY (id), 
	CONSTRAINT fk_templates_template_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "templates_template" VALUES('r_rmwfwyr5l2vrq','b_hhnw3ldeuu6zb','Chore','{"title": "Water the plants", "description": "", "labels": ["chore"], "values": {}, "checklist": [], "subcards": []}',NULL);
INSERT INTO "templates_template" VALUES('r_7nt2rx3izbq25','b_i57cba3is265c','Chore','{"title": "Water the plants", "description": "", "labels": ["chore"], "values": {}, "checklist": [], "subcards": []}',NULL);
CREATE TABLE views_own_view (
	person_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	q TEXT NOT NULL, 
	layout TEXT NOT NULL, 
	sort TEXT NOT NULL, 
	group_by TEXT NOT NULL, 
	columns TEXT NOT NULL, 
	weeks INTEGER, 
	CONSTRAINT pk_views_own_view PRIMARY KEY (id), 
	CONSTRAINT fk_views_own_view_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_views_own_view_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "views_own_view" VALUES('p_l7s2uttntb4of','r_hvpnoyhi7id6k','b_hhnw3ldeuu6zb','My week','assignee:me is:open','table','due','','',NULL);
CREATE TABLE views_shared_view (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	q TEXT NOT NULL, 
	layout TEXT NOT NULL, 
	sort TEXT NOT NULL, 
	group_by TEXT NOT NULL, 
	columns TEXT NOT NULL, 
	weeks INTEGER, 
	CONSTRAINT pk_views_shared_view PRIMARY KEY (id), 
	CONSTRAINT fk_views_shared_view_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "views_shared_view" VALUES('r_45ng6dptqycwb','b_hhnw3ldeuu6zb','Who has what','is:open','board','','assignee','',NULL);
INSERT INTO "views_shared_view" VALUES('r_2h2mtgjfib32r','b_hhnw3ldeuu6zb','By label','','table','','label','',NULL);
INSERT INTO "views_shared_view" VALUES('r_e5jrdagddulv7','b_i57cba3is265c','By label','','table','','label','',NULL);
INSERT INTO "views_shared_view" VALUES('r_npsmxdizcpayk','b_i57cba3is265c','Who has what','is:open','board','','assignee','',NULL);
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
INSERT INTO "webhooks_delivery" VALUES(1,'r_vxnwhow7idfrt','2027-03-12 09:00:00.000000',163,'card.ticked',1,'delivered',200,NULL);
CREATE TABLE webhooks_pending (
	webhook_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	CONSTRAINT pk_webhooks_pending PRIMARY KEY (webhook_id, seq), 
	CONSTRAINT fk_webhooks_pending_webhook_id FOREIGN KEY(webhook_id) REFERENCES webhooks_webhook (id) ON DELETE CASCADE
);
INSERT INTO "webhooks_pending" VALUES('r_vxnwhow7idfrt',166);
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
	timed_out_at DATETIME, paced_until DATETIME, 
	CONSTRAINT pk_webhooks_webhook PRIMARY KEY (id), 
	CONSTRAINT fk_webhooks_webhook_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "webhooks_webhook" VALUES('r_vxnwhow7idfrt','b_hhnw3ldeuu6zb','http://127.0.0.1:57847','127.0.0.1','whsec_9qFwjR2Ys8yyJ70hJeGy0etDV8DP6ga0d6L22rxXTAw=','json','["card.ticked"]',1,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.100000');
CREATE TABLE wip_limits_limit (
	list_id TEXT NOT NULL, 
	cards INTEGER NOT NULL, 
	CONSTRAINT pk_wip_limits_limit PRIMARY KEY (list_id), 
	CONSTRAINT fk_wip_limits_limit_list_id FOREIGN KEY(list_id) REFERENCES lists (id) ON DELETE CASCADE
);
INSERT INTO "wip_limits_limit" VALUES('l_goxemr7t3i6ia',20);
INSERT INTO "wip_limits_limit" VALUES('l_crr37ysabxt3j',20);
CREATE INDEX ix_activity_at ON activity (at);
CREATE INDEX ix_activity_card_id_serial ON activity (card_id, serial);
CREATE INDEX ix_connections_person_id ON connections (person_id);
CREATE INDEX ix_idempotency_keys_created_at ON idempotency_keys (created_at);
CREATE INDEX ix_invitations_board_id ON invitations (board_id);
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
CREATE INDEX ix_imports_person_id ON imports (person_id);
CREATE INDEX ix_stand_ins_board_id ON stand_ins (board_id);
CREATE INDEX ix_imported_assignees_person_id ON imported_assignees (person_id);
CREATE INDEX ix_approvals_expires_at ON approvals (expires_at);
CREATE INDEX ix_approvals_board_id ON approvals (board_id);
CREATE INDEX ix_approvals_person_id ON approvals (person_id);
CREATE INDEX ix_approvals_connection_id ON approvals (connection_id);
CREATE INDEX ix_departures_card_id ON departures (card_id);
CREATE INDEX ix_jobs_run_at ON jobs (run_at);
CREATE INDEX ix_jobs_board_id ON jobs (board_id);
CREATE INDEX ix_cards_board_id_completed_at ON cards (board_id, completed_at);
CREATE INDEX ix_card_values_target ON card_values (target);
CREATE INDEX ix_activity_undos ON activity (board_id, seq, undoes) WHERE undoes IS NOT NULL;
CREATE INDEX ix_card_values_board ON card_values (board_id, plugin, field);
CREATE INDEX ix_links_link_other_id ON links_link (other_id);
CREATE INDEX ix_links_mention_other_id ON links_mention (other_id);
CREATE INDEX ix_card_embeddings_board_id_serial ON card_embeddings (board_id, serial);
CREATE INDEX ix_attachments_attachment_card_id ON attachments_attachment (card_id);
CREATE INDEX ix_attachments_attachment_person_id ON attachments_attachment (person_id);
CREATE INDEX ix_attachments_removed_card_id ON attachments_removed (card_id);
CREATE INDEX ix_attachments_removed_person_id ON attachments_removed (person_id);
CREATE INDEX ix_attachments_removed_removed_at ON attachments_removed (removed_at);
CREATE INDEX ix_attachments_attachment_search_text ON attachments_attachment (card_id, search_text);
CREATE INDEX ix_blockers_link_blocker_id ON blockers_link (blocker_id);
CREATE INDEX ix_calendar_feed_board_id ON calendar_feed (board_id);
CREATE INDEX ix_calendar_feed_person_id ON calendar_feed (person_id);
CREATE INDEX ix_claims_claim_person_id ON claims_claim (person_id);
CREATE INDEX ix_comments_comment_card_id ON comments_comment (card_id);
CREATE INDEX ix_comments_comment_person_id ON comments_comment (person_id);
CREATE INDEX ix_comments_version_card_id ON comments_version (card_id);
CREATE INDEX ix_comments_version_person_id ON comments_version (person_id);
CREATE INDEX ix_comments_version_replaced_at ON comments_version (replaced_at);
CREATE INDEX ix_notifications_notification_at ON notifications_notification (at);
CREATE INDEX ix_notifications_notification_card_id ON notifications_notification (card_id);
CREATE INDEX ix_notifications_notification_person_id_read_at ON notifications_notification (person_id, read_at);
CREATE INDEX ix_notifications_watcher_person_id ON notifications_watcher (person_id);
CREATE INDEX ix_webhooks_webhook_board_id ON webhooks_webhook (board_id);
CREATE INDEX ix_webhooks_delivery_webhook_id ON webhooks_delivery (webhook_id);
CREATE INDEX ix_agents_agent_board_id ON agents_agent (board_id);
CREATE INDEX ix_agents_agent_person_id ON agents_agent (person_id);
CREATE INDEX ix_agents_message_card_id ON agents_message (card_id);
CREATE INDEX ix_agents_message_person_id ON agents_message (person_id);
CREATE INDEX ix_agents_task_person_id ON agents_task (person_id);
CREATE INDEX ix_agents_work_item_board_id ON agents_work_item (board_id);
CREATE INDEX ix_agents_work_item_card_id ON agents_work_item (card_id);
CREATE INDEX ix_agents_work_item_person_id ON agents_work_item (person_id);
CREATE INDEX ix_assistant_conversation_board_id ON assistant_conversation (board_id);
CREATE INDEX ix_assistant_conversation_person_id ON assistant_conversation (person_id);
CREATE INDEX ix_assistant_conversation_expires_at ON assistant_conversation (expires_at);
CREATE INDEX ix_fields_definition_board_id ON fields_definition (board_id);
CREATE INDEX ix_cycles_cycle_board_id ON cycles_cycle (board_id);
CREATE INDEX ix_cycles_capacity_person_id ON cycles_capacity (person_id);
CREATE INDEX ix_cycles_outcome_card_id ON cycles_outcome (card_id);
CREATE INDEX ix_git_check_heard_at ON git_check (heard_at);
CREATE INDEX ix_git_hook_board_id ON git_hook (board_id);
CREATE INDEX ix_git_hook_merged_list_id ON git_hook (merged_list_id);
CREATE INDEX ix_git_hook_opened_list_id ON git_hook (opened_list_id);
CREATE INDEX ix_git_link_card_id ON git_link (card_id);
CREATE INDEX ix_git_link_key ON git_link ("key");
CREATE INDEX ix_git_link_sha ON git_link (sha);
CREATE INDEX ix_git_delivery_hook_id ON git_delivery (hook_id);
CREATE INDEX ix_git_delivery_key ON git_delivery ("key");
CREATE INDEX ix_insights_late_parent_card_id ON insights_late_parent (card_id);
CREATE INDEX ix_recurring_repeat_finished_on ON recurring_repeat (finished_on);
CREATE INDEX ix_rules_rule_board_id ON rules_rule (board_id);
CREATE INDEX ix_rules_firing_card_id ON rules_firing (card_id);
CREATE INDEX ix_rules_firing_rule_id ON rules_firing (rule_id);
CREATE INDEX ix_templates_template_board_id ON templates_template (board_id);
CREATE INDEX ix_views_own_view_board_id ON views_own_view (board_id);
CREATE INDEX ix_views_own_view_person_id ON views_own_view (person_id);
CREATE INDEX ix_views_shared_view_board_id ON views_shared_view (board_id);
COMMIT;
