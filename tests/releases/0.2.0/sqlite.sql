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
INSERT INTO "activity" VALUES(1,'b_emfp5z6g3uqgm',1,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'board.created','made the board','{}','{"title": "Sample: website launch"}','["b_emfp5z6g3uqgm:archived"]','{"operation": "archive_board", "arguments": {"board": "b_emfp5z6g3uqgm"}}','run_4zbcmfl3ejoop',NULL,0,1,NULL,0);
INSERT INTO "activity" VALUES(2,'b_emfp5z6g3uqgm',2,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'member.added','added designer@sample.invalid as member','{}','{"email": "designer@sample.invalid", "role": "member"}','["p_pdta7c2z5acpl:core"]','{"operation": "remove_member", "arguments": {"board": "b_emfp5z6g3uqgm", "email": "designer@sample.invalid"}}','run_fnm4hvk25mk4h',NULL,0,2,NULL,0);
INSERT INTO "activity" VALUES(3,'b_emfp5z6g3uqgm',3,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'member.added','added engineer@sample.invalid as member','{}','{"email": "engineer@sample.invalid", "role": "member"}','["p_lufygavibigaa:core"]','{"operation": "remove_member", "arguments": {"board": "b_emfp5z6g3uqgm", "email": "engineer@sample.invalid"}}','run_hn7fnocaf4tuj',NULL,0,3,NULL,0);
INSERT INTO "activity" VALUES(4,'b_emfp5z6g3uqgm',4,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'member.added','added writer@sample.invalid as member','{}','{"email": "writer@sample.invalid", "role": "member"}','["p_dyll3k2ux27fg:core"]','{"operation": "remove_member", "arguments": {"board": "b_emfp5z6g3uqgm", "email": "writer@sample.invalid"}}','run_tyysy5pecrclq',NULL,0,4,NULL,0);
INSERT INTO "activity" VALUES(5,'b_emfp5z6g3uqgm',5,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'list.renamed','renamed the list Ready to To do','{"list_id": "l_fqtnlckz6ycre", "name": "Ready"}','{"list_id": "l_fqtnlckz6ycre", "name": "To do"}','["l_fqtnlckz6ycre:name"]','{"operation": "edit_list", "arguments": {"board": "b_emfp5z6g3uqgm", "list_name": "l_fqtnlckz6ycre", "name": "Ready"}}','run_hf7nyvpkvpdxt',NULL,0,5,NULL,0);
INSERT INTO "activity" VALUES(6,'b_emfp5z6g3uqgm',6,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'label.added','made the label design','{}','{"name": "design"}','["t_26shanzenfqov:core"]','{"operation": "remove_label", "arguments": {"board": "b_emfp5z6g3uqgm", "label": "design"}}','run_atifk6i7i7d2r',NULL,0,6,NULL,0);
INSERT INTO "activity" VALUES(7,'b_emfp5z6g3uqgm',7,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'label.added','made the label content','{}','{"name": "content"}','["t_apflh6rpazpnn:core"]','{"operation": "remove_label", "arguments": {"board": "b_emfp5z6g3uqgm", "label": "content"}}','run_6lesmotnr3yis',NULL,0,7,NULL,0);
INSERT INTO "activity" VALUES(8,'b_emfp5z6g3uqgm',8,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'label.added','made the label engineering','{}','{"name": "engineering"}','["t_55fuvgsxtvzm5:core"]','{"operation": "remove_label", "arguments": {"board": "b_emfp5z6g3uqgm", "label": "engineering"}}','run_c2rz6amkaulgz',NULL,0,8,NULL,0);
INSERT INTO "activity" VALUES(9,'b_emfp5z6g3uqgm',9,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'label.added','made the label bug','{}','{"name": "bug"}','["t_a77m2erimiz2y:core"]','{"operation": "remove_label", "arguments": {"board": "b_emfp5z6g3uqgm", "label": "bug"}}','run_c4phgk7cnf2la',NULL,0,9,NULL,0);
INSERT INTO "activity" VALUES(10,'b_emfp5z6g3uqgm',10,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'label.added','made the label launch','{}','{"name": "launch"}','["t_6jjcnylmox43j:core"]','{"operation": "remove_label", "arguments": {"board": "b_emfp5z6g3uqgm", "label": "launch"}}','run_rcywui5ta7sc3',NULL,0,10,NULL,0);
INSERT INTO "activity" VALUES(11,'b_emfp5z6g3uqgm',11,'c_c3dx35ofjw24l','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Start here: a tour in one minute", "description": "This board and its three sample people are here to be played with.\n\n- **Drag** a card to another list, or type a new one under a list.\n- Press `/` and type `label:` to **filter**, or press **Overdue**.\n- Press `Ctrl+K` (`\u2318K`) for **every command**, and `?` for the keys.\n- Filter by `priority:>=high OR label:bug`, and save that under **Display**.\n- Open **Table**, sort it by a heading, and change a cell.\n- Under **Views**, drag a card in **Lanes**, stretch a bar in the **Timeline**, and plan the next of the **Cycles**.\n- Open #17 in **Triage**, and **merge** it into #8, which it repeats. #18 is split into **sub-cards**.\n- Open **Assistants**: one made the latest changes, and you can **undo** them all at once.\n- Open the board in a second window, and watch a change arrive.\n\nWhen you have seen enough, delete the board in **Settings**.\n", "due_date": "2027-03-12", "list_id": "l_fqtnlckz6ycre", "assignees": ["ann@otter.test"], "labels": [], "list": "To do", "kind": "ready", "done": false}','["c_c3dx35ofjw24l:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_c3dx35ofjw24l"}}','run_ykxv7lu7cqhq4',NULL,0,11,NULL,0);
INSERT INTO "activity" VALUES(12,'b_emfp5z6g3uqgm',12,'c_arda23ujtlzhb','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Put the new site live", "description": "Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.", "due_date": "2027-03-21", "list_id": "l_fqtnlckz6ycre", "assignees": ["ann@otter.test", "engineer@sample.invalid"], "labels": ["launch"], "list": "To do", "kind": "ready", "done": false}','["c_arda23ujtlzhb:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_arda23ujtlzhb"}}','run_ju6nmhtnutfhs',NULL,0,12,NULL,0);
INSERT INTO "activity" VALUES(13,'b_emfp5z6g3uqgm',13,'c_bmyrkfmvzy5jb','2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Write the launch announcement", "description": "One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.", "due_date": "2027-03-17", "list_id": "l_fqtnlckz6ycre", "assignees": ["writer@sample.invalid"], "labels": ["content", "launch"], "list": "To do", "kind": "ready", "done": false}','["c_bmyrkfmvzy5jb:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_bmyrkfmvzy5jb"}}','run_jih3xxlnliiin',NULL,0,13,NULL,0);
INSERT INTO "activity" VALUES(14,'b_emfp5z6g3uqgm',14,'c_fgt27e57jcbxe','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Redirect the old addresses", "description": "", "due_date": "2027-03-18", "list_id": "l_fqtnlckz6ycre", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "kind": "ready", "done": false}','["c_fgt27e57jcbxe:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_fgt27e57jcbxe"}}','run_oeticvrfuf2z2',NULL,0,14,NULL,0);
INSERT INTO "activity" VALUES(15,'b_emfp5z6g3uqgm',15,'c_tqxgyifg7kmpp','2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Compress the images on the home page", "description": "", "due_date": null, "list_id": "l_fqtnlckz6ycre", "assignees": [], "labels": [], "list": "To do", "kind": "ready", "done": false}','["c_tqxgyifg7kmpp:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_tqxgyifg7kmpp"}}','run_3cj4unkcjzrtp',NULL,0,15,NULL,0);
INSERT INTO "activity" VALUES(16,'b_emfp5z6g3uqgm',16,'c_g443yllins45a','2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Footer links are cut off on small phones", "description": "", "due_date": null, "list_id": "l_fqtnlckz6ycre", "assignees": [], "labels": [], "list": "To do", "kind": "ready", "done": false}','["c_g443yllins45a:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_g443yllins45a"}}','run_rypvrh2jcmpcy',NULL,0,16,NULL,0);
INSERT INTO "activity" VALUES(17,'b_emfp5z6g3uqgm',17,'c_ft5zvckhdexj3','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Design the pricing page", "description": "Three plans side by side, and one under another on a phone.\n\n| Plan | For |\n|---|---|\n| Free | One person |\n| Team | Up to 20 |\n| Company | Everyone else |", "due_date": "2027-03-13", "list_id": "l_fqtnlckz6ycre", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','["c_ft5zvckhdexj3:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ft5zvckhdexj3"}}','run_oanfbwcg6fxzs',NULL,0,17,NULL,0);
INSERT INTO "activity" VALUES(18,'b_emfp5z6g3uqgm',18,'c_doa2i7xhh7eho','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sign-up form rejects addresses with a plus", "description": "1. Open the sign-up form.\n2. Enter `name+news@example.com`.\n3. It says that the address is not valid.", "due_date": "2027-03-11", "list_id": "l_fqtnlckz6ycre", "assignees": ["engineer@sample.invalid"], "labels": ["bug", "engineering"], "list": "To do", "kind": "ready", "done": false}','["c_doa2i7xhh7eho:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_doa2i7xhh7eho"}}','run_ohogqf6qb5d2k',NULL,0,18,NULL,0);
INSERT INTO "activity" VALUES(19,'b_emfp5z6g3uqgm',19,'c_2pvpeuiasysld','2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Collect three quotes from customers", "description": "", "due_date": "2027-03-15", "list_id": "l_fqtnlckz6ycre", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','["c_2pvpeuiasysld:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_2pvpeuiasysld"}}','run_vjkp5rtknq3vd',NULL,0,19,NULL,0);
INSERT INTO "activity" VALUES(20,'b_emfp5z6g3uqgm',20,'c_uayxspr4xiosu','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Approve the privacy notice", "description": "", "due_date": "2027-03-10", "list_id": "l_fqtnlckz6ycre", "assignees": ["ann@otter.test"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','["c_uayxspr4xiosu:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_uayxspr4xiosu"}}','run_jlek25b3ca3cn',NULL,0,20,NULL,0);
INSERT INTO "activity" VALUES(21,'b_emfp5z6g3uqgm',21,'c_fvs3csmomawds','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Check the menu with a keyboard alone", "description": "", "due_date": "2027-03-14", "list_id": "l_fqtnlckz6ycre", "assignees": ["designer@sample.invalid", "ann@otter.test"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','["c_fvs3csmomawds:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_fvs3csmomawds"}}','run_amkfocqf2kvwo',NULL,0,21,NULL,0);
INSERT INTO "activity" VALUES(22,'b_emfp5z6g3uqgm',22,'c_hci76e5oeyaqx','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Agree on the site map", "description": "", "due_date": "2027-03-03", "list_id": "l_fqtnlckz6ycre", "assignees": ["ann@otter.test"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','["c_hci76e5oeyaqx:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_hci76e5oeyaqx"}}','run_vbb7iyqtkwqyi',NULL,0,22,NULL,0);
INSERT INTO "activity" VALUES(23,'b_emfp5z6g3uqgm',23,'c_gmmqear5urnly','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Set up a staging server", "description": "", "due_date": "2027-03-06", "list_id": "l_fqtnlckz6ycre", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "kind": "ready", "done": false}','["c_gmmqear5urnly:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_gmmqear5urnly"}}','run_exzc7nbwzkkpu',NULL,0,23,NULL,0);
INSERT INTO "activity" VALUES(24,'b_emfp5z6g3uqgm',24,'c_hkbq2xriospxp','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Choose colours and type", "description": "", "due_date": "2027-03-08", "list_id": "l_fqtnlckz6ycre", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','["c_hkbq2xriospxp:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_hkbq2xriospxp"}}','run_yxp7fkqi5ol64',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(25,'b_emfp5z6g3uqgm',25,'c_ocn7xgvmyvvcs','2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Film a video for the home page", "description": "Not for this launch.", "due_date": null, "list_id": "l_fqtnlckz6ycre", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','["c_ocn7xgvmyvvcs:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ocn7xgvmyvvcs"}}','run_6syhcsqyyfxkz',NULL,0,25,NULL,0);
INSERT INTO "activity" VALUES(26,'b_emfp5z6g3uqgm',26,'c_rarptbsra4j34','2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "The home page takes six seconds on a train", "description": "", "due_date": null, "list_id": "l_fbivwi5jqo2ly", "assignees": [], "labels": ["bug"], "list": "Triage", "kind": "triage", "done": false}','["c_rarptbsra4j34:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_rarptbsra4j34"}}','run_v5gi5k23ngbge',NULL,0,26,NULL,0);
INSERT INTO "activity" VALUES(27,'b_emfp5z6g3uqgm',27,'c_duhwbffmuxymf','2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Cannot register with a + in my email", "description": "From a customer. The same as #8?", "due_date": null, "list_id": "l_fbivwi5jqo2ly", "assignees": [], "labels": ["bug"], "list": "Triage", "kind": "triage", "done": false}','["c_duhwbffmuxymf:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_duhwbffmuxymf"}}','run_ub3qxrog2gmy4',NULL,0,27,NULL,0);
INSERT INTO "activity" VALUES(28,'b_emfp5z6g3uqgm',28,'c_dgfrj2x2wxfa2','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Finish the public pages", "description": "", "due_date": "2027-03-19", "list_id": "l_fqtnlckz6ycre", "assignees": ["designer@sample.invalid"], "labels": ["launch"], "list": "To do", "kind": "ready", "done": false}','["c_dgfrj2x2wxfa2:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_dgfrj2x2wxfa2"}}','run_woqqqcljmn6vk',NULL,0,28,NULL,0);
INSERT INTO "activity" VALUES(29,'b_emfp5z6g3uqgm',29,'c_57zhsxd25k2zt','2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Backlog','{}','{"title": "Translate the site into German", "description": "", "due_date": null, "list_id": "l_wku3wdwdttfel", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "Backlog", "kind": "backlog", "done": false}','["c_57zhsxd25k2zt:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_57zhsxd25k2zt"}}','run_bwym4e4ttvqlv',NULL,0,29,NULL,0);
INSERT INTO "activity" VALUES(30,'b_emfp5z6g3uqgm',30,'c_7a7jwrvfpr25i','2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Backlog','{}','{"title": "Give the blog a feed", "description": "", "due_date": null, "list_id": "l_wku3wdwdttfel", "assignees": [], "labels": ["engineering"], "list": "Backlog", "kind": "backlog", "done": false}','["c_7a7jwrvfpr25i:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_7a7jwrvfpr25i"}}','run_7cqubaqmdbujx',NULL,0,30,NULL,0);
INSERT INTO "activity" VALUES(31,'b_emfp5z6g3uqgm',31,'c_i6shincxf3erg','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Add a chat bubble to every page", "description": "Nobody would answer it.", "due_date": null, "list_id": "l_fqtnlckz6ycre", "assignees": ["engineer@sample.invalid"], "labels": [], "list": "To do", "kind": "ready", "done": false}','["c_i6shincxf3erg:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_i6shincxf3erg"}}','run_nfi4f4nirrpwa',NULL,0,31,NULL,0);
INSERT INTO "activity" VALUES(32,'b_emfp5z6g3uqgm',32,'c_ft5zvckhdexj3','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_fqtnlckz6ycre", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_356ekv5jkpyty", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_ft5zvckhdexj3:place"]','{"operation": "move_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ft5zvckhdexj3", "list_name": "l_fqtnlckz6ycre", "before": "c_doa2i7xhh7eho"}}','run_q7qhpqq6kolh7',NULL,0,32,NULL,0);
INSERT INTO "activity" VALUES(33,'b_emfp5z6g3uqgm',33,'c_doa2i7xhh7eho','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_fqtnlckz6ycre", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_356ekv5jkpyty", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_doa2i7xhh7eho:place"]','{"operation": "move_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_doa2i7xhh7eho", "list_name": "l_fqtnlckz6ycre", "before": "c_2pvpeuiasysld"}}','run_6klzihwukv6vc',NULL,0,33,NULL,0);
INSERT INTO "activity" VALUES(34,'b_emfp5z6g3uqgm',34,'c_2pvpeuiasysld','2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_fqtnlckz6ycre", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_356ekv5jkpyty", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_2pvpeuiasysld:place"]','{"operation": "move_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_2pvpeuiasysld", "list_name": "l_fqtnlckz6ycre", "before": "c_uayxspr4xiosu"}}','run_uczmwcaq5p6ki',NULL,0,34,NULL,0);
INSERT INTO "activity" VALUES(35,'b_emfp5z6g3uqgm',35,'c_uayxspr4xiosu','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_fqtnlckz6ycre", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_zveititvknwp2", "list": "Review", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_uayxspr4xiosu:place"]','{"operation": "move_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_uayxspr4xiosu", "list_name": "l_fqtnlckz6ycre", "before": "c_fvs3csmomawds"}}','run_6mvxj4xuebobt',NULL,0,35,NULL,0);
INSERT INTO "activity" VALUES(36,'b_emfp5z6g3uqgm',36,'c_fvs3csmomawds','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_fqtnlckz6ycre", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_zveititvknwp2", "list": "Review", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_fvs3csmomawds:place"]','{"operation": "move_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_fvs3csmomawds", "list_name": "l_fqtnlckz6ycre", "before": "c_hci76e5oeyaqx"}}','run_wy2yabraivo25',NULL,0,36,NULL,0);
INSERT INTO "activity" VALUES(37,'b_emfp5z6g3uqgm',37,'c_hci76e5oeyaqx','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_fqtnlckz6ycre", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_z4uji26dvcvgn", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','["c_hci76e5oeyaqx:place"]','{"operation": "move_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_hci76e5oeyaqx", "list_name": "l_fqtnlckz6ycre", "before": "c_gmmqear5urnly"}}','run_o6yswino2ju2e',NULL,0,37,NULL,0);
INSERT INTO "activity" VALUES(38,'b_emfp5z6g3uqgm',38,'c_gmmqear5urnly','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_fqtnlckz6ycre", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_z4uji26dvcvgn", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','["c_gmmqear5urnly:place"]','{"operation": "move_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_gmmqear5urnly", "list_name": "l_fqtnlckz6ycre", "before": "c_hkbq2xriospxp"}}','run_vy6mqgbqkjw7x',NULL,0,38,NULL,0);
INSERT INTO "activity" VALUES(39,'b_emfp5z6g3uqgm',39,'c_hkbq2xriospxp','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_fqtnlckz6ycre", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_z4uji26dvcvgn", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','["c_hkbq2xriospxp:place"]','{"operation": "move_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_hkbq2xriospxp", "list_name": "l_fqtnlckz6ycre", "before": "c_ocn7xgvmyvvcs"}}','run_byzboyybp3h55',NULL,0,39,NULL,0);
INSERT INTO "activity" VALUES(40,'b_emfp5z6g3uqgm',40,'c_dgfrj2x2wxfa2','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_fqtnlckz6ycre", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_356ekv5jkpyty", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_dgfrj2x2wxfa2:place"]','{"operation": "move_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_dgfrj2x2wxfa2", "list_name": "l_fqtnlckz6ycre", "before": "c_i6shincxf3erg"}}','run_xqxiurc7dwwbn',NULL,0,40,NULL,0);
INSERT INTO "activity" VALUES(41,'b_emfp5z6g3uqgm',41,'c_i6shincxf3erg','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Cancelled','{"list_id": "l_fqtnlckz6ycre", "list": "To do", "kind": "ready", "done": false}','{"list_id": "l_gps7kqqwlohew", "list": "Cancelled", "kind": "cancelled", "done": true}','["c_i6shincxf3erg:place"]','{"operation": "move_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_i6shincxf3erg", "list_name": "l_fqtnlckz6ycre", "before": null}}','run_nykngd5tkdqnf',NULL,0,41,NULL,0);
INSERT INTO "activity" VALUES(42,'b_emfp5z6g3uqgm',42,'c_ocn7xgvmyvvcs','2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'card.archived','archived the card','{"list_id": "l_fqtnlckz6ycre", "list": "To do", "kind": "ready", "done": false, "archived": false}','{"list_id": "l_fqtnlckz6ycre", "list": "To do", "kind": "ready", "done": false, "archived": true}','["c_ocn7xgvmyvvcs:archived"]','{"operation": "restore_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ocn7xgvmyvvcs"}}','run_fpayjmqetsv6c',NULL,0,42,NULL,0);
INSERT INTO "activity" VALUES(43,'b_emfp5z6g3uqgm',43,'c_doa2i7xhh7eho','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'notifications.watch_card','started watching the card','{}','{"watching": true}','["c_doa2i7xhh7eho:watcher.p_d7etnc6k32js7"]','{"operation": "watch_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_doa2i7xhh7eho", "watching": false}}','run_gngotidfyr3w2',NULL,0,43,NULL,0);
INSERT INTO "activity" VALUES(44,'b_emfp5z6g3uqgm',44,'c_duhwbffmuxymf','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'links.link_cards','marked the card as a duplicate of #8','{}','{"other_id": "c_doa2i7xhh7eho", "kind": "duplicate_of"}','["c_duhwbffmuxymf:link.c_doa2i7xhh7eho"]','{"operation": "unlink_cards", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_duhwbffmuxymf", "to": "c_doa2i7xhh7eho"}}','run_zh2fwwjcofxcm',NULL,0,44,NULL,0);
INSERT INTO "activity" VALUES(45,'b_emfp5z6g3uqgm',45,'c_rarptbsra4j34','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'links.link_cards','linked the card to #5','{}','{"other_id": "c_tqxgyifg7kmpp", "kind": "related"}','["c_rarptbsra4j34:link.c_tqxgyifg7kmpp"]','{"operation": "unlink_cards", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_rarptbsra4j34", "to": "c_tqxgyifg7kmpp"}}','run_ojuyhq4gwhbch',NULL,0,45,NULL,0);
INSERT INTO "activity" VALUES(46,'b_emfp5z6g3uqgm',46,'c_arda23ujtlzhb','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 3 items to the checklist','{"items": []}','{"items": [{"id": "r_kbhciqteyed4d", "text": "Back up the old site", "done": true}, {"id": "r_kpqrjfg3e3hmv", "text": "Point the domain at the new server", "done": false}, {"id": "r_6shcno6m52egh", "text": "Try a sign-up", "done": false}]}','["c_arda23ujtlzhb:checklist.r_kbhciqteyed4d", "c_arda23ujtlzhb:checklist.r_kpqrjfg3e3hmv", "c_arda23ujtlzhb:checklist.r_6shcno6m52egh"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_arda23ujtlzhb", "items": [], "remove": ["r_kbhciqteyed4d", "r_kpqrjfg3e3hmv", "r_6shcno6m52egh"]}, "parts": {"c_arda23ujtlzhb:checklist.r_kbhciqteyed4d": {"operation": "restore_checklist_items", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_arda23ujtlzhb", "items": [], "remove": ["r_kbhciqteyed4d"]}}, "c_arda23ujtlzhb:checklist.r_kpqrjfg3e3hmv": {"operation": "restore_checklist_items", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_arda23ujtlzhb", "items": [], "remove": ["r_kpqrjfg3e3hmv"]}}, "c_arda23ujtlzhb:checklist.r_6shcno6m52egh": {"operation": "restore_checklist_items", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_arda23ujtlzhb", "items": [], "remove": ["r_6shcno6m52egh"]}}}}','run_g5shiwysagtwv',NULL,0,46,NULL,0);
INSERT INTO "activity" VALUES(47,'b_emfp5z6g3uqgm',47,'c_ft5zvckhdexj3','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 4 items to the checklist','{"items": []}','{"items": [{"id": "r_ties4hiyku6cq", "text": "Sketch the three plans", "done": true}, {"id": "r_6iiabzmiw5hkc", "text": "Wide layout", "done": true}, {"id": "r_5uvud3xmoa6g2", "text": "Phone layout", "done": false}, {"id": "r_3a6afk46x7hoa", "text": "Dark theme", "done": false}]}','["c_ft5zvckhdexj3:checklist.r_ties4hiyku6cq", "c_ft5zvckhdexj3:checklist.r_6iiabzmiw5hkc", "c_ft5zvckhdexj3:checklist.r_5uvud3xmoa6g2", "c_ft5zvckhdexj3:checklist.r_3a6afk46x7hoa"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ft5zvckhdexj3", "items": [], "remove": ["r_ties4hiyku6cq", "r_6iiabzmiw5hkc", "r_5uvud3xmoa6g2", "r_3a6afk46x7hoa"]}, "parts": {"c_ft5zvckhdexj3:checklist.r_ties4hiyku6cq": {"operation": "restore_checklist_items", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ft5zvckhdexj3", "items": [], "remove": ["r_ties4hiyku6cq"]}}, "c_ft5zvckhdexj3:checklist.r_6iiabzmiw5hkc": {"operation": "restore_checklist_items", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ft5zvckhdexj3", "items": [], "remove": ["r_6iiabzmiw5hkc"]}}, "c_ft5zvckhdexj3:checklist.r_5uvud3xmoa6g2": {"operation": "restore_checklist_items", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ft5zvckhdexj3", "items": [], "remove": ["r_5uvud3xmoa6g2"]}}, "c_ft5zvckhdexj3:checklist.r_3a6afk46x7hoa": {"operation": "restore_checklist_items", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ft5zvckhdexj3", "items": [], "remove": ["r_3a6afk46x7hoa"]}}}}','run_bhazneez5yrxb',NULL,0,47,NULL,0);
INSERT INTO "activity" VALUES(48,'b_emfp5z6g3uqgm',48,'c_gmmqear5urnly','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added "Order the server" and "Deploy on each push" to the checklist','{"items": []}','{"items": [{"id": "r_47clqyo7znqc2", "text": "Order the server", "done": true}, {"id": "r_5pvxkythxx2qk", "text": "Deploy on each push", "done": true}]}','["c_gmmqear5urnly:checklist.r_47clqyo7znqc2", "c_gmmqear5urnly:checklist.r_5pvxkythxx2qk"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_gmmqear5urnly", "items": [], "remove": ["r_47clqyo7znqc2", "r_5pvxkythxx2qk"]}, "parts": {"c_gmmqear5urnly:checklist.r_47clqyo7znqc2": {"operation": "restore_checklist_items", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_gmmqear5urnly", "items": [], "remove": ["r_47clqyo7znqc2"]}}, "c_gmmqear5urnly:checklist.r_5pvxkythxx2qk": {"operation": "restore_checklist_items", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_gmmqear5urnly", "items": [], "remove": ["r_5pvxkythxx2qk"]}}}}','run_ift4mt5wkwxzs',NULL,0,48,NULL,0);
INSERT INTO "activity" VALUES(49,'b_emfp5z6g3uqgm',49,'c_ft5zvckhdexj3','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'attachments.attach_file','attached "prices.csv"','{}','{"attachment_id": "r_oifpj5wilp3aa"}','["c_ft5zvckhdexj3:attachment.r_oifpj5wilp3aa"]','{"operation": "remove_attachment", "arguments": {"board": "b_emfp5z6g3uqgm", "attachment": "r_oifpj5wilp3aa"}}','run_d6kgwa5nhfn22',NULL,0,49,NULL,0);
INSERT INTO "activity" VALUES(50,'b_emfp5z6g3uqgm',50,'c_bmyrkfmvzy5jb','2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_ft5zvckhdexj3"}','["c_bmyrkfmvzy5jb:blocker.c_ft5zvckhdexj3"]','{"operation": "remove_blocker", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_bmyrkfmvzy5jb", "blocked_by": "c_ft5zvckhdexj3"}}','run_dgqpmhavmjlvd',NULL,0,50,NULL,0);
INSERT INTO "activity" VALUES(51,'b_emfp5z6g3uqgm',51,'c_arda23ujtlzhb','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #8','{}','{"blocker_id": "c_doa2i7xhh7eho"}','["c_arda23ujtlzhb:blocker.c_doa2i7xhh7eho"]','{"operation": "remove_blocker", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_arda23ujtlzhb", "blocked_by": "c_doa2i7xhh7eho"}}','run_lqc67np77pury',NULL,0,51,NULL,0);
INSERT INTO "activity" VALUES(52,'b_emfp5z6g3uqgm',52,'c_arda23ujtlzhb','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #10','{}','{"blocker_id": "c_uayxspr4xiosu"}','["c_arda23ujtlzhb:blocker.c_uayxspr4xiosu"]','{"operation": "remove_blocker", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_arda23ujtlzhb", "blocked_by": "c_uayxspr4xiosu"}}','run_gh5j52qu3mutd',NULL,0,52,NULL,0);
INSERT INTO "activity" VALUES(53,'b_emfp5z6g3uqgm',53,'c_arda23ujtlzhb','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #4','{}','{"blocker_id": "c_fgt27e57jcbxe"}','["c_arda23ujtlzhb:blocker.c_fgt27e57jcbxe"]','{"operation": "remove_blocker", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_arda23ujtlzhb", "blocked_by": "c_fgt27e57jcbxe"}}','run_rbxxek4fz3jaa',NULL,0,53,NULL,0);
INSERT INTO "activity" VALUES(54,'b_emfp5z6g3uqgm',54,'c_fgt27e57jcbxe','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_ft5zvckhdexj3"}','["c_fgt27e57jcbxe:blocker.c_ft5zvckhdexj3"]','{"operation": "remove_blocker", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_fgt27e57jcbxe", "blocked_by": "c_ft5zvckhdexj3"}}','run_gugclskleolip',NULL,0,54,NULL,0);
INSERT INTO "activity" VALUES(55,'b_emfp5z6g3uqgm',55,'c_fvs3csmomawds','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #9','{}','{"blocker_id": "c_2pvpeuiasysld"}','["c_fvs3csmomawds:blocker.c_2pvpeuiasysld"]','{"operation": "remove_blocker", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_fvs3csmomawds", "blocked_by": "c_2pvpeuiasysld"}}','run_6dzg6siwjvjko',NULL,0,55,NULL,0);
INSERT INTO "activity" VALUES(56,'b_emfp5z6g3uqgm',56,'c_57zhsxd25k2zt','2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker_reason','marked the card as blocked: "waiting for the agency''s quote"','{}','{"reason": "waiting for the agency''s quote"}','["c_57zhsxd25k2zt:reason.waiting for the agency''s quote"]','{"operation": "remove_blocker_reason", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_57zhsxd25k2zt", "reason": "waiting for the agency''s quote"}}','run_tmmchmgxr7ss3',NULL,0,56,NULL,0);
INSERT INTO "activity" VALUES(57,'b_emfp5z6g3uqgm',57,'c_ft5zvckhdexj3','2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_3lsmz7a2vir33", "mentioned": [], "commenters": []}','["c_ft5zvckhdexj3:comment.r_3lsmz7a2vir33"]','{"operation": "delete_comment", "arguments": {"board": "b_emfp5z6g3uqgm", "comment": "r_3lsmz7a2vir33"}}','run_h2dmd5ehgxqfu',NULL,0,57,NULL,0);
INSERT INTO "activity" VALUES(58,'b_emfp5z6g3uqgm',58,'c_ft5zvckhdexj3','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_bv6iogt432d5u", "mentioned": [], "commenters": ["writer@sample.invalid"]}','["c_ft5zvckhdexj3:comment.r_bv6iogt432d5u"]','{"operation": "delete_comment", "arguments": {"board": "b_emfp5z6g3uqgm", "comment": "r_bv6iogt432d5u"}}','run_hwb2jfc5z4ld3',NULL,0,58,NULL,0);
INSERT INTO "activity" VALUES(59,'b_emfp5z6g3uqgm',59,'c_doa2i7xhh7eho','2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_r54jqi4sll6xx", "mentioned": [], "commenters": []}','["c_doa2i7xhh7eho:comment.r_r54jqi4sll6xx"]','{"operation": "delete_comment", "arguments": {"board": "b_emfp5z6g3uqgm", "comment": "r_r54jqi4sll6xx"}}','run_obqqdptl2cxmi',NULL,0,59,NULL,0);
INSERT INTO "activity" VALUES(60,'b_emfp5z6g3uqgm',60,'c_uayxspr4xiosu','2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_umi2muqugvqe4", "mentioned": ["ann@otter.test"], "commenters": []}','["c_uayxspr4xiosu:comment.r_umi2muqugvqe4"]','{"operation": "delete_comment", "arguments": {"board": "b_emfp5z6g3uqgm", "comment": "r_umi2muqugvqe4"}}','run_jziel5tso5a3q',NULL,0,60,NULL,0);
INSERT INTO "activity" VALUES(61,'b_emfp5z6g3uqgm',61,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'fields.add_field','added the field "Page"','{}','{"id": "r_sjjqorh2rsygm", "name": "Page", "kind": "choice"}','["b_emfp5z6g3uqgm:field.r_sjjqorh2rsygm"]','{"operation": "remove_field", "arguments": {"board": "b_emfp5z6g3uqgm", "field": "r_sjjqorh2rsygm"}}','run_r66skiorwq6zv',NULL,0,61,NULL,0);
INSERT INTO "activity" VALUES(62,'b_emfp5z6g3uqgm',62,'c_arda23ujtlzhb','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','["c_arda23ujtlzhb:priority"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_arda23ujtlzhb", "priority": null}}','run_ugbwobyxejukn',NULL,0,62,NULL,0);
INSERT INTO "activity" VALUES(63,'b_emfp5z6g3uqgm',63,'c_arda23ujtlzhb','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','["c_arda23ujtlzhb:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_arda23ujtlzhb", "estimate": null}}','run_ugbwobyxejukn',NULL,0,62,NULL,0);
INSERT INTO "activity" VALUES(64,'b_emfp5z6g3uqgm',64,'c_arda23ujtlzhb','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-20','{"start_date": null}','{"start_date": "2027-03-20"}','["c_arda23ujtlzhb:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_arda23ujtlzhb", "start_date": null}}','run_ugbwobyxejukn',NULL,0,62,NULL,0);
INSERT INTO "activity" VALUES(65,'b_emfp5z6g3uqgm',65,'c_bmyrkfmvzy5jb','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','["c_bmyrkfmvzy5jb:priority"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_bmyrkfmvzy5jb", "priority": null}}','run_dmrbbgu625a3c',NULL,0,65,NULL,0);
INSERT INTO "activity" VALUES(66,'b_emfp5z6g3uqgm',66,'c_bmyrkfmvzy5jb','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','["c_bmyrkfmvzy5jb:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_bmyrkfmvzy5jb", "estimate": null}}','run_dmrbbgu625a3c',NULL,0,65,NULL,0);
INSERT INTO "activity" VALUES(67,'b_emfp5z6g3uqgm',67,'c_bmyrkfmvzy5jb','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-14','{"start_date": null}','{"start_date": "2027-03-14"}','["c_bmyrkfmvzy5jb:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_bmyrkfmvzy5jb", "start_date": null}}','run_dmrbbgu625a3c',NULL,0,65,NULL,0);
INSERT INTO "activity" VALUES(68,'b_emfp5z6g3uqgm',68,'c_fgt27e57jcbxe','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','["c_fgt27e57jcbxe:priority"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_fgt27e57jcbxe", "priority": null}}','run_f5gv2xedhhgxb',NULL,0,68,NULL,0);
INSERT INTO "activity" VALUES(69,'b_emfp5z6g3uqgm',69,'c_fgt27e57jcbxe','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','["c_fgt27e57jcbxe:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_fgt27e57jcbxe", "estimate": null}}','run_f5gv2xedhhgxb',NULL,0,68,NULL,0);
INSERT INTO "activity" VALUES(70,'b_emfp5z6g3uqgm',70,'c_fgt27e57jcbxe','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-14','{"start_date": null}','{"start_date": "2027-03-14"}','["c_fgt27e57jcbxe:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_fgt27e57jcbxe", "start_date": null}}','run_f5gv2xedhhgxb',NULL,0,68,NULL,0);
INSERT INTO "activity" VALUES(71,'b_emfp5z6g3uqgm',71,'c_ft5zvckhdexj3','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','["c_ft5zvckhdexj3:priority"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ft5zvckhdexj3", "priority": null}}','run_x3r2wprdsv5ah',NULL,0,71,NULL,0);
INSERT INTO "activity" VALUES(72,'b_emfp5z6g3uqgm',72,'c_ft5zvckhdexj3','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 5','{"estimate": null}','{"estimate": 5}','["c_ft5zvckhdexj3:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ft5zvckhdexj3", "estimate": null}}','run_x3r2wprdsv5ah',NULL,0,71,NULL,0);
INSERT INTO "activity" VALUES(73,'b_emfp5z6g3uqgm',73,'c_ft5zvckhdexj3','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-07','{"start_date": null}','{"start_date": "2027-03-07"}','["c_ft5zvckhdexj3:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ft5zvckhdexj3", "start_date": null}}','run_x3r2wprdsv5ah',NULL,0,71,NULL,0);
INSERT INTO "activity" VALUES(74,'b_emfp5z6g3uqgm',74,'c_doa2i7xhh7eho','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set priority to urgent','{"priority": null}','{"priority": "urgent"}','["c_doa2i7xhh7eho:priority"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_doa2i7xhh7eho", "priority": null}}','run_zucsscyf53aya',NULL,0,74,NULL,0);
INSERT INTO "activity" VALUES(75,'b_emfp5z6g3uqgm',75,'c_doa2i7xhh7eho','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','["c_doa2i7xhh7eho:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_doa2i7xhh7eho", "estimate": null}}','run_zucsscyf53aya',NULL,0,74,NULL,0);
INSERT INTO "activity" VALUES(76,'b_emfp5z6g3uqgm',76,'c_doa2i7xhh7eho','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-09','{"start_date": null}','{"start_date": "2027-03-09"}','["c_doa2i7xhh7eho:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_doa2i7xhh7eho", "start_date": null}}','run_zucsscyf53aya',NULL,0,74,NULL,0);
INSERT INTO "activity" VALUES(77,'b_emfp5z6g3uqgm',77,'c_2pvpeuiasysld','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','["c_2pvpeuiasysld:priority"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_2pvpeuiasysld", "priority": null}}','run_qstllk2b6zmih',NULL,0,77,NULL,0);
INSERT INTO "activity" VALUES(78,'b_emfp5z6g3uqgm',78,'c_2pvpeuiasysld','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','["c_2pvpeuiasysld:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_2pvpeuiasysld", "estimate": null}}','run_qstllk2b6zmih',NULL,0,77,NULL,0);
INSERT INTO "activity" VALUES(79,'b_emfp5z6g3uqgm',79,'c_2pvpeuiasysld','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-11','{"start_date": null}','{"start_date": "2027-03-11"}','["c_2pvpeuiasysld:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_2pvpeuiasysld", "start_date": null}}','run_qstllk2b6zmih',NULL,0,77,NULL,0);
INSERT INTO "activity" VALUES(80,'b_emfp5z6g3uqgm',80,'c_uayxspr4xiosu','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','["c_uayxspr4xiosu:priority"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_uayxspr4xiosu", "priority": null}}','run_4lhjdvciomsok',NULL,0,80,NULL,0);
INSERT INTO "activity" VALUES(81,'b_emfp5z6g3uqgm',81,'c_uayxspr4xiosu','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 1','{"estimate": null}','{"estimate": 1}','["c_uayxspr4xiosu:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_uayxspr4xiosu", "estimate": null}}','run_4lhjdvciomsok',NULL,0,80,NULL,0);
INSERT INTO "activity" VALUES(82,'b_emfp5z6g3uqgm',82,'c_uayxspr4xiosu','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-07','{"start_date": null}','{"start_date": "2027-03-07"}','["c_uayxspr4xiosu:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_uayxspr4xiosu", "start_date": null}}','run_4lhjdvciomsok',NULL,0,80,NULL,0);
INSERT INTO "activity" VALUES(83,'b_emfp5z6g3uqgm',83,'c_fvs3csmomawds','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','["c_fvs3csmomawds:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_fvs3csmomawds", "estimate": null}}','run_37wlxeofampvd',NULL,0,83,NULL,0);
INSERT INTO "activity" VALUES(84,'b_emfp5z6g3uqgm',84,'c_fvs3csmomawds','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-12','{"start_date": null}','{"start_date": "2027-03-12"}','["c_fvs3csmomawds:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_fvs3csmomawds", "start_date": null}}','run_37wlxeofampvd',NULL,0,83,NULL,0);
INSERT INTO "activity" VALUES(85,'b_emfp5z6g3uqgm',85,'c_hci76e5oeyaqx','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','["c_hci76e5oeyaqx:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_hci76e5oeyaqx", "estimate": null}}','run_ay4hgtucimjl6',NULL,0,85,NULL,0);
INSERT INTO "activity" VALUES(86,'b_emfp5z6g3uqgm',86,'c_hci76e5oeyaqx','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-02-27','{"start_date": null}','{"start_date": "2027-02-27"}','["c_hci76e5oeyaqx:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_hci76e5oeyaqx", "start_date": null}}','run_ay4hgtucimjl6',NULL,0,85,NULL,0);
INSERT INTO "activity" VALUES(87,'b_emfp5z6g3uqgm',87,'c_gmmqear5urnly','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 5','{"estimate": null}','{"estimate": 5}','["c_gmmqear5urnly:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_gmmqear5urnly", "estimate": null}}','run_iwfjvyeuob2ya',NULL,0,87,NULL,0);
INSERT INTO "activity" VALUES(88,'b_emfp5z6g3uqgm',88,'c_gmmqear5urnly','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-01','{"start_date": null}','{"start_date": "2027-03-01"}','["c_gmmqear5urnly:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_gmmqear5urnly", "start_date": null}}','run_iwfjvyeuob2ya',NULL,0,87,NULL,0);
INSERT INTO "activity" VALUES(89,'b_emfp5z6g3uqgm',89,'c_hkbq2xriospxp','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','["c_hkbq2xriospxp:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_hkbq2xriospxp", "estimate": null}}','run_xh3knx6aj64ys',NULL,0,89,NULL,0);
INSERT INTO "activity" VALUES(90,'b_emfp5z6g3uqgm',90,'c_hkbq2xriospxp','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-03','{"start_date": null}','{"start_date": "2027-03-03"}','["c_hkbq2xriospxp:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_hkbq2xriospxp", "start_date": null}}','run_xh3knx6aj64ys',NULL,0,89,NULL,0);
INSERT INTO "activity" VALUES(91,'b_emfp5z6g3uqgm',91,'c_tqxgyifg7kmpp','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','["c_tqxgyifg7kmpp:priority"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_tqxgyifg7kmpp", "priority": null}}','run_wxonmbfpazurn',NULL,0,91,NULL,0);
INSERT INTO "activity" VALUES(92,'b_emfp5z6g3uqgm',92,'c_tqxgyifg7kmpp','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 1','{"estimate": null}','{"estimate": 1}','["c_tqxgyifg7kmpp:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_tqxgyifg7kmpp", "estimate": null}}','run_wxonmbfpazurn',NULL,0,91,NULL,0);
INSERT INTO "activity" VALUES(93,'b_emfp5z6g3uqgm',93,'c_57zhsxd25k2zt','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','["c_57zhsxd25k2zt:priority"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_57zhsxd25k2zt", "priority": null}}','run_qaoekyyy7nhql',NULL,0,93,NULL,0);
INSERT INTO "activity" VALUES(94,'b_emfp5z6g3uqgm',94,'c_57zhsxd25k2zt','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 8','{"estimate": null}','{"estimate": 8}','["c_57zhsxd25k2zt:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_57zhsxd25k2zt", "estimate": null}}','run_qaoekyyy7nhql',NULL,0,93,NULL,0);
INSERT INTO "activity" VALUES(95,'b_emfp5z6g3uqgm',95,'c_7a7jwrvfpr25i','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','["c_7a7jwrvfpr25i:priority"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_7a7jwrvfpr25i", "priority": null}}','run_gcb5myzxwqyet',NULL,0,95,NULL,0);
INSERT INTO "activity" VALUES(96,'b_emfp5z6g3uqgm',96,'c_7a7jwrvfpr25i','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','["c_7a7jwrvfpr25i:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_7a7jwrvfpr25i", "estimate": null}}','run_gcb5myzxwqyet',NULL,0,95,NULL,0);
INSERT INTO "activity" VALUES(97,'b_emfp5z6g3uqgm',97,'c_ft5zvckhdexj3','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Pricing','{"fields": {"Page": null}}','{"fields": {"Page": "Pricing"}}','["c_ft5zvckhdexj3:r_sjjqorh2rsygm"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ft5zvckhdexj3", "fields": {"r_sjjqorh2rsygm": null}}}','run_mfxdeccowp5np',NULL,0,97,NULL,0);
INSERT INTO "activity" VALUES(98,'b_emfp5z6g3uqgm',98,'c_doa2i7xhh7eho','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Sign-up','{"fields": {"Page": null}}','{"fields": {"Page": "Sign-up"}}','["c_doa2i7xhh7eho:r_sjjqorh2rsygm"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_doa2i7xhh7eho", "fields": {"r_sjjqorh2rsygm": null}}}','run_7ch5ohd3jtb4n',NULL,0,98,NULL,0);
INSERT INTO "activity" VALUES(99,'b_emfp5z6g3uqgm',99,'c_duhwbffmuxymf','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Sign-up','{"fields": {"Page": null}}','{"fields": {"Page": "Sign-up"}}','["c_duhwbffmuxymf:r_sjjqorh2rsygm"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_duhwbffmuxymf", "fields": {"r_sjjqorh2rsygm": null}}}','run_2wqaifztla222',NULL,0,99,NULL,0);
INSERT INTO "activity" VALUES(100,'b_emfp5z6g3uqgm',100,'c_tqxgyifg7kmpp','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Home','{"fields": {"Page": null}}','{"fields": {"Page": "Home"}}','["c_tqxgyifg7kmpp:r_sjjqorh2rsygm"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_tqxgyifg7kmpp", "fields": {"r_sjjqorh2rsygm": null}}}','run_huoz2aeur6h2r',NULL,0,100,NULL,0);
INSERT INTO "activity" VALUES(101,'b_emfp5z6g3uqgm',101,'c_2pvpeuiasysld','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Home','{"fields": {"Page": null}}','{"fields": {"Page": "Home"}}','["c_2pvpeuiasysld:r_sjjqorh2rsygm"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_2pvpeuiasysld", "fields": {"r_sjjqorh2rsygm": null}}}','run_azx6fw4kvyl6j',NULL,0,101,NULL,0);
INSERT INTO "activity" VALUES(102,'b_emfp5z6g3uqgm',102,'c_hci76e5oeyaqx','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_dgfrj2x2wxfa2"}','["c_hci76e5oeyaqx:parent"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_hci76e5oeyaqx", "parent": null}}','run_zkgd3v6ofatne',NULL,0,102,NULL,0);
INSERT INTO "activity" VALUES(103,'b_emfp5z6g3uqgm',103,'c_ft5zvckhdexj3','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_dgfrj2x2wxfa2"}','["c_ft5zvckhdexj3:parent"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ft5zvckhdexj3", "parent": null}}','run_opiqhkgnbygyq',NULL,0,103,NULL,0);
INSERT INTO "activity" VALUES(104,'b_emfp5z6g3uqgm',104,'c_2pvpeuiasysld','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_dgfrj2x2wxfa2"}','["c_2pvpeuiasysld:parent"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_2pvpeuiasysld", "parent": null}}','run_i3axhidihjien',NULL,0,104,NULL,0);
INSERT INTO "activity" VALUES(105,'b_emfp5z6g3uqgm',105,'c_i6shincxf3erg','2027-03-12 09:00:00.000000','p_pdta7c2z5acpl','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_dgfrj2x2wxfa2"}','["c_i6shincxf3erg:parent"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_i6shincxf3erg", "parent": null}}','run_ets52mdnsumqd',NULL,0,105,NULL,0);
INSERT INTO "activity" VALUES(106,'b_emfp5z6g3uqgm',106,NULL,'2027-03-12 09:00:00.000000','p_lufygavibigaa','engineer@sample.invalid',NULL,NULL,0,'views.save_view','saved the view Who has what','{}','{}','["b_emfp5z6g3uqgm:view.b29563e20dfc2c2e"]','{"operation": "remove_view", "arguments": {"board": "b_emfp5z6g3uqgm", "view": "Who has what", "shared": true}}','run_rfsea3u2ppk6p',NULL,0,106,NULL,0);
INSERT INTO "activity" VALUES(107,'b_emfp5z6g3uqgm',107,NULL,'2027-03-12 09:00:00.000000','p_dyll3k2ux27fg','writer@sample.invalid',NULL,NULL,0,'views.save_view','saved the view By label','{}','{}','["b_emfp5z6g3uqgm:view.9d3e4af7c4f07d1d"]','{"operation": "remove_view", "arguments": {"board": "b_emfp5z6g3uqgm", "view": "By label", "shared": true}}','run_pgx2iyyaxd4ze',NULL,0,107,NULL,0);
INSERT INTO "activity" VALUES(108,'b_emfp5z6g3uqgm',108,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'views.save_view','saved a view of their own','{}','{}','["b_emfp5z6g3uqgm:view.1d8d524d31728ad4"]','{"operation": "remove_view", "arguments": {"board": "b_emfp5z6g3uqgm", "view": "My week", "shared": false}}','run_cf6vcvbz76zbs',NULL,0,108,NULL,0);
INSERT INTO "activity" VALUES(109,'b_emfp5z6g3uqgm',109,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 1, 2027-02-23 to 2027-03-08','{}','{"cycle_id": "r_nu2qhzppx64nv", "cycle": "Cycle 1"}','["b_emfp5z6g3uqgm:cycle.r_nu2qhzppx64nv"]','{"operation": "remove_cycle", "arguments": {"board": "b_emfp5z6g3uqgm", "cycle": "r_nu2qhzppx64nv"}}','run_gcmtjukdeey7h',NULL,0,109,NULL,0);
INSERT INTO "activity" VALUES(110,'b_emfp5z6g3uqgm',110,'c_hci76e5oeyaqx','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_nu2qhzppx64nv"}','["c_hci76e5oeyaqx:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_hci76e5oeyaqx", "cycle": null}}','run_2gjhtb23oj26b',NULL,0,110,NULL,0);
INSERT INTO "activity" VALUES(111,'b_emfp5z6g3uqgm',111,'c_gmmqear5urnly','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_nu2qhzppx64nv"}','["c_gmmqear5urnly:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_gmmqear5urnly", "cycle": null}}','run_nobdx5d6m3xex',NULL,0,111,NULL,0);
INSERT INTO "activity" VALUES(112,'b_emfp5z6g3uqgm',112,'c_hkbq2xriospxp','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_nu2qhzppx64nv"}','["c_hkbq2xriospxp:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_hkbq2xriospxp", "cycle": null}}','run_nsintaactyeec',NULL,0,112,NULL,0);
INSERT INTO "activity" VALUES(113,'b_emfp5z6g3uqgm',113,'c_ft5zvckhdexj3','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_nu2qhzppx64nv"}','["c_ft5zvckhdexj3:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ft5zvckhdexj3", "cycle": null}}','run_7hyds7f63vaks',NULL,0,113,NULL,0);
INSERT INTO "activity" VALUES(114,'b_emfp5z6g3uqgm',114,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 2, 2027-03-09 to 2027-03-22','{}','{"cycle_id": "r_aebyvxo3xpxrt", "cycle": "Cycle 2"}','["b_emfp5z6g3uqgm:cycle.r_aebyvxo3xpxrt"]','{"operation": "remove_cycle", "arguments": {"board": "b_emfp5z6g3uqgm", "cycle": "r_aebyvxo3xpxrt"}}','run_cpbefqahbaq2g',NULL,0,114,NULL,0);
INSERT INTO "activity" VALUES(115,'b_emfp5z6g3uqgm',115,'c_ft5zvckhdexj3','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','changed cycle from Cycle 1 to Cycle 2','{"cycle": "Cycle 1", "cycle_id": "r_nu2qhzppx64nv"}','{"cycle": "Cycle 2", "cycle_id": "r_aebyvxo3xpxrt"}','["c_ft5zvckhdexj3:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_ft5zvckhdexj3", "cycle": "r_nu2qhzppx64nv"}}','run_cpbefqahbaq2g',NULL,0,114,NULL,0);
INSERT INTO "activity" VALUES(116,'b_emfp5z6g3uqgm',116,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'cycles.close_cycle','closed the cycle Cycle 1: 3 of 4 finished, 1 carried over to Cycle 2','{}','{"finished": 3, "cycle_id": "r_nu2qhzppx64nv", "cycle": "Cycle 1"}','["b_emfp5z6g3uqgm:cycle.r_nu2qhzppx64nv"]','{"operation": "reopen_cycle", "arguments": {"board": "b_emfp5z6g3uqgm", "cycle": "r_nu2qhzppx64nv"}}','run_cpbefqahbaq2g',NULL,0,114,NULL,0);
INSERT INTO "activity" VALUES(117,'b_emfp5z6g3uqgm',117,'c_doa2i7xhh7eho','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_aebyvxo3xpxrt"}','["c_doa2i7xhh7eho:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_doa2i7xhh7eho", "cycle": null}}','run_kcf4op3qpj5s7',NULL,0,117,NULL,0);
INSERT INTO "activity" VALUES(118,'b_emfp5z6g3uqgm',118,'c_uayxspr4xiosu','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_aebyvxo3xpxrt"}','["c_uayxspr4xiosu:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_uayxspr4xiosu", "cycle": null}}','run_ovi7aq2kjrqvq',NULL,0,118,NULL,0);
INSERT INTO "activity" VALUES(119,'b_emfp5z6g3uqgm',119,'c_fvs3csmomawds','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_aebyvxo3xpxrt"}','["c_fvs3csmomawds:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_fvs3csmomawds", "cycle": null}}','run_nnjvvnnugmtnc',NULL,0,119,NULL,0);
INSERT INTO "activity" VALUES(120,'b_emfp5z6g3uqgm',120,'c_2pvpeuiasysld','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_aebyvxo3xpxrt"}','["c_2pvpeuiasysld:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_2pvpeuiasysld", "cycle": null}}','run_k6iasyii24xta',NULL,0,120,NULL,0);
INSERT INTO "activity" VALUES(121,'b_emfp5z6g3uqgm',121,'c_bmyrkfmvzy5jb','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_aebyvxo3xpxrt"}','["c_bmyrkfmvzy5jb:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_bmyrkfmvzy5jb", "cycle": null}}','run_vsxbnj3aoggf2',NULL,0,121,NULL,0);
INSERT INTO "activity" VALUES(122,'b_emfp5z6g3uqgm',122,'c_fgt27e57jcbxe','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_aebyvxo3xpxrt"}','["c_fgt27e57jcbxe:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_fgt27e57jcbxe", "cycle": null}}','run_lpuhcy5v7mnpj',NULL,0,122,NULL,0);
INSERT INTO "activity" VALUES(123,'b_emfp5z6g3uqgm',123,'c_arda23ujtlzhb','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_aebyvxo3xpxrt"}','["c_arda23ujtlzhb:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_arda23ujtlzhb", "cycle": null}}','run_nqlyj4cmspb7e',NULL,0,123,NULL,0);
INSERT INTO "activity" VALUES(124,'b_emfp5z6g3uqgm',124,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'cycles.set_capacity','set the capacity of designer@sample.invalid in Cycle 2 to 5','{}','{}','["b_emfp5z6g3uqgm:cycle.r_aebyvxo3xpxrt.p_pdta7c2z5acpl"]','{"operation": "set_capacity", "arguments": {"board": "b_emfp5z6g3uqgm", "cycle": "r_aebyvxo3xpxrt", "person": "designer@sample.invalid", "capacity": null}}','run_7lklptha5jr7e',NULL,0,124,NULL,0);
INSERT INTO "activity" VALUES(125,'b_emfp5z6g3uqgm',125,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 3, 2027-03-23 to 2027-04-05','{}','{"cycle_id": "r_yqyntsrqzxu4b", "cycle": "Cycle 3"}','["b_emfp5z6g3uqgm:cycle.r_yqyntsrqzxu4b"]','{"operation": "remove_cycle", "arguments": {"board": "b_emfp5z6g3uqgm", "cycle": "r_yqyntsrqzxu4b"}}','run_epw63fvwacenu',NULL,0,125,NULL,0);
INSERT INTO "activity" VALUES(126,'b_emfp5z6g3uqgm',126,'c_g443yllins45a','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test','k_j3b6ou35ew4vw','Sample assistant',1,'card.edited','assigned designer@sample.invalid','{"assignees": []}','{"assignees": ["designer@sample.invalid"]}','["c_g443yllins45a:assignees"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_g443yllins45a", "assignees": []}}','calls_e2bjb2qbqdvbs',NULL,0,126,NULL,0);
INSERT INTO "activity" VALUES(127,'b_emfp5z6g3uqgm',127,'c_g443yllins45a','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test','k_j3b6ou35ew4vw','Sample assistant',1,'card.edited','added label bug','{"labels": []}','{"labels": ["bug"]}','["c_g443yllins45a:labels"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_g443yllins45a", "labels": []}}','calls_e2bjb2qbqdvbs',NULL,0,126,NULL,0);
INSERT INTO "activity" VALUES(128,'b_emfp5z6g3uqgm',128,'c_g443yllins45a','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test','k_j3b6ou35ew4vw','Sample assistant',1,'card.moved','moved from To do to Doing','{"list_id": "l_fqtnlckz6ycre", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_356ekv5jkpyty", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_g443yllins45a:place"]','{"operation": "move_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_g443yllins45a", "list_name": "l_fqtnlckz6ycre", "before": "c_ocn7xgvmyvvcs"}}','calls_e2bjb2qbqdvbs',NULL,0,128,NULL,0);
INSERT INTO "activity" VALUES(129,'b_emfp5z6g3uqgm',129,'c_tqxgyifg7kmpp','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test','k_j3b6ou35ew4vw','Sample assistant',1,'card.edited','set due date to 2027-03-16','{"due_date": null}','{"due_date": "2027-03-16"}','["c_tqxgyifg7kmpp:due_date"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_tqxgyifg7kmpp", "due_date": null}}','calls_e2bjb2qbqdvbs',NULL,0,129,NULL,0);
INSERT INTO "activity" VALUES(130,'b_emfp5z6g3uqgm',130,'c_tqxgyifg7kmpp','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test','k_j3b6ou35ew4vw','Sample assistant',1,'card.edited','added label engineering','{"labels": []}','{"labels": ["engineering"]}','["c_tqxgyifg7kmpp:labels"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_tqxgyifg7kmpp", "labels": []}}','calls_e2bjb2qbqdvbs',NULL,0,129,NULL,0);
INSERT INTO "activity" VALUES(131,'b_emfp5z6g3uqgm',131,'c_m3hlnuloab75a','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test','k_j3b6ou35ew4vw','Sample assistant',1,'card.added','added the card to Triage','{}','{"title": "Look for broken links a week after launch", "description": "", "due_date": "2027-03-28", "list_id": "l_fbivwi5jqo2ly", "assignees": [], "labels": ["launch"], "list": "Triage", "kind": "triage", "done": false}','["c_m3hlnuloab75a:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_m3hlnuloab75a"}}','calls_e2bjb2qbqdvbs',NULL,0,131,NULL,0);
INSERT INTO "activity" VALUES(132,'b_emfp5z6g3uqgm',132,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'plugin.switched','switched Webhooks on','{}','{"name": "webhooks", "enabled": true}','["b_emfp5z6g3uqgm:plugin.webhooks"]','{"operation": "set_plugin", "arguments": {"board": "b_emfp5z6g3uqgm", "name": "webhooks", "enabled": false}}','run_37o2gdmikpk55',NULL,0,132,NULL,0);
INSERT INTO "activity" VALUES(133,'b_emfp5z6g3uqgm',133,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'plugin.switched','switched WIP limits on','{}','{"name": "wip_limits", "enabled": true}','["b_emfp5z6g3uqgm:plugin.wip_limits"]','{"operation": "set_plugin", "arguments": {"board": "b_emfp5z6g3uqgm", "name": "wip_limits", "enabled": false}}','run_jopqmwhf4czpv',NULL,0,133,NULL,0);
INSERT INTO "activity" VALUES(134,'b_emfp5z6g3uqgm',134,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'member.added','added bo@otter.test as member','{}','{"email": "bo@otter.test", "role": "member"}','["p_s6uwqquien4hx:core"]','{"operation": "remove_member", "arguments": {"board": "b_emfp5z6g3uqgm", "email": "bo@otter.test"}}','run_hbsthcr5lti2o',NULL,0,134,NULL,0);
INSERT INTO "activity" VALUES(135,'b_emfp5z6g3uqgm',135,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'invitation.made','made an invitation link with the role viewer','{}','{}','["b_emfp5z6g3uqgm:core"]',NULL,'run_kbvpuot643xhw',NULL,0,135,NULL,0);
INSERT INTO "activity" VALUES(136,'b_emfp5z6g3uqgm',136,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'webhooks.added','added a webhook to 127.0.0.1','{}','{"webhook_id": "r_imgfntakku2nv"}','["b_emfp5z6g3uqgm:webhook.r_imgfntakku2nv"]','{"operation": "remove_webhook", "arguments": {"board": "b_emfp5z6g3uqgm", "webhook": "r_imgfntakku2nv"}}','run_oriavikum6hwl',NULL,0,136,NULL,0);
INSERT INTO "activity" VALUES(137,'b_emfp5z6g3uqgm',137,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'wip_limits.changed','set the limit of Doing to 20','{"list_id": "l_356ekv5jkpyty", "limit": null}','{"list_id": "l_356ekv5jkpyty", "limit": 20}','["l_356ekv5jkpyty:wip_limits"]','{"operation": "clear_wip_limit", "arguments": {"board": "b_emfp5z6g3uqgm", "list_name": "l_356ekv5jkpyty"}}','run_lhqgx2njw7mse',NULL,0,137,NULL,0);
INSERT INTO "activity" VALUES(138,'b_emfp5z6g3uqgm',138,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'rules.add_rule','added the rule “Greet”','{}','{"rule_id": "r_q4lad24iqebqj", "name": "Greet"}','["b_emfp5z6g3uqgm:rule.r_q4lad24iqebqj"]','{"operation": "remove_rule", "arguments": {"board": "b_emfp5z6g3uqgm", "rule": "r_q4lad24iqebqj"}}','run_4527lb6doyg5r',NULL,0,138,NULL,0);
INSERT INTO "activity" VALUES(139,'b_emfp5z6g3uqgm',139,'c_43z7ggtps6xp5','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Water the plants", "description": "", "due_date": "2027-03-15", "list_id": "l_fbivwi5jqo2ly", "assignees": [], "labels": ["chore"], "list": "Triage", "kind": "triage", "done": false}','["c_43z7ggtps6xp5:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_43z7ggtps6xp5"}}','run_g6am5uivji3yu',NULL,0,139,NULL,0);
INSERT INTO "activity" VALUES(140,'b_emfp5z6g3uqgm',140,'c_43z7ggtps6xp5','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'recurring.set_repeat','made the card repeat weekly','{}','{"rule": "weekly", "from_done": false, "list_name": "Triage", "day_of_month": null}','["c_43z7ggtps6xp5:recurring"]','{"operation": "clear_repeat", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_43z7ggtps6xp5"}}','run_wnbhkveaflmdc',NULL,0,140,NULL,0);
INSERT INTO "activity" VALUES(141,'b_emfp5z6g3uqgm',141,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'templates.save_template','saved #23 as the template “Chore”','{}','{}','["b_emfp5z6g3uqgm:template.chore"]','{"operation": "remove_template", "arguments": {"board": "b_emfp5z6g3uqgm", "template": "r_r5c56delrz55s"}}','run_f4vqe2x3rvtfh',NULL,0,141,NULL,0);
INSERT INTO "activity" VALUES(142,'b_emfp5z6g3uqgm',142,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'calendar.add_calendar_feed','made a calendar feed of the board','{}','{}','["b_emfp5z6g3uqgm:feed.r_ohdgzuobqtphr"]',NULL,'run_66zichylw4qee',NULL,0,142,NULL,0);
INSERT INTO "activity" VALUES(143,'b_emfp5z6g3uqgm',143,'c_43z7ggtps6xp5','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "teal.png"','{}','{"attachment_id": "r_szjzfvwbfofg7"}','["c_43z7ggtps6xp5:attachment.r_szjzfvwbfofg7"]','{"operation": "remove_attachment", "arguments": {"board": "b_emfp5z6g3uqgm", "attachment": "r_szjzfvwbfofg7"}}','run_jmmprd572gynf',NULL,0,143,NULL,0);
INSERT INTO "activity" VALUES(144,'b_emfp5z6g3uqgm',144,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'git.add_git_hook','connected GitHub','{}','{}','["b_emfp5z6g3uqgm:hook.r_ettzxz3ma6ltf"]','{"operation": "remove_git_hook", "arguments": {"board": "b_emfp5z6g3uqgm", "hook": "r_ettzxz3ma6ltf"}}','run_fzzuve3bwwkqq',NULL,0,144,NULL,0);
INSERT INTO "activity" VALUES(145,'b_emfp5z6g3uqgm',145,'c_43z7ggtps6xp5','2027-03-12 09:00:00.000000','plugin_git','Git',NULL,NULL,1,'git.opened','linked pull request acme/site#7, which is open','{}','{"kind": "pull_request", "name": "acme/site#7", "state": "open", "url": "https://git.test/acme/site/pull/7"}','["c_43z7ggtps6xp5:link.r_7eluh4dchiik7"]','{"operation": "remove_git_link", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_43z7ggtps6xp5", "link": "r_7eluh4dchiik7"}}','run_bpkghkqognuee',NULL,0,145,NULL,0);
INSERT INTO "activity" VALUES(146,'b_emfp5z6g3uqgm',146,'c_43z7ggtps6xp5','2027-03-12 09:00:00.000000','plugin_git','Git',NULL,NULL,1,'git.checks_passed','saw that the checks of acme/site#7 passed','{}','{"url": "https://git.test/acme/site/pull/7"}','[]',NULL,NULL,NULL,0,146,NULL,0);
INSERT INTO "activity" VALUES(147,'b_emfp5z6g3uqgm',147,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'member.added','added the agent Robin','{}','{"email": "robin@ifvp6rhr.agent.invalid", "role": "member"}','["p_ifvp6rhr2ayj2:agents"]','{"operation": "remove_member", "arguments": {"board": "b_emfp5z6g3uqgm", "email": "robin@ifvp6rhr.agent.invalid"}}','run_t2yt3g73v46lo',NULL,0,147,NULL,0);
INSERT INTO "activity" VALUES(148,'b_emfp5z6g3uqgm',148,'c_43z7ggtps6xp5','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.edited','assigned robin@ifvp6rhr.agent.invalid','{"assignees": []}','{"assignees": ["robin@ifvp6rhr.agent.invalid"]}','["c_43z7ggtps6xp5:assignees"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_43z7ggtps6xp5", "assignees": []}}','run_phehymaxuihp5',NULL,0,148,NULL,0);
INSERT INTO "activity" VALUES(149,'b_emfp5z6g3uqgm',149,'c_43z7ggtps6xp5','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'agents.assigned','gave the card to Robin','{}','{"agent": "Robin", "email": "robin@ifvp6rhr.agent.invalid"}','[]',NULL,NULL,NULL,0,148,NULL,1);
INSERT INTO "activity" VALUES(150,'b_emfp5z6g3uqgm',150,'c_43z7ggtps6xp5','2027-03-12 09:00:00.000000','p_ifvp6rhr2ayj2','robin@ifvp6rhr.agent.invalid','k_72sv2arpck4qb',NULL,1,'agents.progress','reported: Found the watering can.','{}','{"id": "r_yd6kbovi7nuda", "text": "Found the watering can."}','["c_43z7ggtps6xp5:message.r_yd6kbovi7nuda"]','{"operation": "withdraw_agent_message", "arguments": {"board": "b_emfp5z6g3uqgm", "message": "r_yd6kbovi7nuda"}}','calls_jwwwcvhim653f',NULL,0,150,NULL,0);
INSERT INTO "activity" VALUES(151,'b_emfp5z6g3uqgm',151,'c_43z7ggtps6xp5','2027-03-12 09:00:00.000000','p_ifvp6rhr2ayj2','robin@ifvp6rhr.agent.invalid','k_72sv2arpck4qb',NULL,1,'agents.asked','asked Ann: The cactus too?','{}','{"id": "r_csdkyeuwzgwuc", "from": "Robin", "to": "ann@otter.test", "question": "The cactus too?", "options": ["Yes", "No"], "asker_id": "p_ifvp6rhr2ayj2", "waiting": true}','["c_43z7ggtps6xp5:message.r_csdkyeuwzgwuc"]','{"operation": "withdraw_agent_message", "arguments": {"board": "b_emfp5z6g3uqgm", "message": "r_csdkyeuwzgwuc"}}','calls_jwwwcvhim653f',NULL,0,151,NULL,0);
INSERT INTO "activity" VALUES(152,'b_emfp5z6g3uqgm',152,'c_4epjosa6ixydi','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Belongs elsewhere", "description": "", "due_date": null, "list_id": "l_fbivwi5jqo2ly", "assignees": [], "labels": [], "list": "Triage", "kind": "triage", "done": false}','["c_4epjosa6ixydi:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_4epjosa6ixydi"}}','run_vvimlxnw64edb',NULL,0,152,NULL,0);
INSERT INTO "activity" VALUES(153,'b_emfp5z6g3uqgm',153,'c_4epjosa6ixydi','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_zzqfmhtm62lzw", "mentioned": [], "commenters": []}','["c_4epjosa6ixydi:comment.r_zzqfmhtm62lzw"]','{"operation": "delete_comment", "arguments": {"board": "b_emfp5z6g3uqgm", "comment": "r_zzqfmhtm62lzw"}}','run_f7ljtyo4ez75t',NULL,0,153,NULL,0);
INSERT INTO "activity" VALUES(154,'b_aqaqgugogijir',1,NULL,'2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'board.created','made the board','{}','{"title": "Elsewhere"}','["b_aqaqgugogijir:archived"]','{"operation": "archive_board", "arguments": {"board": "b_aqaqgugogijir"}}','run_o7tcvu3dny62a',NULL,0,1,NULL,0);
INSERT INTO "activity" VALUES(155,'b_emfp5z6g3uqgm',154,'c_4epjosa6ixydi','2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'card.left','moved #24 "Belongs elsewhere" to another board','{"list_id": "l_fbivwi5jqo2ly", "list": "Triage", "kind": "triage", "done": false}','{}','["c_4epjosa6ixydi:place"]',NULL,'run_gwxgnwcrue72f',NULL,0,154,NULL,0);
INSERT INTO "activity" VALUES(156,'b_aqaqgugogijir',2,'c_4epjosa6ixydi','2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'card.arrived','moved the card from another board to To do','{}','{"list_id": "l_dap3j77zjnzyf", "list": "To do", "kind": "ready", "done": false}','["c_4epjosa6ixydi:place"]','{"operation": "move_card_to_board", "arguments": {"board": "b_aqaqgugogijir", "card": "c_4epjosa6ixydi", "to_board": "b_emfp5z6g3uqgm", "list_name": "l_fbivwi5jqo2ly", "before": null}}','run_gwxgnwcrue72f',NULL,0,2,NULL,0);
INSERT INTO "activity" VALUES(157,'b_xiegz6452huve',1,'c_53quqgdpvpvgj','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(158,'b_xiegz6452huve',2,'c_6qtsy6yojq4os','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(159,'b_xiegz6452huve',3,'c_7n4scqu6pwxm7','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(160,'b_xiegz6452huve',4,'c_bpbzynn6ywzqa','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(161,'b_xiegz6452huve',5,'c_cmb2hnjg6z6kc','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(162,'b_xiegz6452huve',6,'c_dxtjokws7m27e','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(163,'b_xiegz6452huve',7,'c_eqc2nrsifczwf','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(164,'b_xiegz6452huve',8,'c_fq5zvn7c7that','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(165,'b_xiegz6452huve',9,'c_gldhewu6zxc7f','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(166,'b_xiegz6452huve',10,'c_lcfuogg4wmqlw','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(167,'b_xiegz6452huve',11,'c_omnxos3kz3bi4','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(168,'b_xiegz6452huve',12,'c_plyl56k7f7ygu','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(169,'b_xiegz6452huve',13,'c_sbhz2hxfcrd3n','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(170,'b_xiegz6452huve',14,'c_tuoxgtq2vi4co','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(171,'b_xiegz6452huve',15,'c_wph5od47ua2r4','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(172,'b_xiegz6452huve',16,'c_xryp4vqz5wy2w','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(173,'b_xiegz6452huve',17,'c_ybr6djd5ijv5v','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(174,'b_xiegz6452huve',18,'c_ydfdhkj2ass7p','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(175,'b_xiegz6452huve',19,'c_z6pqhbrpwz6vf','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(176,'b_xiegz6452huve',20,'c_za2b4iylcwvk5','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(177,'b_xiegz6452huve',21,'c_zmt5j3zi3xo3o','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(178,'b_xiegz6452huve',22,NULL,'2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'board.imported','imported the board (Otter Boards export)','{}','{}','[]',NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "activity" VALUES(179,'b_xiegz6452huve',23,'c_awvuq2kpo5f3i','2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Too much", "description": "", "due_date": "2027-03-13", "list_id": "l_4hayql3zf4k3g", "assignees": [], "labels": [], "list": "To do", "kind": "ready", "done": false}','["c_awvuq2kpo5f3i:archived"]','{"operation": "archive_card", "arguments": {"board": "b_xiegz6452huve", "card": "c_awvuq2kpo5f3i"}}','run_yyeu23qzabqnd',NULL,0,23,NULL,0);
INSERT INTO "activity" VALUES(180,'b_xiegz6452huve',24,'c_l3xy4nerqq7s5','2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_4hayql3zf4k3g", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_awvuq2kpo5f3i", "list": "To do", "kind": "ready", "done": false}','["c_l3xy4nerqq7s5:archived"]','{"operation": "archive_card", "arguments": {"board": "b_xiegz6452huve", "card": "c_l3xy4nerqq7s5"}}','run_53lhz2wn3clco',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(181,'b_xiegz6452huve',25,'c_sztehqlscze5p','2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_4hayql3zf4k3g", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_awvuq2kpo5f3i", "list": "To do", "kind": "ready", "done": false}','["c_sztehqlscze5p:archived"]','{"operation": "archive_card", "arguments": {"board": "b_xiegz6452huve", "card": "c_sztehqlscze5p"}}','run_53lhz2wn3clco',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(182,'b_xiegz6452huve',26,'c_acciglsnxytgv','2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_4hayql3zf4k3g", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_awvuq2kpo5f3i", "list": "To do", "kind": "ready", "done": false}','["c_acciglsnxytgv:archived"]','{"operation": "archive_card", "arguments": {"board": "b_xiegz6452huve", "card": "c_acciglsnxytgv"}}','run_53lhz2wn3clco',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(183,'b_xiegz6452huve',27,'c_6ms643qiah7cn','2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_4hayql3zf4k3g", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_awvuq2kpo5f3i", "list": "To do", "kind": "ready", "done": false}','["c_6ms643qiah7cn:archived"]','{"operation": "archive_card", "arguments": {"board": "b_xiegz6452huve", "card": "c_6ms643qiah7cn"}}','run_53lhz2wn3clco',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(184,'b_xiegz6452huve',28,'c_dg26ow5ud6vcq','2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_4hayql3zf4k3g", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_awvuq2kpo5f3i", "list": "To do", "kind": "ready", "done": false}','["c_dg26ow5ud6vcq:archived"]','{"operation": "archive_card", "arguments": {"board": "b_xiegz6452huve", "card": "c_dg26ow5ud6vcq"}}','run_53lhz2wn3clco',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(185,'b_xiegz6452huve',29,'c_64kxwsqacbupz','2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_4hayql3zf4k3g", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_awvuq2kpo5f3i", "list": "To do", "kind": "ready", "done": false}','["c_64kxwsqacbupz:archived"]','{"operation": "archive_card", "arguments": {"board": "b_xiegz6452huve", "card": "c_64kxwsqacbupz"}}','run_53lhz2wn3clco',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(186,'b_xiegz6452huve',30,'c_yibsyquucxafv','2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_4hayql3zf4k3g", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_awvuq2kpo5f3i", "list": "To do", "kind": "ready", "done": false}','["c_yibsyquucxafv:archived"]','{"operation": "archive_card", "arguments": {"board": "b_xiegz6452huve", "card": "c_yibsyquucxafv"}}','run_53lhz2wn3clco',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(187,'b_xiegz6452huve',31,'c_ybfi2uyshrmua','2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_4hayql3zf4k3g", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_awvuq2kpo5f3i", "list": "To do", "kind": "ready", "done": false}','["c_ybfi2uyshrmua:archived"]','{"operation": "archive_card", "arguments": {"board": "b_xiegz6452huve", "card": "c_ybfi2uyshrmua"}}','run_53lhz2wn3clco',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(188,'b_emfp5z6g3uqgm',155,'c_u3j7ebehd7w5a','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "due_date": "2027-03-01", "list_id": "l_fbivwi5jqo2ly", "assignees": ["bo@otter.test"], "labels": [], "list": "Triage", "kind": "triage", "done": false}','["c_u3j7ebehd7w5a:archived"]','{"operation": "archive_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_u3j7ebehd7w5a"}}','run_m6oj2dxtde3zp',NULL,0,155,NULL,0);
INSERT INTO "activity" VALUES(189,'b_emfp5z6g3uqgm',156,'c_u3j7ebehd7w5a','2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_2djxugbwriss5", "mentioned": ["ann@otter.test"], "commenters": []}','["c_u3j7ebehd7w5a:comment.r_2djxugbwriss5"]','{"operation": "delete_comment", "arguments": {"board": "b_emfp5z6g3uqgm", "comment": "r_2djxugbwriss5"}}','run_vv6kzhsn5s2ci',NULL,0,156,NULL,0);
INSERT INTO "activity" VALUES(190,'b_emfp5z6g3uqgm',157,'c_u3j7ebehd7w5a','2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'comments.edit_comment','edited a comment','{}','{"comment_id": "r_2djxugbwriss5", "mentioned": []}','["c_u3j7ebehd7w5a:comment.r_2djxugbwriss5"]','{"operation": "restore_comment", "arguments": {"board": "b_emfp5z6g3uqgm", "version": "r_m5cmvl33f274t"}}','run_golvhlrjv3zkq',NULL,0,157,NULL,0);
INSERT INTO "activity" VALUES(191,'b_emfp5z6g3uqgm',158,'c_u3j7ebehd7w5a','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "bytes.bin"','{}','{"attachment_id": "r_e3ofok47pu3or"}','["c_u3j7ebehd7w5a:attachment.r_e3ofok47pu3or"]','{"operation": "remove_attachment", "arguments": {"board": "b_emfp5z6g3uqgm", "attachment": "r_e3ofok47pu3or"}}','run_2jn5ehz2qdcux',NULL,0,158,NULL,0);
INSERT INTO "activity" VALUES(192,'b_emfp5z6g3uqgm',159,'c_u3j7ebehd7w5a','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'attachments.attach_link','attached "example.com/plan"','{}','{"attachment_id": "r_mwkjz56xkbax6"}','["c_u3j7ebehd7w5a:attachment.r_mwkjz56xkbax6"]','{"operation": "remove_attachment", "arguments": {"board": "b_emfp5z6g3uqgm", "attachment": "r_mwkjz56xkbax6"}}','run_j52svq6dvasjz',NULL,0,159,NULL,0);
INSERT INTO "activity" VALUES(193,'b_emfp5z6g3uqgm',160,'c_u3j7ebehd7w5a','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "old.txt"','{}','{"attachment_id": "r_2nlxdbjlvw5vk"}','["c_u3j7ebehd7w5a:attachment.r_2nlxdbjlvw5vk"]','{"operation": "remove_attachment", "arguments": {"board": "b_emfp5z6g3uqgm", "attachment": "r_2nlxdbjlvw5vk"}}','run_gyup7vkvfez52',NULL,0,160,NULL,0);
INSERT INTO "activity" VALUES(194,'b_emfp5z6g3uqgm',161,'c_u3j7ebehd7w5a','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'attachments.remove_attachment','removed the attachment "old.txt"','{"attachment_id": "r_2nlxdbjlvw5vk"}','{}','["c_u3j7ebehd7w5a:attachment.r_2nlxdbjlvw5vk"]','{"operation": "restore_attachment", "arguments": {"board": "b_emfp5z6g3uqgm", "attachment": "r_2nlxdbjlvw5vk"}}','run_f56oj4f2kyb4z',NULL,0,161,NULL,0);
INSERT INTO "activity" VALUES(195,'b_emfp5z6g3uqgm',162,'c_u3j7ebehd7w5a','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'checklists.save_checklist','added "Draft" and "Send" to the checklist','{"items": []}','{"items": [{"id": "r_2xhrravcvwow5", "text": "Draft", "done": false}, {"id": "r_lduj2a5dijuim", "text": "Send", "done": false}]}','["c_u3j7ebehd7w5a:checklist.r_2xhrravcvwow5", "c_u3j7ebehd7w5a:checklist.r_lduj2a5dijuim"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_u3j7ebehd7w5a", "items": [], "remove": ["r_2xhrravcvwow5", "r_lduj2a5dijuim"]}, "parts": {"c_u3j7ebehd7w5a:checklist.r_2xhrravcvwow5": {"operation": "restore_checklist_items", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_u3j7ebehd7w5a", "items": [], "remove": ["r_2xhrravcvwow5"]}}, "c_u3j7ebehd7w5a:checklist.r_lduj2a5dijuim": {"operation": "restore_checklist_items", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_u3j7ebehd7w5a", "items": [], "remove": ["r_lduj2a5dijuim"]}}}}','run_qqrjjqayow6x4',NULL,0,162,NULL,0);
INSERT INTO "activity" VALUES(196,'b_emfp5z6g3uqgm',163,'c_u3j7ebehd7w5a','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.ticked','ticked the card off','{"done": false, "completed_at": null}','{"done": true, "completed_at": "2027-03-12T09:00:00Z"}','["c_u3j7ebehd7w5a:done"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_u3j7ebehd7w5a", "done": false}}','run_tavfc7tgydynw',NULL,0,163,NULL,0);
INSERT INTO "activity" VALUES(197,'b_emfp5z6g3uqgm',164,'c_c3dx35ofjw24l','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test','k_5wkgfoxfepmbd','Robot',1,'claims.claimed','claimed the card','{}','{}','["c_c3dx35ofjw24l:claims"]','{"operation": "release_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_c3dx35ofjw24l", "unassign": false}}','calls_ehhne2z7erbd3',NULL,0,164,NULL,0);
INSERT INTO "activity" VALUES(198,'b_emfp5z6g3uqgm',165,'c_43z7ggtps6xp5','2027-03-12 09:00:00.000000','plugin_rules','Greet',NULL,'Rules',1,'comments.add_comment','commented','{}','{"comment_id": "r_rszn2zc3yx5f5", "mentioned": [], "commenters": []}','["c_43z7ggtps6xp5:comment.r_rszn2zc3yx5f5"]','{"operation": "delete_comment", "arguments": {"board": "b_emfp5z6g3uqgm", "comment": "r_rszn2zc3yx5f5"}}','run_wno3kaz5abd6x',NULL,0,165,NULL,1);
INSERT INTO "activity" VALUES(199,'b_wffdz2766ku6f',1,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'board.created','made the board','{}','{"title": "Sample: website launch"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(200,'b_wffdz2766ku6f',2,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added designer@sample.invalid as member','{}','{"email": "designer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(201,'b_wffdz2766ku6f',3,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added engineer@sample.invalid as member','{}','{"email": "engineer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(202,'b_wffdz2766ku6f',4,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added writer@sample.invalid as member','{}','{"email": "writer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(203,'b_wffdz2766ku6f',5,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'list.renamed','renamed the list Ready to To do','{"list_id": "l_6qlo2cqxldikq", "name": "Ready"}','{"list_id": "l_6qlo2cqxldikq", "name": "To do"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(204,'b_wffdz2766ku6f',6,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label design','{}','{"name": "design"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(205,'b_wffdz2766ku6f',7,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label content','{}','{"name": "content"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(206,'b_wffdz2766ku6f',8,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label engineering','{}','{"name": "engineering"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(207,'b_wffdz2766ku6f',9,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label bug','{}','{"name": "bug"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(208,'b_wffdz2766ku6f',10,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label launch','{}','{"name": "launch"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(209,'b_wffdz2766ku6f',11,'c_jdxoaomk6nlks','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Start here: a tour in one minute", "description": "This board and its three sample people are here to be played with.\n\n- **Drag** a card to another list, or type a new one under a list.\n- Press `/` and type `label:` to **filter**, or press **Overdue**.\n- Press `Ctrl+K` (`\u2318K`) for **every command**, and `?` for the keys.\n- Filter by `priority:>=high OR label:bug`, and save that under **Display**.\n- Open **Table**, sort it by a heading, and change a cell.\n- Under **Views**, drag a card in **Lanes**, stretch a bar in the **Timeline**, and plan the next of the **Cycles**.\n- Open #17 in **Triage**, and **merge** it into #8, which it repeats. #18 is split into **sub-cards**.\n- Open **Assistants**: one made the latest changes, and you can **undo** them all at once.\n- Open the board in a second window, and watch a change arrive.\n\nWhen you have seen enough, delete the board in **Settings**.\n", "due_date": "2027-03-12", "list_id": "l_6qlo2cqxldikq", "assignees": ["ann@otter.test"], "labels": [], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(210,'b_wffdz2766ku6f',12,'c_ln4ukv3z4iftn','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Put the new site live", "description": "Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.", "due_date": "2027-03-21", "list_id": "l_6qlo2cqxldikq", "assignees": ["ann@otter.test", "engineer@sample.invalid"], "labels": ["launch"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(211,'b_wffdz2766ku6f',13,'c_mkvuo6imtfubt','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Write the launch announcement", "description": "One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.", "due_date": "2027-03-17", "list_id": "l_6qlo2cqxldikq", "assignees": ["writer@sample.invalid"], "labels": ["content", "launch"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(212,'b_wffdz2766ku6f',14,'c_nky5n7m574zxw','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Redirect the old addresses", "description": "", "due_date": "2027-03-18", "list_id": "l_6qlo2cqxldikq", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(213,'b_wffdz2766ku6f',15,'c_oce4tuls5sybh','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Compress the images on the home page", "description": "", "due_date": null, "list_id": "l_6qlo2cqxldikq", "assignees": [], "labels": [], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(214,'b_wffdz2766ku6f',16,'c_ude4i2focm3ek','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Footer links are cut off on small phones", "description": "", "due_date": null, "list_id": "l_6qlo2cqxldikq", "assignees": [], "labels": [], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(215,'b_wffdz2766ku6f',17,'c_q33tlwtmzdrco','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Design the pricing page", "description": "Three plans side by side, and one under another on a phone.\n\n| Plan | For |\n|---|---|\n| Free | One person |\n| Team | Up to 20 |\n| Company | Everyone else |", "due_date": "2027-03-13", "list_id": "l_6qlo2cqxldikq", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(216,'b_wffdz2766ku6f',18,'c_rqfiltloyvt73','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sign-up form rejects addresses with a plus", "description": "1. Open the sign-up form.\n2. Enter `name+news@example.com`.\n3. It says that the address is not valid.", "due_date": "2027-03-11", "list_id": "l_6qlo2cqxldikq", "assignees": ["engineer@sample.invalid"], "labels": ["bug", "engineering"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(217,'b_wffdz2766ku6f',19,'c_sdgdpkzvkgrmj','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Collect three quotes from customers", "description": "", "due_date": "2027-03-15", "list_id": "l_6qlo2cqxldikq", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(218,'b_wffdz2766ku6f',20,'c_uke2fe6ytv7d3','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Approve the privacy notice", "description": "", "due_date": "2027-03-10", "list_id": "l_6qlo2cqxldikq", "assignees": ["ann@otter.test"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(219,'b_wffdz2766ku6f',21,'c_ukjac7yhgwo6a','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Check the menu with a keyboard alone", "description": "", "due_date": "2027-03-14", "list_id": "l_6qlo2cqxldikq", "assignees": ["designer@sample.invalid", "ann@otter.test"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(220,'b_wffdz2766ku6f',22,'c_vokhlscjanaq2','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Agree on the site map", "description": "", "due_date": "2027-03-03", "list_id": "l_6qlo2cqxldikq", "assignees": ["ann@otter.test"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(221,'b_wffdz2766ku6f',23,'c_xyfkrwxrnqvcj','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Set up a staging server", "description": "", "due_date": "2027-03-06", "list_id": "l_6qlo2cqxldikq", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(222,'b_wffdz2766ku6f',24,'c_y2nazeoeq7ziu','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Choose colours and type", "description": "", "due_date": "2027-03-08", "list_id": "l_6qlo2cqxldikq", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(223,'b_wffdz2766ku6f',25,'c_p7o4vzqwehqhs','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Film a video for the home page", "description": "Not for this launch.", "due_date": null, "list_id": "l_6qlo2cqxldikq", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(224,'b_wffdz2766ku6f',26,'c_5xjjwutktya2l','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "The home page takes six seconds on a train", "description": "", "due_date": null, "list_id": "l_2gfsu2ow7khp3", "assignees": [], "labels": ["bug"], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(225,'b_wffdz2766ku6f',27,'c_6oniu6avwkxtc','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Cannot register with a + in my email", "description": "From a customer. The same as #8?", "due_date": null, "list_id": "l_2gfsu2ow7khp3", "assignees": [], "labels": ["bug"], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(226,'b_wffdz2766ku6f',28,'c_u7k36x5xijmjk','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Finish the public pages", "description": "", "due_date": "2027-03-19", "list_id": "l_6qlo2cqxldikq", "assignees": ["designer@sample.invalid"], "labels": ["launch"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(227,'b_wffdz2766ku6f',29,'c_i6bqa52liqxng','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Backlog','{}','{"title": "Translate the site into German", "description": "", "due_date": null, "list_id": "l_3bkni2xls5far", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "Backlog", "kind": "backlog", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(228,'b_wffdz2766ku6f',30,'c_ijmmbzkrts3ku','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Backlog','{}','{"title": "Give the blog a feed", "description": "", "due_date": null, "list_id": "l_3bkni2xls5far", "assignees": [], "labels": ["engineering"], "list": "Backlog", "kind": "backlog", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(229,'b_wffdz2766ku6f',31,'c_zpvpjxstcx4nh','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Add a chat bubble to every page", "description": "Nobody would answer it.", "due_date": null, "list_id": "l_6qlo2cqxldikq", "assignees": ["engineer@sample.invalid"], "labels": [], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(230,'b_wffdz2766ku6f',32,'c_q33tlwtmzdrco','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_6qlo2cqxldikq", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_fm5rch5m2speb", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(231,'b_wffdz2766ku6f',33,'c_rqfiltloyvt73','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_6qlo2cqxldikq", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_fm5rch5m2speb", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(232,'b_wffdz2766ku6f',34,'c_sdgdpkzvkgrmj','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_6qlo2cqxldikq", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_fm5rch5m2speb", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(233,'b_wffdz2766ku6f',35,'c_uke2fe6ytv7d3','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_6qlo2cqxldikq", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_fsuc6ikya6gdk", "list": "Review", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(234,'b_wffdz2766ku6f',36,'c_ukjac7yhgwo6a','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_6qlo2cqxldikq", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_fsuc6ikya6gdk", "list": "Review", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(235,'b_wffdz2766ku6f',37,'c_vokhlscjanaq2','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_6qlo2cqxldikq", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_tfhd2zzcnjmz7", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(236,'b_wffdz2766ku6f',38,'c_xyfkrwxrnqvcj','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_6qlo2cqxldikq", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_tfhd2zzcnjmz7", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(237,'b_wffdz2766ku6f',39,'c_y2nazeoeq7ziu','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_6qlo2cqxldikq", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_tfhd2zzcnjmz7", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(238,'b_wffdz2766ku6f',40,'c_u7k36x5xijmjk','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_6qlo2cqxldikq", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_fm5rch5m2speb", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(239,'b_wffdz2766ku6f',41,'c_zpvpjxstcx4nh','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Cancelled','{"list_id": "l_6qlo2cqxldikq", "list": "To do", "kind": "ready", "done": false}','{"list_id": "l_wez7ovsuy3br3", "list": "Cancelled", "kind": "cancelled", "done": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(240,'b_wffdz2766ku6f',42,'c_p7o4vzqwehqhs','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.archived','archived the card','{"list_id": "l_6qlo2cqxldikq", "list": "To do", "kind": "ready", "done": false, "archived": false}','{"list_id": "l_6qlo2cqxldikq", "list": "To do", "kind": "ready", "done": false, "archived": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(241,'b_wffdz2766ku6f',43,'c_rqfiltloyvt73','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'notifications.watch_card','started watching the card','{}','{"watching": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(242,'b_wffdz2766ku6f',44,'c_6oniu6avwkxtc','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'links.link_cards','marked the card as a duplicate of #8','{}','{"other_id": "c_rqfiltloyvt73", "kind": "duplicate_of"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(243,'b_wffdz2766ku6f',45,'c_5xjjwutktya2l','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'links.link_cards','linked the card to #5','{}','{"other_id": "c_oce4tuls5sybh", "kind": "related"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(244,'b_wffdz2766ku6f',46,'c_ln4ukv3z4iftn','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 3 items to the checklist','{"items": []}','{"items": [{"id": "r_a46rgntzlaysg", "text": "Back up the old site", "done": true}, {"id": "r_ge3npkvmn5wmy", "text": "Point the domain at the new server", "done": false}, {"id": "r_6rxvmjsan6k2y", "text": "Try a sign-up", "done": false}]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(245,'b_wffdz2766ku6f',47,'c_q33tlwtmzdrco','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 4 items to the checklist','{"items": []}','{"items": [{"id": "r_umkfbrluimvdo", "text": "Sketch the three plans", "done": true}, {"id": "r_obzthpvicunzh", "text": "Wide layout", "done": true}, {"id": "r_jdztsfnhoqgf4", "text": "Phone layout", "done": false}, {"id": "r_i2cuweeclaqm2", "text": "Dark theme", "done": false}]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(246,'b_wffdz2766ku6f',48,'c_xyfkrwxrnqvcj','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added "Order the server" and "Deploy on each push" to the checklist','{"items": []}','{"items": [{"id": "r_vrw3tkwn5opvo", "text": "Order the server", "done": true}, {"id": "r_zpi6at4oujpkr", "text": "Deploy on each push", "done": true}]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(247,'b_wffdz2766ku6f',49,'c_q33tlwtmzdrco','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'attachments.attach_file','attached "prices.csv"','{}','{"attachment_id": "r_ofiugymnlagwf"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(248,'b_wffdz2766ku6f',50,'c_mkvuo6imtfubt','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_q33tlwtmzdrco"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(249,'b_wffdz2766ku6f',51,'c_ln4ukv3z4iftn','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #8','{}','{"blocker_id": "c_rqfiltloyvt73"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(250,'b_wffdz2766ku6f',52,'c_ln4ukv3z4iftn','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #10','{}','{"blocker_id": "c_uke2fe6ytv7d3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(251,'b_wffdz2766ku6f',53,'c_ln4ukv3z4iftn','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #4','{}','{"blocker_id": "c_nky5n7m574zxw"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(252,'b_wffdz2766ku6f',54,'c_nky5n7m574zxw','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_q33tlwtmzdrco"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(253,'b_wffdz2766ku6f',55,'c_ukjac7yhgwo6a','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #9','{}','{"blocker_id": "c_sdgdpkzvkgrmj"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(254,'b_wffdz2766ku6f',56,'c_i6bqa52liqxng','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker_reason','marked the card as blocked: "waiting for the agency''s quote"','{}','{"reason": "waiting for the agency''s quote"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(255,'b_wffdz2766ku6f',57,'c_q33tlwtmzdrco','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_7lrytwfm73mrq", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(256,'b_wffdz2766ku6f',58,'c_q33tlwtmzdrco','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_lrvcjejttegwa", "mentioned": [], "commenters": ["writer@sample.invalid"]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(257,'b_wffdz2766ku6f',59,'c_rqfiltloyvt73','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_rghk3cutcxli2", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(258,'b_wffdz2766ku6f',60,'c_uke2fe6ytv7d3','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_zyikmosykyyqg", "mentioned": ["ann@otter.test"], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(259,'b_wffdz2766ku6f',61,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'fields.add_field','added the field "Page"','{}','{"id": "r_msrcrzagwnwk6", "name": "Page", "kind": "choice"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(260,'b_wffdz2766ku6f',62,'c_ln4ukv3z4iftn','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(261,'b_wffdz2766ku6f',63,'c_ln4ukv3z4iftn','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(262,'b_wffdz2766ku6f',64,'c_ln4ukv3z4iftn','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-20','{"start_date": null}','{"start_date": "2027-03-20"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(263,'b_wffdz2766ku6f',65,'c_mkvuo6imtfubt','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(264,'b_wffdz2766ku6f',66,'c_mkvuo6imtfubt','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(265,'b_wffdz2766ku6f',67,'c_mkvuo6imtfubt','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-14','{"start_date": null}','{"start_date": "2027-03-14"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(266,'b_wffdz2766ku6f',68,'c_nky5n7m574zxw','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(267,'b_wffdz2766ku6f',69,'c_nky5n7m574zxw','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(268,'b_wffdz2766ku6f',70,'c_nky5n7m574zxw','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-14','{"start_date": null}','{"start_date": "2027-03-14"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(269,'b_wffdz2766ku6f',71,'c_q33tlwtmzdrco','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(270,'b_wffdz2766ku6f',72,'c_q33tlwtmzdrco','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 5','{"estimate": null}','{"estimate": 5}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(271,'b_wffdz2766ku6f',73,'c_q33tlwtmzdrco','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-07','{"start_date": null}','{"start_date": "2027-03-07"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(272,'b_wffdz2766ku6f',74,'c_rqfiltloyvt73','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to urgent','{"priority": null}','{"priority": "urgent"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(273,'b_wffdz2766ku6f',75,'c_rqfiltloyvt73','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(274,'b_wffdz2766ku6f',76,'c_rqfiltloyvt73','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-09','{"start_date": null}','{"start_date": "2027-03-09"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(275,'b_wffdz2766ku6f',77,'c_sdgdpkzvkgrmj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(276,'b_wffdz2766ku6f',78,'c_sdgdpkzvkgrmj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(277,'b_wffdz2766ku6f',79,'c_sdgdpkzvkgrmj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-11','{"start_date": null}','{"start_date": "2027-03-11"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(278,'b_wffdz2766ku6f',80,'c_uke2fe6ytv7d3','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(279,'b_wffdz2766ku6f',81,'c_uke2fe6ytv7d3','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 1','{"estimate": null}','{"estimate": 1}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(280,'b_wffdz2766ku6f',82,'c_uke2fe6ytv7d3','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-07','{"start_date": null}','{"start_date": "2027-03-07"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(281,'b_wffdz2766ku6f',83,'c_ukjac7yhgwo6a','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(282,'b_wffdz2766ku6f',84,'c_ukjac7yhgwo6a','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-12','{"start_date": null}','{"start_date": "2027-03-12"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(283,'b_wffdz2766ku6f',85,'c_vokhlscjanaq2','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(284,'b_wffdz2766ku6f',86,'c_vokhlscjanaq2','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-02-27','{"start_date": null}','{"start_date": "2027-02-27"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(285,'b_wffdz2766ku6f',87,'c_xyfkrwxrnqvcj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 5','{"estimate": null}','{"estimate": 5}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(286,'b_wffdz2766ku6f',88,'c_xyfkrwxrnqvcj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-01','{"start_date": null}','{"start_date": "2027-03-01"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(287,'b_wffdz2766ku6f',89,'c_y2nazeoeq7ziu','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(288,'b_wffdz2766ku6f',90,'c_y2nazeoeq7ziu','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-03','{"start_date": null}','{"start_date": "2027-03-03"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(289,'b_wffdz2766ku6f',91,'c_oce4tuls5sybh','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(290,'b_wffdz2766ku6f',92,'c_oce4tuls5sybh','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 1','{"estimate": null}','{"estimate": 1}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(291,'b_wffdz2766ku6f',93,'c_i6bqa52liqxng','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(292,'b_wffdz2766ku6f',94,'c_i6bqa52liqxng','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 8','{"estimate": null}','{"estimate": 8}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(293,'b_wffdz2766ku6f',95,'c_ijmmbzkrts3ku','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(294,'b_wffdz2766ku6f',96,'c_ijmmbzkrts3ku','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(295,'b_wffdz2766ku6f',97,'c_q33tlwtmzdrco','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Pricing','{"fields": {"Page": null}}','{"fields": {"Page": "Pricing"}}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(296,'b_wffdz2766ku6f',98,'c_rqfiltloyvt73','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Sign-up','{"fields": {"Page": null}}','{"fields": {"Page": "Sign-up"}}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(297,'b_wffdz2766ku6f',99,'c_6oniu6avwkxtc','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Sign-up','{"fields": {"Page": null}}','{"fields": {"Page": "Sign-up"}}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(298,'b_wffdz2766ku6f',100,'c_oce4tuls5sybh','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Home','{"fields": {"Page": null}}','{"fields": {"Page": "Home"}}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(299,'b_wffdz2766ku6f',101,'c_sdgdpkzvkgrmj','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Home','{"fields": {"Page": null}}','{"fields": {"Page": "Home"}}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(300,'b_wffdz2766ku6f',102,'c_vokhlscjanaq2','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_u7k36x5xijmjk"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(301,'b_wffdz2766ku6f',103,'c_q33tlwtmzdrco','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_u7k36x5xijmjk"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(302,'b_wffdz2766ku6f',104,'c_sdgdpkzvkgrmj','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_u7k36x5xijmjk"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(303,'b_wffdz2766ku6f',105,'c_zpvpjxstcx4nh','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_u7k36x5xijmjk"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(304,'b_wffdz2766ku6f',106,NULL,'2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'views.save_view','saved the view Who has what','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(305,'b_wffdz2766ku6f',107,NULL,'2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'views.save_view','saved the view By label','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(306,'b_wffdz2766ku6f',108,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'views.save_view','saved a view of their own','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(307,'b_wffdz2766ku6f',109,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 1, 2027-02-23 to 2027-03-08','{}','{"cycle_id": "r_ksv23i7s7ypze", "cycle": "Cycle 1"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(308,'b_wffdz2766ku6f',110,'c_vokhlscjanaq2','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_ksv23i7s7ypze"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(309,'b_wffdz2766ku6f',111,'c_xyfkrwxrnqvcj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_ksv23i7s7ypze"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(310,'b_wffdz2766ku6f',112,'c_y2nazeoeq7ziu','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_ksv23i7s7ypze"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(311,'b_wffdz2766ku6f',113,'c_q33tlwtmzdrco','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_ksv23i7s7ypze"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(312,'b_wffdz2766ku6f',114,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 2, 2027-03-09 to 2027-03-22','{}','{"cycle_id": "r_e7srbh3w7meqo", "cycle": "Cycle 2"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(313,'b_wffdz2766ku6f',115,'c_q33tlwtmzdrco','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','changed cycle from Cycle 1 to Cycle 2','{"cycle": "Cycle 1", "cycle_id": "r_ksv23i7s7ypze"}','{"cycle": "Cycle 2", "cycle_id": "r_e7srbh3w7meqo"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(314,'b_wffdz2766ku6f',116,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'cycles.close_cycle','closed the cycle Cycle 1: 3 of 4 finished, 1 carried over to Cycle 2','{}','{"finished": 3, "cycle_id": "r_ksv23i7s7ypze", "cycle": "Cycle 1"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(315,'b_wffdz2766ku6f',117,'c_rqfiltloyvt73','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_e7srbh3w7meqo"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(316,'b_wffdz2766ku6f',118,'c_uke2fe6ytv7d3','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_e7srbh3w7meqo"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(317,'b_wffdz2766ku6f',119,'c_ukjac7yhgwo6a','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_e7srbh3w7meqo"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(318,'b_wffdz2766ku6f',120,'c_sdgdpkzvkgrmj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_e7srbh3w7meqo"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(319,'b_wffdz2766ku6f',121,'c_mkvuo6imtfubt','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_e7srbh3w7meqo"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(320,'b_wffdz2766ku6f',122,'c_nky5n7m574zxw','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_e7srbh3w7meqo"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(321,'b_wffdz2766ku6f',123,'c_ln4ukv3z4iftn','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_e7srbh3w7meqo"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(322,'b_wffdz2766ku6f',124,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'cycles.set_capacity','set the capacity of designer@sample.invalid in Cycle 2 to 5','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(323,'b_wffdz2766ku6f',125,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 3, 2027-03-23 to 2027-04-05','{}','{"cycle_id": "r_ogm2zkihttmii", "cycle": "Cycle 3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(324,'b_wffdz2766ku6f',126,'c_ude4i2focm3ek','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','assigned designer@sample.invalid','{"assignees": []}','{"assignees": ["designer@sample.invalid"]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(325,'b_wffdz2766ku6f',127,'c_ude4i2focm3ek','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','added label bug','{"labels": []}','{"labels": ["bug"]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(326,'b_wffdz2766ku6f',128,'c_ude4i2focm3ek','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.moved','moved from To do to Doing','{"list_id": "l_6qlo2cqxldikq", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_fm5rch5m2speb", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(327,'b_wffdz2766ku6f',129,'c_oce4tuls5sybh','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','set due date to 2027-03-16','{"due_date": null}','{"due_date": "2027-03-16"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(328,'b_wffdz2766ku6f',130,'c_oce4tuls5sybh','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','added label engineering','{"labels": []}','{"labels": ["engineering"]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(329,'b_wffdz2766ku6f',131,'c_7dlt5sskzzms3','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.added','added the card to Triage','{}','{"title": "Look for broken links a week after launch", "description": "", "due_date": "2027-03-28", "list_id": "l_2gfsu2ow7khp3", "assignees": [], "labels": ["launch"], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(330,'b_wffdz2766ku6f',132,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'plugin.switched','switched Webhooks on','{}','{"name": "webhooks", "enabled": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(331,'b_wffdz2766ku6f',133,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'plugin.switched','switched WIP limits on','{}','{"name": "wip_limits", "enabled": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(332,'b_wffdz2766ku6f',134,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added bo@otter.test as member','{}','{"email": "bo@otter.test", "role": "member"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(333,'b_wffdz2766ku6f',135,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'invitation.made','made an invitation link with the role viewer','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(334,'b_wffdz2766ku6f',136,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'webhooks.added','added a webhook to 127.0.0.1','{}','{"webhook_id": "r_x7wdah5fnbnt2"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(335,'b_wffdz2766ku6f',137,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'wip_limits.changed','set the limit of Doing to 20','{"list_id": "l_fm5rch5m2speb", "limit": null}','{"list_id": "l_fm5rch5m2speb", "limit": 20}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(336,'b_wffdz2766ku6f',138,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'rules.add_rule','added the rule “Greet”','{}','{"rule_id": "r_mgd5ivslvwm2k", "name": "Greet"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(337,'b_wffdz2766ku6f',139,'c_aoc5azwpfrm7h','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Water the plants", "description": "", "due_date": "2027-03-15", "list_id": "l_2gfsu2ow7khp3", "assignees": [], "labels": ["chore"], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(338,'b_wffdz2766ku6f',140,'c_aoc5azwpfrm7h','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'recurring.set_repeat','made the card repeat weekly','{}','{"rule": "weekly", "from_done": false, "list_name": "Triage", "day_of_month": null}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(339,'b_wffdz2766ku6f',141,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'templates.save_template','saved #23 as the template “Chore”','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(340,'b_wffdz2766ku6f',142,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'calendar.add_calendar_feed','made a calendar feed of the board','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(341,'b_wffdz2766ku6f',143,'c_aoc5azwpfrm7h','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "teal.png"','{}','{"attachment_id": "r_tmtav43o433qx"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(342,'b_wffdz2766ku6f',144,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'git.add_git_hook','connected GitHub','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(343,'b_wffdz2766ku6f',145,'c_aoc5azwpfrm7h','2027-03-12 09:00:00.000000','','Git',NULL,NULL,1,'git.opened','linked pull request acme/site#7, which is open','{}','{"kind": "pull_request", "name": "acme/site#7", "state": "open", "url": "https://git.test/acme/site/pull/7"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(344,'b_wffdz2766ku6f',146,'c_aoc5azwpfrm7h','2027-03-12 09:00:00.000000','','Git',NULL,NULL,1,'git.checks_passed','saw that the checks of acme/site#7 passed','{}','{"url": "https://git.test/acme/site/pull/7"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(345,'b_wffdz2766ku6f',147,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added the agent Robin','{}','{"email": "robin@ifvp6rhr.agent.invalid", "role": "member"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(346,'b_wffdz2766ku6f',148,'c_aoc5azwpfrm7h','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','assigned robin@ifvp6rhr.agent.invalid','{"assignees": []}','{"assignees": ["robin@ifvp6rhr.agent.invalid"]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(347,'b_wffdz2766ku6f',149,'c_aoc5azwpfrm7h','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'agents.assigned','gave the card to Robin','{}','{"agent": "Robin", "email": "robin@ifvp6rhr.agent.invalid"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(348,'b_wffdz2766ku6f',150,'c_aoc5azwpfrm7h','2027-03-12 09:00:00.000000','','robin@ifvp6rhr.agent.invalid',NULL,NULL,1,'agents.progress','reported: Found the watering can.','{}','{"id": "r_rtto5fcu6pjhg", "text": "Found the watering can."}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(349,'b_wffdz2766ku6f',151,'c_aoc5azwpfrm7h','2027-03-12 09:00:00.000000','','robin@ifvp6rhr.agent.invalid',NULL,NULL,1,'agents.asked','asked Ann: The cactus too?','{}','{"id": "r_q7pcs5z4wnzsj", "from": "Robin", "to": "ann@otter.test", "question": "The cactus too?", "options": ["Yes", "No"], "asker_id": "p_tctwslothflac", "waiting": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(350,'b_wffdz2766ku6f',152,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Belongs elsewhere", "description": "", "due_date": null, "list_id": "l_2gfsu2ow7khp3", "assignees": [], "labels": [], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(351,'b_wffdz2766ku6f',153,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_7foimavrz3kxh", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(352,'b_wffdz2766ku6f',154,NULL,'2027-03-12 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'card.left','moved #24 "Belongs elsewhere" to another board','{"list_id": "l_2gfsu2ow7khp3", "list": "Triage", "kind": "triage", "done": false}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(353,'b_wffdz2766ku6f',155,'c_ap554pu6isqzi','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "due_date": "2027-03-01", "list_id": "l_2gfsu2ow7khp3", "assignees": ["bo@otter.test"], "labels": [], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(354,'b_wffdz2766ku6f',156,'c_ap554pu6isqzi','2027-03-12 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_4ghwxj2l3zdh5", "mentioned": ["ann@otter.test"], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(355,'b_wffdz2766ku6f',157,'c_ap554pu6isqzi','2027-03-12 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'comments.edit_comment','edited a comment','{}','{"comment_id": "r_4ghwxj2l3zdh5", "mentioned": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(356,'b_wffdz2766ku6f',158,'c_ap554pu6isqzi','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "bytes.bin"','{}','{"attachment_id": "r_2j6vvsqzxayqq"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(357,'b_wffdz2766ku6f',159,'c_ap554pu6isqzi','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_link','attached "example.com/plan"','{}','{"attachment_id": "r_fdmw6k74rckye"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(358,'b_wffdz2766ku6f',160,'c_ap554pu6isqzi','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "old.txt"','{}','{"attachment_id": "r_y7227ohj6t45a"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(359,'b_wffdz2766ku6f',161,'c_ap554pu6isqzi','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.remove_attachment','removed the attachment "old.txt"','{"attachment_id": "r_y7227ohj6t45a"}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(360,'b_wffdz2766ku6f',162,'c_ap554pu6isqzi','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'checklists.save_checklist','added "Draft" and "Send" to the checklist','{"items": []}','{"items": [{"id": "r_2v3ihatbcws7h", "text": "Draft", "done": false}, {"id": "r_6hj6pzgrbfhsj", "text": "Send", "done": false}]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(361,'b_wffdz2766ku6f',163,'c_ap554pu6isqzi','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.ticked','ticked the card off','{"done": false, "completed_at": null}','{"done": true, "completed_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(362,'b_wffdz2766ku6f',164,'c_jdxoaomk6nlks','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Robot',1,'claims.claimed','claimed the card','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(363,'b_wffdz2766ku6f',165,'c_aoc5azwpfrm7h','2027-03-12 09:00:00.000000','','Greet',NULL,'Rules',1,'comments.add_comment','commented','{}','{"comment_id": "r_uo2yvfbwgx36p", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(364,'b_wffdz2766ku6f',166,NULL,'2027-03-12 09:00:00.000000','p_s6uwqquien4hx','bo@otter.test',NULL,NULL,0,'board.imported','imported the board (Otter Boards export)','{}','{}','[]',NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "activity" VALUES(365,'b_emfp5z6g3uqgm',166,'c_u3j7ebehd7w5a','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'card.ticked','reopened the card','{"done": true, "completed_at": "2027-03-12T09:00:00Z"}','{"done": false, "completed_at": null}','["c_u3j7ebehd7w5a:done"]','{"operation": "edit_card", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_u3j7ebehd7w5a", "done": true}}','run_mrnumqhr5njpm',NULL,0,166,NULL,0);
INSERT INTO "activity" VALUES(366,'b_emfp5z6g3uqgm',167,'c_u3j7ebehd7w5a','2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #1','{}','{"blocker_id": "c_c3dx35ofjw24l"}','["c_u3j7ebehd7w5a:blocker.c_c3dx35ofjw24l"]','{"operation": "remove_blocker", "arguments": {"board": "b_emfp5z6g3uqgm", "card": "c_u3j7ebehd7w5a", "blocked_by": "c_c3dx35ofjw24l"}}','run_uasyqveeso7m5',NULL,0,167,NULL,0);
INSERT INTO "activity" VALUES(367,'b_emfp5z6g3uqgm',168,NULL,'2027-03-12 09:00:00.000000','p_d7etnc6k32js7','ann@otter.test',NULL,NULL,0,'board.edited','set assistants to ask before each change','{"assistants": "write"}','{"assistants": "ask"}','["b_emfp5z6g3uqgm:assistants"]','{"operation": "set_assistants", "arguments": {"board": "b_emfp5z6g3uqgm", "rule": "write"}}','run_tmzdtahjjyx4l',NULL,0,168,NULL,0);
CREATE TABLE agents_agent (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	CONSTRAINT pk_agents_agent PRIMARY KEY (id), 
	CONSTRAINT fk_agents_agent_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_agents_agent_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "agents_agent" VALUES('r_obmaojxess26e','b_emfp5z6g3uqgm','p_ifvp6rhr2ayj2');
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
INSERT INTO "agents_message" VALUES('r_yd6kbovi7nuda','c_43z7ggtps6xp5','p_ifvp6rhr2ayj2',NULL,'Robin','Found the watering can.','2027-03-12 09:00:00.000000',0,NULL,'[]',NULL,0,NULL);
INSERT INTO "agents_message" VALUES('r_csdkyeuwzgwuc','c_43z7ggtps6xp5','p_ifvp6rhr2ayj2',NULL,'Robin','The cactus too?','2027-03-12 09:00:00.000001',0,'ann@otter.test','["Yes", "No"]',NULL,0,NULL);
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
INSERT INTO "agents_task" VALUES('c_43z7ggtps6xp5','p_ifvp6rhr2ayj2','Robin','working',1,1,0,'p_d7etnc6k32js7','2027-03-12 09:00:00.000000','2027-03-12 09:30:00.000000',0,NULL,0,0);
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
INSERT INTO "agents_work_item" VALUES('r_45glt4efhrw6c','b_emfp5z6g3uqgm',149,'c_43z7ggtps6xp5','p_ifvp6rhr2ayj2',NULL,'assigned','Ann assigned you this card.',NULL,'ann@otter.test',0,'2027-03-12 09:00:00.000000',NULL);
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
INSERT INTO "approvals" VALUES('a_3pfb5zyxvczot','p_d7etnc6k32js7','k_5wkgfoxfepmbd',1,'b_emfp5z6g3uqgm','add_card','9dd3f9aebebe7df51fadd32adb9dcb8cc6b87d4b64ae864d63cb43b22ad1ab20',NULL,'pending',1,'{"key": "9e080014c943e9d26cb16ba99938aef0149eac45132e6a69fd1cab61cd997bdc", "asks": ["\"Waits for Ann\": added the card to Triage."], "board_id": "b_emfp5z6g3uqgm", "board": "Sample: website launch", "details": [["title", "Waits for Ann"]], "changes": ["\"Waits for Ann\": added the card to Triage"], "comparisons": [], "card_ids": ["c_5zqiuzuvvynph"], "script": null, "form": null, "in_browser": false, "problem": null}','{"arguments": {"board": "b_emfp5z6g3uqgm", "title": "Waits for Ann"}, "run": null, "answers": [], "pins": {"board": "b_emfp5z6g3uqgm"}, "paused": null, "assistant_name": null}',NULL,NULL,NULL,'2027-03-12 09:00:00.000000','2027-03-12 10:00:00.000000','Robot');
CREATE TABLE assistant_conversation (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_assistant_conversation PRIMARY KEY (id), 
	CONSTRAINT fk_assistant_conversation_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_assistant_conversation_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "assistant_conversation" VALUES('r_hn42uewfwovix','b_emfp5z6g3uqgm','p_d7etnc6k32js7','2027-04-11 09:00:00.000000');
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
INSERT INTO "assistant_turn" VALUES('r_hn42uewfwovix',1,'2027-03-12 09:00:00.000000','run_qr6b25ix5yqpz','What is due?','All done.','[]','[{"role": "assistant", "content": "All done."}]',NULL,0,0,NULL);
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
INSERT INTO "attachments_attachment" VALUES('r_oifpj5wilp3aa','c_ft5zvckhdexj3','p_pdta7c2z5acpl','Sample Designer','prices.csv',NULL,'2027-03-12 09:00:00.000000',69,'text/plain',X'506C616E2C50656F706C652C50726963652061206D6F6E74680A467265652C312C300A5465616D2C32302C34300A436F6D70616E792C416E79206E756D6265722C3135300A','prices.csv');
INSERT INTO "attachments_attachment" VALUES('r_szjzfvwbfofg7','c_43z7ggtps6xp5','p_d7etnc6k32js7','Ann','teal.png',NULL,'2027-03-12 09:00:00.000000',77,'image/png',X'89504E470D0A1A0A0000000D49484452000000080000000808020000004B6D29DC0000001449444154789C6364686860C00698B08A0E5A0900CC88011050900DCA0000000049454E44AE426082','teal.png');
INSERT INTO "attachments_attachment" VALUES('r_e3ofok47pu3or','c_u3j7ebehd7w5a','p_d7etnc6k32js7','Ann','bytes.bin',NULL,'2027-03-12 09:00:00.000000',256,'application/octet-stream',X'000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBFC0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDFE0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF','bytes.bin');
INSERT INTO "attachments_attachment" VALUES('r_mwkjz56xkbax6','c_u3j7ebehd7w5a','p_d7etnc6k32js7','Ann','example.com/plan','https://example.com/plan','2027-03-12 09:00:00.000000',NULL,NULL,NULL,'example.com/plan https://example.com/plan');
INSERT INTO "attachments_attachment" VALUES('r_2j6vvsqzxayqq','c_ap554pu6isqzi','p_3uu2l6hiksiex','Ann','bytes.bin',NULL,'2027-03-12 09:00:00.000000',256,'application/octet-stream',X'000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBFC0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDFE0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF','bytes.bin');
INSERT INTO "attachments_attachment" VALUES('r_fdmw6k74rckye','c_ap554pu6isqzi','p_3uu2l6hiksiex','Ann','example.com/plan','https://example.com/plan','2027-03-12 09:00:00.000000',NULL,NULL,NULL,'example.com/plan https://example.com/plan');
INSERT INTO "attachments_attachment" VALUES('r_ofiugymnlagwf','c_q33tlwtmzdrco','p_pmsmnrykwzz47','Sample Designer','prices.csv',NULL,'2027-03-12 09:00:00.000000',69,'text/plain',X'506C616E2C50656F706C652C50726963652061206D6F6E74680A467265652C312C300A5465616D2C32302C34300A436F6D70616E792C416E79206E756D6265722C3135300A','prices.csv');
INSERT INTO "attachments_attachment" VALUES('r_tmtav43o433qx','c_aoc5azwpfrm7h','p_3uu2l6hiksiex','Ann','teal.png',NULL,'2027-03-12 09:00:00.000000',77,'image/png',X'89504E470D0A1A0A0000000D49484452000000080000000808020000004B6D29DC0000001449444154789C6364686860C00698B08A0E5A0900CC88011050900DCA0000000049454E44AE426082','teal.png');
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
INSERT INTO "attachments_removed" VALUES('2027-03-12 09:00:00.000000','r_2nlxdbjlvw5vk','c_u3j7ebehd7w5a','p_d7etnc6k32js7','Ann','old.txt',NULL,'2027-03-12 09:00:00.000000',7,'text/plain',X'52656D6F766564','old.txt');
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
INSERT INTO "attachments_thumbnail" VALUES('r_szjzfvwbfofg7',X'524946463800000057454250565038202C0000009001009D012A0800080001402625A00274BA00039800FEF0531FE8FAE116465FFEC66FFE7A3FFCF47FA86000');
CREATE TABLE blockers_link (
	card_id TEXT NOT NULL, 
	blocker_id TEXT NOT NULL, across BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_blockers_link PRIMARY KEY (card_id, blocker_id), 
	CONSTRAINT fk_blockers_link_blocker_id FOREIGN KEY(blocker_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_blockers_link_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "blockers_link" VALUES('c_bmyrkfmvzy5jb','c_ft5zvckhdexj3',0);
INSERT INTO "blockers_link" VALUES('c_arda23ujtlzhb','c_doa2i7xhh7eho',0);
INSERT INTO "blockers_link" VALUES('c_arda23ujtlzhb','c_uayxspr4xiosu',0);
INSERT INTO "blockers_link" VALUES('c_arda23ujtlzhb','c_fgt27e57jcbxe',0);
INSERT INTO "blockers_link" VALUES('c_fgt27e57jcbxe','c_ft5zvckhdexj3',0);
INSERT INTO "blockers_link" VALUES('c_fvs3csmomawds','c_2pvpeuiasysld',0);
INSERT INTO "blockers_link" VALUES('c_ln4ukv3z4iftn','c_nky5n7m574zxw',0);
INSERT INTO "blockers_link" VALUES('c_ln4ukv3z4iftn','c_rqfiltloyvt73',0);
INSERT INTO "blockers_link" VALUES('c_ln4ukv3z4iftn','c_uke2fe6ytv7d3',0);
INSERT INTO "blockers_link" VALUES('c_mkvuo6imtfubt','c_q33tlwtmzdrco',0);
INSERT INTO "blockers_link" VALUES('c_nky5n7m574zxw','c_q33tlwtmzdrco',0);
INSERT INTO "blockers_link" VALUES('c_ukjac7yhgwo6a','c_sdgdpkzvkgrmj',0);
INSERT INTO "blockers_link" VALUES('c_u3j7ebehd7w5a','c_c3dx35ofjw24l',0);
CREATE TABLE blockers_reason (
	card_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_blockers_reason PRIMARY KEY (card_id, text), 
	CONSTRAINT fk_blockers_reason_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "blockers_reason" VALUES('c_57zhsxd25k2zt','waiting for the agency''s quote');
INSERT INTO "blockers_reason" VALUES('c_i6bqa52liqxng','waiting for the agency''s quote');
CREATE TABLE board_plugins (
	board_id TEXT NOT NULL, 
	plugin TEXT NOT NULL, 
	enabled BOOLEAN, 
	settings JSON NOT NULL, follows JSON, 
	CONSTRAINT pk_board_plugins PRIMARY KEY (board_id, plugin), 
	CONSTRAINT fk_board_plugins_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','cycles',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','git',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','timeline',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','links',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','checklists',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','ai_extras',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','attachments',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','blockers',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','calendar',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','claims',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','comments',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','notifications',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','scripts',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','webhooks',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','wip_limits',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','agents',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','assistant',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','fields',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','insights',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','recurring',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','rules',1,'{}','["card.added"]');
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','subcards',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','templates',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_emfp5z6g3uqgm','views',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_xiegz6452huve','insights',NULL,'{}','["card.*", "list.*", "board.edited", "cycles.*", "subcards.*", "plugin.switched"]');
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','agents',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','ai_extras',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','assistant',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','attachments',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','blockers',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','calendar',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','checklists',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','claims',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','comments',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','cycles',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','fields',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','git',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','insights',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','links',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','notifications',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','recurring',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','rules',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','scripts',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','subcards',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','templates',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','timeline',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','views',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_wffdz2766ku6f','wip_limits',1,'{}',NULL);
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
INSERT INTO "boards" VALUES('b_emfp5z6g3uqgm','Sample: website launch','sample: website launch','UTC',0,25,168,'2027-03-12 09:00:00.000000','ask','SAM','software',0);
INSERT INTO "boards" VALUES('b_aqaqgugogijir','Elsewhere','elsewhere','UTC',0,1,2,'2027-03-12 09:00:00.000000','write','ELS',NULL,0);
INSERT INTO "boards" VALUES('b_xiegz6452huve','Past','past','UTC',0,30,31,'2027-03-12 09:00:00.000000','write','PAST',NULL,0);
INSERT INTO "boards" VALUES('b_wffdz2766ku6f','A copy','a copy','UTC',0,25,166,'2027-03-12 09:00:00.000000','write','SAM','software',0);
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
INSERT INTO "calendar_feed" VALUES('r_ohdgzuobqtphr','p_d7etnc6k32js7','b_emfp5z6g3uqgm','c76de54ddab876d530f3f406cf0193497dd1bcff8646f729c5939b15aeb8635e','2027-03-12 09:00:00.000000');
CREATE TABLE card_assignees (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_card_assignees PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_card_assignees_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_assignees_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "card_assignees" VALUES('c_c3dx35ofjw24l','p_d7etnc6k32js7',0);
INSERT INTO "card_assignees" VALUES('c_arda23ujtlzhb','p_d7etnc6k32js7',0);
INSERT INTO "card_assignees" VALUES('c_arda23ujtlzhb','p_lufygavibigaa',1);
INSERT INTO "card_assignees" VALUES('c_bmyrkfmvzy5jb','p_dyll3k2ux27fg',0);
INSERT INTO "card_assignees" VALUES('c_fgt27e57jcbxe','p_lufygavibigaa',0);
INSERT INTO "card_assignees" VALUES('c_ft5zvckhdexj3','p_pdta7c2z5acpl',0);
INSERT INTO "card_assignees" VALUES('c_doa2i7xhh7eho','p_lufygavibigaa',0);
INSERT INTO "card_assignees" VALUES('c_2pvpeuiasysld','p_dyll3k2ux27fg',0);
INSERT INTO "card_assignees" VALUES('c_uayxspr4xiosu','p_d7etnc6k32js7',0);
INSERT INTO "card_assignees" VALUES('c_fvs3csmomawds','p_pdta7c2z5acpl',0);
INSERT INTO "card_assignees" VALUES('c_fvs3csmomawds','p_d7etnc6k32js7',1);
INSERT INTO "card_assignees" VALUES('c_hci76e5oeyaqx','p_d7etnc6k32js7',0);
INSERT INTO "card_assignees" VALUES('c_gmmqear5urnly','p_lufygavibigaa',0);
INSERT INTO "card_assignees" VALUES('c_hkbq2xriospxp','p_pdta7c2z5acpl',0);
INSERT INTO "card_assignees" VALUES('c_ocn7xgvmyvvcs','p_dyll3k2ux27fg',0);
INSERT INTO "card_assignees" VALUES('c_dgfrj2x2wxfa2','p_pdta7c2z5acpl',0);
INSERT INTO "card_assignees" VALUES('c_57zhsxd25k2zt','p_dyll3k2ux27fg',0);
INSERT INTO "card_assignees" VALUES('c_i6shincxf3erg','p_lufygavibigaa',0);
INSERT INTO "card_assignees" VALUES('c_g443yllins45a','p_pdta7c2z5acpl',0);
INSERT INTO "card_assignees" VALUES('c_43z7ggtps6xp5','p_ifvp6rhr2ayj2',0);
INSERT INTO "card_assignees" VALUES('c_u3j7ebehd7w5a','p_s6uwqquien4hx',0);
INSERT INTO "card_assignees" VALUES('c_ap554pu6isqzi','p_s6uwqquien4hx',0);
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
INSERT INTO "card_embeddings" VALUES('c_c3dx35ofjw24l','b_emfp5z6g3uqgm','words','fa2dc5f53d49aaa159be4e49a81cf44f3d492e733c8d245aa4cd4d08c4060f7c',2768240640,X'68D2843D0000000068D2843D9C3BC73E0207263E9C3BC73D000000000207A63E68D2043D9C3BC73D68D2843D000000000207263E68D2843D3670683E68D2843D0000000068D2843D68D2043D9C3BC73D0000000068D2043D68D2043E68D2043D9C3BC73D0000000000000000000000000207263E68D2843D68D2043D68D2043D68D2843D68D2843D68D2043D0000000068D2043E68D2043D4FA1B63E68D2843D0000000068D2043E68D2843D68D2843D68D2043DB56C953E0000000068D2843D000000009C3BC73D0000000068D2043D0207263E68D2843D68D2043D68D2043DE9D5D73E0000000068D2043D68D2843D68D2843D68D2043E68D2043D00000000');
INSERT INTO "card_embeddings" VALUES('c_arda23ujtlzhb','b_emfp5z6g3uqgm','words','4a6a93ae99d30941a7cfccaee48790ee0b62643098712c584ec06e734ddd0ff8',2768240640,X'00000000000000000000000004EC1F3E04EC1F3E04EC1F3E00000000000000000000000004EC1F3E0000000004EC1F3E04EC1F3E0000000004EC9F3E000000000000000004EC1F3E000000000000000004EC9F3E0000000004EC1F3E04EC1F3E04EC1F3E04EC9F3E0000000000000000000000000000000000000000000000000000000000000000000000000000000004EC9F3E04EC1F3E06E2EF3E000000000000000004EC1F3E000000000000000000000000000000000000000004EC1F3E0000000000000000000000000000000000000000000000000000000004EC1F3E04EC1F3E0000000000000000000000000000000004EC1F3E0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_bmyrkfmvzy5jb','b_emfp5z6g3uqgm','words','847be157033dcbfcab2e5ba7ec7fd0c1645ba9cb8087824cc368bd7c2585f8bd',2768240640,X'0000000000000000A2F8233EA2F8A33E00000000A2F8A33E00000000000000000000000000000000A2F8233EA2F8233E00000000A2F8233EA2F8233E000000000000000000000000000000000000000000000000A2F8233E000000000000000000000000000000000000000000000000A2F8233E0000000000000000A2F8233E000000000000000000000000000000000000000000000000A2F8233F000000000000000000000000000000000000000000000000A2F8233E000000000000000000000000A2F8233E000000000000000000000000A2F8233E0000000000000000A2F8A33E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_fgt27e57jcbxe','b_emfp5z6g3uqgm','words','deedaa2a1c9b8fb12ec5c40ba1d4b9d8ff5e9c8684cae395e5db8e61b5507a0a',2768240640,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000003F000000000000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_tqxgyifg7kmpp','b_emfp5z6g3uqgm','words','fa714d6387b410d7d91c50b785461bccf616bd16ce3b4b650bdee6eaa3768b96',2768240640,X'0000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000000000000000000000000000ABAAAA3E000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000ABAA2A3F000000000000000000000000ABAAAA3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_g443yllins45a','b_emfp5z6g3uqgm','words','c102a94c7efce8cceac4444c0f4267f048b5d6fe4cd949d635d92a9dbc1b1486',2768240640,X'0000000000000000000000009BE8A13E000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8213F000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8A13E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000009BE8A13E0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_ft5zvckhdexj3','b_emfp5z6g3uqgm','words','c99264042ff3839005928c071be5768e7251b654ca9230020325addbd77e586d',2768240640,X'00000000000000006C92963D6C92963D6C92963D0000000000000000000000006C92163E00000000000000006C92963D0000000000000000000000006C92963D000000006C92963D00000000000000006C92963D0000000000000000000000000000000000000000A1DB613F000000006C92963D00000000000000006C92963D6C92963D000000006C92963D0000000000000000000000006C92963D0000000000000000000000000000000000000000000000006C92963D00000000000000006C92163E6C92163E000000006C92963D000000006C92163E6C92163E000000006C92163E000000006C92963D000000006C92963D6C92963D0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_doa2i7xhh7eho','b_emfp5z6g3uqgm','words','45704b15ac255d03b737cb1fa8516fbebf0795b641cff6d48f32437e0b34ec25',2768240640,X'539DAF3E539DAF3E539D2F3E539D2F3E00000000539DAF3E0000000000000000000000000000000000000000539DAF3E539D2F3E00000000539D2F3E539D2F3E000000000000000000000000000000000000000000000000539D2F3E539D2F3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000539D2F3E00000000539DAF3E00000000000000000000000000000000000000000000000000000000539D2F3E0000000000000000539D2F3E0000000000000000539D2F3E539D2F3E00000000000000000000000000000000539D2F3E000000000000000000000000539D2F3E00000000');
INSERT INTO "card_embeddings" VALUES('c_2pvpeuiasysld','b_emfp5z6g3uqgm','words','03e031bd93f75c53d64b3390c5cee947bde3924f6b7a95416da1e37202d48cdd',2768240640,X'00000000000000000000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E0000000000000000000000002EF9E43E2EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_uayxspr4xiosu','b_emfp5z6g3uqgm','words','37c25019cc007bcd2079af4012cb5d34675970af90c961cc213b789fd5e63b38',2768240640,X'00000000000000000000003F00000000000000000000000000000000000000000000003F0000000000000000000000000000003F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_fvs3csmomawds','b_emfp5z6g3uqgm','words','592b0225b58386d687bd78cea8fb07fcc146f7b02452a381cebb105992ff8768',2768240640,X'000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000ABAA2A3F00000000ABAAAA3E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_hci76e5oeyaqx','b_emfp5z6g3uqgm','words','52371f8263193ddf6aa369cd934dad4c7dfddea01c24d960059ac76348b4784f',2768240640,X'00000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_gmmqear5urnly','b_emfp5z6g3uqgm','words','b82e9d2f10b68aee865627ff40f5d4420cd942be9ad5de3907d58a62937360fe',2768240640,X'0000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_hkbq2xriospxp','b_emfp5z6g3uqgm','words','f55a9573096ffc1ec25dadc594093e87121a6ac073bf901bb99013bcc0b962f1',2768240640,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000000000000000000000000000003F0000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_rarptbsra4j34','b_emfp5z6g3uqgm','words','65fb695dd14ea2a6bcc165c01ff59405172dcf2c8c4ebe4870da201baaaf7af0',2768240640,X'000000000000000000000000B25F9A3E00000000000000000000000000000000B25F9A3E00000000000000000000000000000000000000000000000000000000B25F9A3EB25F9A3E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B25F9A3E0000000000000000B25F9A3E0000000000000000B25F1A3F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B25F9A3E00000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_duhwbffmuxymf','b_emfp5z6g3uqgm','words','7f25d8c55667f8146e9529ef5f89b7a0b2a2d599a24a5f30e93b7e535c0d0d46',2768240640,X'0000000000000000000000008374DF3E83745F3E00000000000000000000000000000000000000000000000000000000000000008374DF3E8374DF3E000000000000000000000000000000000000000083745F3E0000000000000000000000000000000000000000000000000000000000000000000000000000000083745F3E00000000000000000000000000000000000000000000000083745F3E0000000083745F3E0000000000000000000000000000000083745F3E000000000000000083745F3E00000000000000000000000083745F3E000000000000000000000000000000000000000000000000000000000000000083745F3E0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_dgfrj2x2wxfa2','b_emfp5z6g3uqgm','words','cd963050164db2699a228f74e70e557d058074b7e1a3b7060bd7a7c3a44b8962',2768240640,X'0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_57zhsxd25k2zt','b_emfp5z6g3uqgm','words','85f1737820050153b385efef709c92fd5cda6ee699c3957dd4033d4426a0ccb9',2768240640,X'000000000000000000000000000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000002EF9E43E000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_7a7jwrvfpr25i','b_emfp5z6g3uqgm','words','0462042063ba37c01d33f7c8ee9daa964a5f58647a2b058aaf90675d5a940f00',2768240640,X'0000000000000000000000008F84413F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000008F84C13E000000000000000000000000000000008F84C13E00000000000000008F84C13E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_i6shincxf3erg','b_emfp5z6g3uqgm','words','32ffb324e98b1a48a73759d2bb4e9ea2c711ae38d863c60c15e6d03b019b0de1',2768240640,X'B25F9A3E0000000000000000B25F9A3EB25F9A3E00000000B25F9A3EB25F9A3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B25F9A3E00000000000000000000000000000000B25F9A3E00000000B25F9A3E0000000000000000B25F9A3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B25F9A3E000000000000000000000000B25F9A3E00000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_m3hlnuloab75a','b_emfp5z6g3uqgm','words','90d5b69121412387b262792e10dcf612a87ac7a25a89c136829451bcedbbabb8',2768240640,X'F304B53EF304B53EF304B53EF304B53E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304B53E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304B53EF304B53E0000000000000000F304B53E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_43z7ggtps6xp5','b_emfp5z6g3uqgm','words','7ddd4ff0de216a09dd4640f86e1d937ea92f0feffad717bc67bb24d9ff3f1663',2768240640,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD133F0000000000000000000000003ACD133F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD133F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_u3j7ebehd7w5a','b_emfp5z6g3uqgm','words','d66b925b5ae2277f8dc8cdf84c05567614457d3477f2c2f95cc8febe156bd0ff',2768240640,X'0000000000000000000000003ACD933E3ACD933E00000000000000003ACD933E000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD933E000000003ACD933E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD933E3ACD933E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD133F3ACD933E00000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_4epjosa6ixydi','b_aqaqgugogijir','words','e92cb7ec1ec91718cc197773f81fa31d78c4449547e66f6f8ce4e09a5c688c96',33554432,X'0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_53quqgdpvpvgj','b_xiegz6452huve','words','02c1bde10433a2ad0bcc76fd0cd2a7352cb6809c92670ea3f464e09ebe70f25a',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_6qtsy6yojq4os','b_xiegz6452huve','words','d68d0d8d49e3dfff38a7926a7efabbc06eb9860ff96315ecbc380b9c170b2d17',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_7n4scqu6pwxm7','b_xiegz6452huve','words','10532f8a302382535e96c818086b98146c3e616453cf8934439fab03ab74be4e',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_bpbzynn6ywzqa','b_xiegz6452huve','words','98c3ff4c05f7904775cef26549b65473dc3d6241e2a3a441c16ec8c28f904f9c',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_cmb2hnjg6z6kc','b_xiegz6452huve','words','ff2fdc7a81e5de0c23d72715aa628365168c3dbfa1af6d6e4a9834d67655a891',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_dxtjokws7m27e','b_xiegz6452huve','words','f54efb8c59135c76ef433bdee1a982a3f6387afcce87d4391db2ac87fb4255d4',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353FF304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_eqc2nrsifczwf','b_xiegz6452huve','words','130c6ca7cebbcfabb9ec1593faea75d3d4d1c7d01bd79d2c532995172a9564ba',520093696,X'0000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_fq5zvn7c7that','b_xiegz6452huve','words','13dd8de86c0b2d2149072721ef74053565171ba1700d54071b05786ea3491a27',520093696,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_gldhewu6zxc7f','b_xiegz6452huve','words','09c0baa4909786701f0d80603745a389c3a5344787cd77453cd9d5d31f9b25ad',520093696,X'0000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_lcfuogg4wmqlw','b_xiegz6452huve','words','9e04b2a43453f74584de47b1e9d9a2825fb43a55e188cca8dbfbdfd132d6f025',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_omnxos3kz3bi4','b_xiegz6452huve','words','14e0e70b0c5a98e8cb118946dfd4ec943e81e0738f3f906feb84d8e7961e3f72',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_plyl56k7f7ygu','b_xiegz6452huve','words','e85c033e2ab4c71b88275acabb7a0c05a3325666626b17a257af58f95cce70c2',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_sbhz2hxfcrd3n','b_xiegz6452huve','words','26a17acfd49167584656000d949baaf481357b02b625950fd1393b28c823980b',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_tuoxgtq2vi4co','b_xiegz6452huve','words','c2a3dd41c39540b819b9adc2bae19eae522102f4e479b16fb1f745bd97efa85c',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_wph5od47ua2r4','b_xiegz6452huve','words','f4806c8518e5246e5b4087c623ffc0cca2232a69a05f7c8268727560825991ff',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_xryp4vqz5wy2w','b_xiegz6452huve','words','b1466b66f67ca9a62709761247a90b52cd49300e4f3f38e140a7439378c0fd96',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353FF304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_ybr6djd5ijv5v','b_xiegz6452huve','words','769460afd909379360521439c297beb61e348dfc9afd23a9beca58cdaf116b28',520093696,X'0000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_ydfdhkj2ass7p','b_xiegz6452huve','words','03cb978f9e1406c6798b58fd22c8820239184c54de374e301b520c26a0df5e4f',520093696,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_z6pqhbrpwz6vf','b_xiegz6452huve','words','52a21e7cd5f15961ddd417c737f43e7d1922cc90ab4e6c8228419efb53121834',520093696,X'0000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_za2b4iylcwvk5','b_xiegz6452huve','words','3b8bcc131d3f5c8c444d27206f0f965430029d5224770285cb3f5ef13d54c955',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_zmt5j3zi3xo3o','b_xiegz6452huve','words','f77ca16af7e7e673c1f283c9948d3f04f5e9aaa466c144457066ee1d7a7e906e',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_awvuq2kpo5f3i','b_xiegz6452huve','words','71980c8d1b8a91071733e3f16d2f507b92f7573d5d7976317ad33dda4b84f0da',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000F304353F');
INSERT INTO "card_embeddings" VALUES('c_l3xy4nerqq7s5','b_xiegz6452huve','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_sztehqlscze5p','b_xiegz6452huve','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_acciglsnxytgv','b_xiegz6452huve','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_6ms643qiah7cn','b_xiegz6452huve','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_dg26ow5ud6vcq','b_xiegz6452huve','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_64kxwsqacbupz','b_xiegz6452huve','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_yibsyquucxafv','b_xiegz6452huve','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_ybfi2uyshrmua','b_xiegz6452huve','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
CREATE TABLE card_labels (
	card_id TEXT NOT NULL, 
	label_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_card_labels PRIMARY KEY (card_id, label_id), 
	CONSTRAINT fk_card_labels_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_labels_label_id FOREIGN KEY(label_id) REFERENCES labels (id) ON DELETE CASCADE
);
INSERT INTO "card_labels" VALUES('c_arda23ujtlzhb','t_6jjcnylmox43j',0);
INSERT INTO "card_labels" VALUES('c_bmyrkfmvzy5jb','t_apflh6rpazpnn',0);
INSERT INTO "card_labels" VALUES('c_bmyrkfmvzy5jb','t_6jjcnylmox43j',1);
INSERT INTO "card_labels" VALUES('c_fgt27e57jcbxe','t_55fuvgsxtvzm5',0);
INSERT INTO "card_labels" VALUES('c_ft5zvckhdexj3','t_26shanzenfqov',0);
INSERT INTO "card_labels" VALUES('c_doa2i7xhh7eho','t_a77m2erimiz2y',0);
INSERT INTO "card_labels" VALUES('c_doa2i7xhh7eho','t_55fuvgsxtvzm5',1);
INSERT INTO "card_labels" VALUES('c_2pvpeuiasysld','t_apflh6rpazpnn',0);
INSERT INTO "card_labels" VALUES('c_uayxspr4xiosu','t_apflh6rpazpnn',0);
INSERT INTO "card_labels" VALUES('c_fvs3csmomawds','t_26shanzenfqov',0);
INSERT INTO "card_labels" VALUES('c_hci76e5oeyaqx','t_26shanzenfqov',0);
INSERT INTO "card_labels" VALUES('c_gmmqear5urnly','t_55fuvgsxtvzm5',0);
INSERT INTO "card_labels" VALUES('c_hkbq2xriospxp','t_26shanzenfqov',0);
INSERT INTO "card_labels" VALUES('c_ocn7xgvmyvvcs','t_apflh6rpazpnn',0);
INSERT INTO "card_labels" VALUES('c_rarptbsra4j34','t_a77m2erimiz2y',0);
INSERT INTO "card_labels" VALUES('c_duhwbffmuxymf','t_a77m2erimiz2y',0);
INSERT INTO "card_labels" VALUES('c_dgfrj2x2wxfa2','t_6jjcnylmox43j',0);
INSERT INTO "card_labels" VALUES('c_57zhsxd25k2zt','t_apflh6rpazpnn',0);
INSERT INTO "card_labels" VALUES('c_7a7jwrvfpr25i','t_55fuvgsxtvzm5',0);
INSERT INTO "card_labels" VALUES('c_g443yllins45a','t_a77m2erimiz2y',0);
INSERT INTO "card_labels" VALUES('c_tqxgyifg7kmpp','t_55fuvgsxtvzm5',0);
INSERT INTO "card_labels" VALUES('c_m3hlnuloab75a','t_6jjcnylmox43j',0);
INSERT INTO "card_labels" VALUES('c_43z7ggtps6xp5','t_glrnlkq4yuuir',0);
INSERT INTO "card_labels" VALUES('c_5xjjwutktya2l','t_honstsnqjql4t',0);
INSERT INTO "card_labels" VALUES('c_6oniu6avwkxtc','t_honstsnqjql4t',0);
INSERT INTO "card_labels" VALUES('c_7dlt5sskzzms3','t_66iaqw3fi64z6',0);
INSERT INTO "card_labels" VALUES('c_aoc5azwpfrm7h','t_qwl4uh4r2izqf',0);
INSERT INTO "card_labels" VALUES('c_i6bqa52liqxng','t_jvlcxdesxzg72',0);
INSERT INTO "card_labels" VALUES('c_ijmmbzkrts3ku','t_pzjvi6rvqmbaf',0);
INSERT INTO "card_labels" VALUES('c_ln4ukv3z4iftn','t_66iaqw3fi64z6',0);
INSERT INTO "card_labels" VALUES('c_mkvuo6imtfubt','t_jvlcxdesxzg72',0);
INSERT INTO "card_labels" VALUES('c_mkvuo6imtfubt','t_66iaqw3fi64z6',1);
INSERT INTO "card_labels" VALUES('c_nky5n7m574zxw','t_pzjvi6rvqmbaf',0);
INSERT INTO "card_labels" VALUES('c_oce4tuls5sybh','t_pzjvi6rvqmbaf',0);
INSERT INTO "card_labels" VALUES('c_p7o4vzqwehqhs','t_jvlcxdesxzg72',0);
INSERT INTO "card_labels" VALUES('c_q33tlwtmzdrco','t_nugnq6dkhlkdi',0);
INSERT INTO "card_labels" VALUES('c_rqfiltloyvt73','t_honstsnqjql4t',0);
INSERT INTO "card_labels" VALUES('c_rqfiltloyvt73','t_pzjvi6rvqmbaf',1);
INSERT INTO "card_labels" VALUES('c_sdgdpkzvkgrmj','t_jvlcxdesxzg72',0);
INSERT INTO "card_labels" VALUES('c_u7k36x5xijmjk','t_66iaqw3fi64z6',0);
INSERT INTO "card_labels" VALUES('c_ude4i2focm3ek','t_honstsnqjql4t',0);
INSERT INTO "card_labels" VALUES('c_uke2fe6ytv7d3','t_jvlcxdesxzg72',0);
INSERT INTO "card_labels" VALUES('c_ukjac7yhgwo6a','t_nugnq6dkhlkdi',0);
INSERT INTO "card_labels" VALUES('c_vokhlscjanaq2','t_nugnq6dkhlkdi',0);
INSERT INTO "card_labels" VALUES('c_xyfkrwxrnqvcj','t_pzjvi6rvqmbaf',0);
INSERT INTO "card_labels" VALUES('c_y2nazeoeq7ziu','t_nugnq6dkhlkdi',0);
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
INSERT INTO "card_values" VALUES('c_arda23ujtlzhb','fields','priority','"high"',NULL,'high',NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_arda23ujtlzhb','fields','estimate','2',2.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_arda23ujtlzhb','fields','start_date','"2027-03-20"',740060.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_bmyrkfmvzy5jb','fields','priority','"medium"',NULL,'medium',NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_bmyrkfmvzy5jb','fields','estimate','3',3.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_bmyrkfmvzy5jb','fields','start_date','"2027-03-14"',740054.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_fgt27e57jcbxe','fields','priority','"high"',NULL,'high',NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_fgt27e57jcbxe','fields','estimate','3',3.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_fgt27e57jcbxe','fields','start_date','"2027-03-14"',740054.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_ft5zvckhdexj3','fields','priority','"high"',NULL,'high',NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_ft5zvckhdexj3','fields','estimate','5',5.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_ft5zvckhdexj3','fields','start_date','"2027-03-07"',740047.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_doa2i7xhh7eho','fields','priority','"urgent"',NULL,'urgent',NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_doa2i7xhh7eho','fields','estimate','2',2.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_doa2i7xhh7eho','fields','start_date','"2027-03-09"',740049.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_2pvpeuiasysld','fields','priority','"low"',NULL,'low',NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_2pvpeuiasysld','fields','estimate','2',2.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_2pvpeuiasysld','fields','start_date','"2027-03-11"',740051.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_uayxspr4xiosu','fields','priority','"medium"',NULL,'medium',NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_uayxspr4xiosu','fields','estimate','1',1.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_uayxspr4xiosu','fields','start_date','"2027-03-07"',740047.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_fvs3csmomawds','fields','estimate','2',2.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_fvs3csmomawds','fields','start_date','"2027-03-12"',740052.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_hci76e5oeyaqx','fields','estimate','3',3.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_hci76e5oeyaqx','fields','start_date','"2027-02-27"',740039.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_gmmqear5urnly','fields','estimate','5',5.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_gmmqear5urnly','fields','start_date','"2027-03-01"',740041.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_hkbq2xriospxp','fields','estimate','3',3.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_hkbq2xriospxp','fields','start_date','"2027-03-03"',740043.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_tqxgyifg7kmpp','fields','priority','"low"',NULL,'low',NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_tqxgyifg7kmpp','fields','estimate','1',1.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_57zhsxd25k2zt','fields','priority','"medium"',NULL,'medium',NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_57zhsxd25k2zt','fields','estimate','8',8.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_7a7jwrvfpr25i','fields','priority','"low"',NULL,'low',NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_7a7jwrvfpr25i','fields','estimate','2',2.0,NULL,NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_ft5zvckhdexj3','fields','r_sjjqorh2rsygm','"choice-4015d3f59fd3"',NULL,'choice-4015d3f59fd3',NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_doa2i7xhh7eho','fields','r_sjjqorh2rsygm','"choice-1450e40aa29f"',NULL,'choice-1450e40aa29f',NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_duhwbffmuxymf','fields','r_sjjqorh2rsygm','"choice-1450e40aa29f"',NULL,'choice-1450e40aa29f',NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_tqxgyifg7kmpp','fields','r_sjjqorh2rsygm','"choice-8a6c64a0526a"',NULL,'choice-8a6c64a0526a',NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_2pvpeuiasysld','fields','r_sjjqorh2rsygm','"choice-8a6c64a0526a"',NULL,'choice-8a6c64a0526a',NULL,'b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_hci76e5oeyaqx','subcards','parent','"c_dgfrj2x2wxfa2"',NULL,'c_dgfrj2x2wxfa2','c_dgfrj2x2wxfa2','b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_ft5zvckhdexj3','subcards','parent','"c_dgfrj2x2wxfa2"',NULL,'c_dgfrj2x2wxfa2','c_dgfrj2x2wxfa2','b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_2pvpeuiasysld','subcards','parent','"c_dgfrj2x2wxfa2"',NULL,'c_dgfrj2x2wxfa2','c_dgfrj2x2wxfa2','b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_i6shincxf3erg','subcards','parent','"c_dgfrj2x2wxfa2"',NULL,'c_dgfrj2x2wxfa2','c_dgfrj2x2wxfa2','b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_hci76e5oeyaqx','cycles','cycle','"r_nu2qhzppx64nv"',NULL,'r_nu2qhzppx64nv','r_nu2qhzppx64nv','b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_gmmqear5urnly','cycles','cycle','"r_nu2qhzppx64nv"',NULL,'r_nu2qhzppx64nv','r_nu2qhzppx64nv','b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_hkbq2xriospxp','cycles','cycle','"r_nu2qhzppx64nv"',NULL,'r_nu2qhzppx64nv','r_nu2qhzppx64nv','b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_ft5zvckhdexj3','cycles','cycle','"r_aebyvxo3xpxrt"',NULL,'r_aebyvxo3xpxrt','r_aebyvxo3xpxrt','b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_doa2i7xhh7eho','cycles','cycle','"r_aebyvxo3xpxrt"',NULL,'r_aebyvxo3xpxrt','r_aebyvxo3xpxrt','b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_uayxspr4xiosu','cycles','cycle','"r_aebyvxo3xpxrt"',NULL,'r_aebyvxo3xpxrt','r_aebyvxo3xpxrt','b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_fvs3csmomawds','cycles','cycle','"r_aebyvxo3xpxrt"',NULL,'r_aebyvxo3xpxrt','r_aebyvxo3xpxrt','b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_2pvpeuiasysld','cycles','cycle','"r_aebyvxo3xpxrt"',NULL,'r_aebyvxo3xpxrt','r_aebyvxo3xpxrt','b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_bmyrkfmvzy5jb','cycles','cycle','"r_aebyvxo3xpxrt"',NULL,'r_aebyvxo3xpxrt','r_aebyvxo3xpxrt','b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_fgt27e57jcbxe','cycles','cycle','"r_aebyvxo3xpxrt"',NULL,'r_aebyvxo3xpxrt','r_aebyvxo3xpxrt','b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_arda23ujtlzhb','cycles','cycle','"r_aebyvxo3xpxrt"',NULL,'r_aebyvxo3xpxrt','r_aebyvxo3xpxrt','b_emfp5z6g3uqgm');
INSERT INTO "card_values" VALUES('c_l3xy4nerqq7s5','subcards','parent','"c_awvuq2kpo5f3i"',NULL,'c_awvuq2kpo5f3i','c_awvuq2kpo5f3i','b_xiegz6452huve');
INSERT INTO "card_values" VALUES('c_sztehqlscze5p','subcards','parent','"c_awvuq2kpo5f3i"',NULL,'c_awvuq2kpo5f3i','c_awvuq2kpo5f3i','b_xiegz6452huve');
INSERT INTO "card_values" VALUES('c_acciglsnxytgv','subcards','parent','"c_awvuq2kpo5f3i"',NULL,'c_awvuq2kpo5f3i','c_awvuq2kpo5f3i','b_xiegz6452huve');
INSERT INTO "card_values" VALUES('c_6ms643qiah7cn','subcards','parent','"c_awvuq2kpo5f3i"',NULL,'c_awvuq2kpo5f3i','c_awvuq2kpo5f3i','b_xiegz6452huve');
INSERT INTO "card_values" VALUES('c_dg26ow5ud6vcq','subcards','parent','"c_awvuq2kpo5f3i"',NULL,'c_awvuq2kpo5f3i','c_awvuq2kpo5f3i','b_xiegz6452huve');
INSERT INTO "card_values" VALUES('c_64kxwsqacbupz','subcards','parent','"c_awvuq2kpo5f3i"',NULL,'c_awvuq2kpo5f3i','c_awvuq2kpo5f3i','b_xiegz6452huve');
INSERT INTO "card_values" VALUES('c_yibsyquucxafv','subcards','parent','"c_awvuq2kpo5f3i"',NULL,'c_awvuq2kpo5f3i','c_awvuq2kpo5f3i','b_xiegz6452huve');
INSERT INTO "card_values" VALUES('c_ybfi2uyshrmua','subcards','parent','"c_awvuq2kpo5f3i"',NULL,'c_awvuq2kpo5f3i','c_awvuq2kpo5f3i','b_xiegz6452huve');
INSERT INTO "card_values" VALUES('c_6oniu6avwkxtc','fields','r_msrcrzagwnwk6','"choice-77ca1741d2fd"',NULL,'choice-77ca1741d2fd',NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_i6bqa52liqxng','fields','estimate','8',8.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_i6bqa52liqxng','fields','priority','"medium"',NULL,'medium',NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_ijmmbzkrts3ku','fields','estimate','2',2.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_ijmmbzkrts3ku','fields','priority','"low"',NULL,'low',NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_ln4ukv3z4iftn','cycles','cycle','"r_e7srbh3w7meqo"',NULL,'r_e7srbh3w7meqo','r_e7srbh3w7meqo','b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_ln4ukv3z4iftn','fields','estimate','2',2.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_ln4ukv3z4iftn','fields','priority','"high"',NULL,'high',NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_ln4ukv3z4iftn','fields','start_date','"2027-03-20"',740060.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_mkvuo6imtfubt','cycles','cycle','"r_e7srbh3w7meqo"',NULL,'r_e7srbh3w7meqo','r_e7srbh3w7meqo','b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_mkvuo6imtfubt','fields','estimate','3',3.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_mkvuo6imtfubt','fields','priority','"medium"',NULL,'medium',NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_mkvuo6imtfubt','fields','start_date','"2027-03-14"',740054.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_nky5n7m574zxw','cycles','cycle','"r_e7srbh3w7meqo"',NULL,'r_e7srbh3w7meqo','r_e7srbh3w7meqo','b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_nky5n7m574zxw','fields','estimate','3',3.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_nky5n7m574zxw','fields','priority','"high"',NULL,'high',NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_nky5n7m574zxw','fields','start_date','"2027-03-14"',740054.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_oce4tuls5sybh','fields','estimate','1',1.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_oce4tuls5sybh','fields','r_msrcrzagwnwk6','"choice-408bfdc74a88"',NULL,'choice-408bfdc74a88',NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_oce4tuls5sybh','fields','priority','"low"',NULL,'low',NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_q33tlwtmzdrco','cycles','cycle','"r_e7srbh3w7meqo"',NULL,'r_e7srbh3w7meqo','r_e7srbh3w7meqo','b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_q33tlwtmzdrco','fields','estimate','5',5.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_q33tlwtmzdrco','fields','r_msrcrzagwnwk6','"choice-8ff86f28f3eb"',NULL,'choice-8ff86f28f3eb',NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_q33tlwtmzdrco','subcards','parent','"c_u7k36x5xijmjk"',NULL,'c_u7k36x5xijmjk','c_u7k36x5xijmjk','b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_q33tlwtmzdrco','fields','priority','"high"',NULL,'high',NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_q33tlwtmzdrco','fields','start_date','"2027-03-07"',740047.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_rqfiltloyvt73','cycles','cycle','"r_e7srbh3w7meqo"',NULL,'r_e7srbh3w7meqo','r_e7srbh3w7meqo','b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_rqfiltloyvt73','fields','estimate','2',2.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_rqfiltloyvt73','fields','r_msrcrzagwnwk6','"choice-77ca1741d2fd"',NULL,'choice-77ca1741d2fd',NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_rqfiltloyvt73','fields','priority','"urgent"',NULL,'urgent',NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_rqfiltloyvt73','fields','start_date','"2027-03-09"',740049.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_sdgdpkzvkgrmj','cycles','cycle','"r_e7srbh3w7meqo"',NULL,'r_e7srbh3w7meqo','r_e7srbh3w7meqo','b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_sdgdpkzvkgrmj','fields','estimate','2',2.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_sdgdpkzvkgrmj','fields','r_msrcrzagwnwk6','"choice-408bfdc74a88"',NULL,'choice-408bfdc74a88',NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_sdgdpkzvkgrmj','subcards','parent','"c_u7k36x5xijmjk"',NULL,'c_u7k36x5xijmjk','c_u7k36x5xijmjk','b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_sdgdpkzvkgrmj','fields','priority','"low"',NULL,'low',NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_sdgdpkzvkgrmj','fields','start_date','"2027-03-11"',740051.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_uke2fe6ytv7d3','cycles','cycle','"r_e7srbh3w7meqo"',NULL,'r_e7srbh3w7meqo','r_e7srbh3w7meqo','b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_uke2fe6ytv7d3','fields','estimate','1',1.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_uke2fe6ytv7d3','fields','priority','"medium"',NULL,'medium',NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_uke2fe6ytv7d3','fields','start_date','"2027-03-07"',740047.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_ukjac7yhgwo6a','cycles','cycle','"r_e7srbh3w7meqo"',NULL,'r_e7srbh3w7meqo','r_e7srbh3w7meqo','b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_ukjac7yhgwo6a','fields','estimate','2',2.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_ukjac7yhgwo6a','fields','start_date','"2027-03-12"',740052.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_vokhlscjanaq2','cycles','cycle','"r_ksv23i7s7ypze"',NULL,'r_ksv23i7s7ypze','r_ksv23i7s7ypze','b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_vokhlscjanaq2','fields','estimate','3',3.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_vokhlscjanaq2','subcards','parent','"c_u7k36x5xijmjk"',NULL,'c_u7k36x5xijmjk','c_u7k36x5xijmjk','b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_vokhlscjanaq2','fields','start_date','"2027-02-27"',740039.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_xyfkrwxrnqvcj','cycles','cycle','"r_ksv23i7s7ypze"',NULL,'r_ksv23i7s7ypze','r_ksv23i7s7ypze','b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_xyfkrwxrnqvcj','fields','estimate','5',5.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_xyfkrwxrnqvcj','fields','start_date','"2027-03-01"',740041.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_y2nazeoeq7ziu','cycles','cycle','"r_ksv23i7s7ypze"',NULL,'r_ksv23i7s7ypze','r_ksv23i7s7ypze','b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_y2nazeoeq7ziu','fields','estimate','3',3.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_y2nazeoeq7ziu','fields','start_date','"2027-03-03"',740043.0,NULL,NULL,'b_wffdz2766ku6f');
INSERT INTO "card_values" VALUES('c_zpvpjxstcx4nh','subcards','parent','"c_u7k36x5xijmjk"',NULL,'c_u7k36x5xijmjk','c_u7k36x5xijmjk','b_wffdz2766ku6f');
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
INSERT INTO "cards" VALUES('c_c3dx35ofjw24l','b_emfp5z6g3uqgm','l_fqtnlckz6ycre',1,0,0,0,'2027-03-12',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Start here: a tour in one minute','start here: a tour in one minute','start here: a tour in one minute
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
INSERT INTO "cards" VALUES('c_arda23ujtlzhb','b_emfp5z6g3uqgm','l_fqtnlckz6ycre',2,4294967296,0,0,'2027-03-21',3,'{"priority": 2, "estimate": 2, "start_date": 2, "cycle": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Put the new site live','put the new site live','put the new site live
switch over in the morning, while everyone is around. keep the old site for a week, in case we must go back.','Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.',NULL,NULL);
INSERT INTO "cards" VALUES('c_bmyrkfmvzy5jb','b_emfp5z6g3uqgm','l_fqtnlckz6ycre',3,8589934592,0,0,'2027-03-17',3,'{"priority": 2, "estimate": 2, "start_date": 2, "cycle": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Write the launch announcement','write the launch announcement','write the launch announcement
one post for the blog, and a shorter version for the newsletter. lead with the new **prices**.','One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.',NULL,NULL);
INSERT INTO "cards" VALUES('c_fgt27e57jcbxe','b_emfp5z6g3uqgm','l_fqtnlckz6ycre',4,12884901888,0,0,'2027-03-18',3,'{"priority": 2, "estimate": 2, "start_date": 2, "cycle": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Redirect the old addresses','redirect the old addresses','redirect the old addresses
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_tqxgyifg7kmpp','b_emfp5z6g3uqgm','l_fqtnlckz6ycre',5,17179869184,0,0,'2027-03-16',4,'{"priority": 2, "estimate": 2, "r_sjjqorh2rsygm": 3, "due_date": 4, "labels": 4}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Compress the images on the home page','compress the images on the home page','compress the images on the home page
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_g443yllins45a','b_emfp5z6g3uqgm','l_356ekv5jkpyty',6,17179869184,0,0,NULL,3,'{"assignees": 2, "labels": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Footer links are cut off on small phones','footer links are cut off on small phones','footer links are cut off on small phones
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_ft5zvckhdexj3','b_emfp5z6g3uqgm','l_356ekv5jkpyty',7,0,0,0,'2027-03-13',7,'{"priority": 3, "estimate": 3, "start_date": 3, "r_sjjqorh2rsygm": 4, "parent": 5, "cycle": 7}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Design the pricing page','design the pricing page','design the pricing page
three plans side by side, and one under another on a phone. | plan | for | |---|---| | free | one person | | team | up to 20 | | company | everyone else |','Three plans side by side, and one under another on a phone.

| Plan | For |
|---|---|
| Free | One person |
| Team | Up to 20 |
| Company | Everyone else |','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_doa2i7xhh7eho','b_emfp5z6g3uqgm','l_356ekv5jkpyty',8,4294967296,0,0,'2027-03-11',5,'{"priority": 3, "estimate": 3, "start_date": 3, "r_sjjqorh2rsygm": 4, "cycle": 5}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus
1. open the sign-up form. 2. enter `name+news@example.com`. 3. it says that the address is not valid.','1. Open the sign-up form.
2. Enter `name+news@example.com`.
3. It says that the address is not valid.','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_2pvpeuiasysld','b_emfp5z6g3uqgm','l_356ekv5jkpyty',9,8589934592,0,0,'2027-03-15',6,'{"priority": 3, "estimate": 3, "start_date": 3, "r_sjjqorh2rsygm": 4, "parent": 5, "cycle": 6}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Collect three quotes from customers','collect three quotes from customers','collect three quotes from customers
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_uayxspr4xiosu','b_emfp5z6g3uqgm','l_zveititvknwp2',10,0,0,0,'2027-03-10',4,'{"priority": 3, "estimate": 3, "start_date": 3, "cycle": 4}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Approve the privacy notice','approve the privacy notice','approve the privacy notice
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_fvs3csmomawds','b_emfp5z6g3uqgm','l_zveititvknwp2',11,4294967296,0,0,'2027-03-14',4,'{"estimate": 3, "start_date": 3, "cycle": 4}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Check the menu with a keyboard alone','check the menu with a keyboard alone','check the menu with a keyboard alone
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_hci76e5oeyaqx','b_emfp5z6g3uqgm','l_z4uji26dvcvgn',12,0,0,0,'2027-03-03',5,'{"estimate": 3, "start_date": 3, "parent": 4, "cycle": 5}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Agree on the site map','agree on the site map','agree on the site map
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_gmmqear5urnly','b_emfp5z6g3uqgm','l_z4uji26dvcvgn',13,4294967296,0,0,'2027-03-06',4,'{"estimate": 3, "start_date": 3, "cycle": 4}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Set up a staging server','set up a staging server','set up a staging server
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_hkbq2xriospxp','b_emfp5z6g3uqgm','l_z4uji26dvcvgn',14,8589934592,0,0,'2027-03-08',4,'{"estimate": 3, "start_date": 3, "cycle": 4}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Choose colours and type','choose colours and type','choose colours and type
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_ocn7xgvmyvvcs','b_emfp5z6g3uqgm','l_fqtnlckz6ycre',15,60129542144,1,0,NULL,2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Film a video for the home page','film a video for the home page','film a video for the home page
not for this launch.','Not for this launch.',NULL,NULL);
INSERT INTO "cards" VALUES('c_rarptbsra4j34','b_emfp5z6g3uqgm','l_fbivwi5jqo2ly',16,0,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','The home page takes six seconds on a train','the home page takes six seconds on a train','the home page takes six seconds on a train
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_duhwbffmuxymf','b_emfp5z6g3uqgm','l_fbivwi5jqo2ly',17,4294967296,0,0,NULL,2,'{"r_sjjqorh2rsygm": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Cannot register with a + in my email','cannot register with a + in my email','cannot register with a + in my email
from a customer. the same as #8?','From a customer. The same as #8?',NULL,NULL);
INSERT INTO "cards" VALUES('c_dgfrj2x2wxfa2','b_emfp5z6g3uqgm','l_356ekv5jkpyty',18,12884901888,0,0,'2027-03-19',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Finish the public pages','finish the public pages','finish the public pages
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_57zhsxd25k2zt','b_emfp5z6g3uqgm','l_wku3wdwdttfel',19,0,0,0,NULL,2,'{"priority": 2, "estimate": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Translate the site into German','translate the site into german','translate the site into german
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_7a7jwrvfpr25i','b_emfp5z6g3uqgm','l_wku3wdwdttfel',20,4294967296,0,0,NULL,2,'{"priority": 2, "estimate": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Give the blog a feed','give the blog a feed','give the blog a feed
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_i6shincxf3erg','b_emfp5z6g3uqgm','l_gps7kqqwlohew',21,0,0,0,NULL,3,'{"parent": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Add a chat bubble to every page','add a chat bubble to every page','add a chat bubble to every page
nobody would answer it.','Nobody would answer it.',NULL,NULL);
INSERT INTO "cards" VALUES('c_m3hlnuloab75a','b_emfp5z6g3uqgm','l_fbivwi5jqo2ly',22,8589934592,0,0,'2027-03-28',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Look for broken links a week after launch','look for broken links a week after launch','look for broken links a week after launch
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_43z7ggtps6xp5','b_emfp5z6g3uqgm','l_fbivwi5jqo2ly',23,12884901888,0,0,'2027-03-15',2,'{"assignees": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Water the plants','water the plants','water the plants
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_4epjosa6ixydi','b_aqaqgugogijir','l_dap3j77zjnzyf',1,0,0,0,NULL,2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Belongs elsewhere','belongs elsewhere','belongs elsewhere
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_53quqgdpvpvgj','b_xiegz6452huve','l_s75snf2zdkzx7',1,0,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 1','card 1','card 1
','',NULL,'2027-02-19 10:00:00.000000');
INSERT INTO "cards" VALUES('c_6qtsy6yojq4os','b_xiegz6452huve','l_s75snf2zdkzx7',2,4294967296,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 2','card 2','card 2
','',NULL,'2027-02-20 10:00:00.000000');
INSERT INTO "cards" VALUES('c_7n4scqu6pwxm7','b_xiegz6452huve','l_s75snf2zdkzx7',3,8589934592,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 3','card 3','card 3
','',NULL,'2027-02-21 10:00:00.000000');
INSERT INTO "cards" VALUES('c_bpbzynn6ywzqa','b_xiegz6452huve','l_s75snf2zdkzx7',4,12884901888,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 4','card 4','card 4
','',NULL,'2027-02-22 10:00:00.000000');
INSERT INTO "cards" VALUES('c_cmb2hnjg6z6kc','b_xiegz6452huve','l_s75snf2zdkzx7',5,17179869184,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 5','card 5','card 5
','',NULL,'2027-02-23 10:00:00.000000');
INSERT INTO "cards" VALUES('c_dxtjokws7m27e','b_xiegz6452huve','l_s75snf2zdkzx7',6,21474836480,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 6','card 6','card 6
','',NULL,'2027-02-24 10:00:00.000000');
INSERT INTO "cards" VALUES('c_eqc2nrsifczwf','b_xiegz6452huve','l_s75snf2zdkzx7',7,25769803776,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 7','card 7','card 7
','',NULL,'2027-02-25 10:00:00.000000');
INSERT INTO "cards" VALUES('c_fq5zvn7c7that','b_xiegz6452huve','l_s75snf2zdkzx7',8,30064771072,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 8','card 8','card 8
','',NULL,'2027-02-26 10:00:00.000000');
INSERT INTO "cards" VALUES('c_gldhewu6zxc7f','b_xiegz6452huve','l_s75snf2zdkzx7',9,34359738368,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 9','card 9','card 9
','',NULL,'2027-02-27 10:00:00.000000');
INSERT INTO "cards" VALUES('c_lcfuogg4wmqlw','b_xiegz6452huve','l_s75snf2zdkzx7',10,38654705664,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 10','card 10','card 10
','',NULL,'2027-02-28 10:00:00.000000');
INSERT INTO "cards" VALUES('c_omnxos3kz3bi4','b_xiegz6452huve','l_s75snf2zdkzx7',11,42949672960,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 11','card 11','card 11
','',NULL,'2027-03-01 10:00:00.000000');
INSERT INTO "cards" VALUES('c_plyl56k7f7ygu','b_xiegz6452huve','l_s75snf2zdkzx7',12,47244640256,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 12','card 12','card 12
','',NULL,'2027-03-02 10:00:00.000000');
INSERT INTO "cards" VALUES('c_sbhz2hxfcrd3n','b_xiegz6452huve','l_s75snf2zdkzx7',13,51539607552,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 13','card 13','card 13
','',NULL,'2027-03-03 10:00:00.000000');
INSERT INTO "cards" VALUES('c_tuoxgtq2vi4co','b_xiegz6452huve','l_s75snf2zdkzx7',14,55834574848,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 14','card 14','card 14
','',NULL,'2027-03-04 10:00:00.000000');
INSERT INTO "cards" VALUES('c_wph5od47ua2r4','b_xiegz6452huve','l_s75snf2zdkzx7',15,60129542144,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 15','card 15','card 15
','',NULL,'2027-03-05 10:00:00.000000');
INSERT INTO "cards" VALUES('c_xryp4vqz5wy2w','b_xiegz6452huve','l_s75snf2zdkzx7',16,64424509440,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 16','card 16','card 16
','',NULL,'2027-03-06 10:00:00.000000');
INSERT INTO "cards" VALUES('c_ybr6djd5ijv5v','b_xiegz6452huve','l_s75snf2zdkzx7',17,68719476736,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 17','card 17','card 17
','',NULL,'2027-03-07 10:00:00.000000');
INSERT INTO "cards" VALUES('c_ydfdhkj2ass7p','b_xiegz6452huve','l_s75snf2zdkzx7',18,73014444032,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 18','card 18','card 18
','',NULL,'2027-03-08 10:00:00.000000');
INSERT INTO "cards" VALUES('c_z6pqhbrpwz6vf','b_xiegz6452huve','l_s75snf2zdkzx7',19,77309411328,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 19','card 19','card 19
','',NULL,'2027-03-09 10:00:00.000000');
INSERT INTO "cards" VALUES('c_za2b4iylcwvk5','b_xiegz6452huve','l_s75snf2zdkzx7',20,81604378624,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 20','card 20','card 20
','',NULL,'2027-03-10 10:00:00.000000');
INSERT INTO "cards" VALUES('c_zmt5j3zi3xo3o','b_xiegz6452huve','l_s75snf2zdkzx7',21,85899345920,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 21','card 21','card 21
','',NULL,'2027-03-11 10:00:00.000000');
INSERT INTO "cards" VALUES('c_awvuq2kpo5f3i','b_xiegz6452huve','l_4hayql3zf4k3g',22,0,0,0,'2027-03-13',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Too much','too much','too much
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_l3xy4nerqq7s5','b_xiegz6452huve','l_4hayql3zf4k3g',23,4294967296,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_sztehqlscze5p','b_xiegz6452huve','l_4hayql3zf4k3g',24,8589934592,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_acciglsnxytgv','b_xiegz6452huve','l_4hayql3zf4k3g',25,12884901888,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_6ms643qiah7cn','b_xiegz6452huve','l_4hayql3zf4k3g',26,17179869184,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_dg26ow5ud6vcq','b_xiegz6452huve','l_4hayql3zf4k3g',27,21474836480,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_64kxwsqacbupz','b_xiegz6452huve','l_4hayql3zf4k3g',28,25769803776,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_yibsyquucxafv','b_xiegz6452huve','l_4hayql3zf4k3g',29,30064771072,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_ybfi2uyshrmua','b_xiegz6452huve','l_4hayql3zf4k3g',30,34359738368,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_u3j7ebehd7w5a','b_emfp5z6g3uqgm','l_fbivwi5jqo2ly',25,17179869184,0,0,'2027-03-01',3,'{"done": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Später: 请发送发票 🦦','später: 请发送发票 🦦','spater: 请发送发票 🦦
it''s "quoted", <b>two</b> lines; a \ too.','It''s "quoted",
<b>two</b> lines; a \ too.',NULL,NULL);
INSERT INTO "cards" VALUES('c_5xjjwutktya2l','b_wffdz2766ku6f','l_2gfsu2ow7khp3',16,0,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','The home page takes six seconds on a train','the home page takes six seconds on a train','the home page takes six seconds on a train
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_6oniu6avwkxtc','b_wffdz2766ku6f','l_2gfsu2ow7khp3',17,4294967296,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Cannot register with a + in my email','cannot register with a + in my email','cannot register with a + in my email
from a customer. the same as #8?','From a customer. The same as #8?',NULL,NULL);
INSERT INTO "cards" VALUES('c_7dlt5sskzzms3','b_wffdz2766ku6f','l_2gfsu2ow7khp3',22,8589934592,0,0,'2027-03-28',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Look for broken links a week after launch','look for broken links a week after launch','look for broken links a week after launch
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_aoc5azwpfrm7h','b_wffdz2766ku6f','l_2gfsu2ow7khp3',23,12884901888,0,0,'2027-03-15',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Water the plants','water the plants','water the plants
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_ap554pu6isqzi','b_wffdz2766ku6f','l_2gfsu2ow7khp3',25,17179869184,0,1,'2027-03-01',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Später: 请发送发票 🦦','später: 请发送发票 🦦','spater: 请发送发票 🦦
it''s "quoted", <b>two</b> lines; a \ too.','It''s "quoted",
<b>two</b> lines; a \ too.',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_i6bqa52liqxng','b_wffdz2766ku6f','l_3bkni2xls5far',19,21474836480,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Translate the site into German','translate the site into german','translate the site into german
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_ijmmbzkrts3ku','b_wffdz2766ku6f','l_3bkni2xls5far',20,25769803776,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Give the blog a feed','give the blog a feed','give the blog a feed
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_jdxoaomk6nlks','b_wffdz2766ku6f','l_6qlo2cqxldikq',1,30064771072,0,0,'2027-03-12',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Start here: a tour in one minute','start here: a tour in one minute','start here: a tour in one minute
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
INSERT INTO "cards" VALUES('c_ln4ukv3z4iftn','b_wffdz2766ku6f','l_6qlo2cqxldikq',2,34359738368,0,0,'2027-03-21',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Put the new site live','put the new site live','put the new site live
switch over in the morning, while everyone is around. keep the old site for a week, in case we must go back.','Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.',NULL,NULL);
INSERT INTO "cards" VALUES('c_mkvuo6imtfubt','b_wffdz2766ku6f','l_6qlo2cqxldikq',3,38654705664,0,0,'2027-03-17',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Write the launch announcement','write the launch announcement','write the launch announcement
one post for the blog, and a shorter version for the newsletter. lead with the new **prices**.','One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.',NULL,NULL);
INSERT INTO "cards" VALUES('c_nky5n7m574zxw','b_wffdz2766ku6f','l_6qlo2cqxldikq',4,42949672960,0,0,'2027-03-18',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Redirect the old addresses','redirect the old addresses','redirect the old addresses
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_oce4tuls5sybh','b_wffdz2766ku6f','l_6qlo2cqxldikq',5,47244640256,0,0,'2027-03-16',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Compress the images on the home page','compress the images on the home page','compress the images on the home page
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_p7o4vzqwehqhs','b_wffdz2766ku6f','l_6qlo2cqxldikq',15,51539607552,1,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Film a video for the home page','film a video for the home page','film a video for the home page
not for this launch.','Not for this launch.',NULL,NULL);
INSERT INTO "cards" VALUES('c_q33tlwtmzdrco','b_wffdz2766ku6f','l_fm5rch5m2speb',7,55834574848,0,0,'2027-03-13',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Design the pricing page','design the pricing page','design the pricing page
three plans side by side, and one under another on a phone. | plan | for | |---|---| | free | one person | | team | up to 20 | | company | everyone else |','Three plans side by side, and one under another on a phone.

| Plan | For |
|---|---|
| Free | One person |
| Team | Up to 20 |
| Company | Everyone else |','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_rqfiltloyvt73','b_wffdz2766ku6f','l_fm5rch5m2speb',8,60129542144,0,0,'2027-03-11',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus
1. open the sign-up form. 2. enter `name+news@example.com`. 3. it says that the address is not valid.','1. Open the sign-up form.
2. Enter `name+news@example.com`.
3. It says that the address is not valid.','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_sdgdpkzvkgrmj','b_wffdz2766ku6f','l_fm5rch5m2speb',9,64424509440,0,0,'2027-03-15',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Collect three quotes from customers','collect three quotes from customers','collect three quotes from customers
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_u7k36x5xijmjk','b_wffdz2766ku6f','l_fm5rch5m2speb',18,68719476736,0,0,'2027-03-19',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Finish the public pages','finish the public pages','finish the public pages
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_ude4i2focm3ek','b_wffdz2766ku6f','l_fm5rch5m2speb',6,73014444032,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Footer links are cut off on small phones','footer links are cut off on small phones','footer links are cut off on small phones
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_uke2fe6ytv7d3','b_wffdz2766ku6f','l_fsuc6ikya6gdk',10,77309411328,0,0,'2027-03-10',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Approve the privacy notice','approve the privacy notice','approve the privacy notice
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_ukjac7yhgwo6a','b_wffdz2766ku6f','l_fsuc6ikya6gdk',11,81604378624,0,0,'2027-03-14',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Check the menu with a keyboard alone','check the menu with a keyboard alone','check the menu with a keyboard alone
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_vokhlscjanaq2','b_wffdz2766ku6f','l_tfhd2zzcnjmz7',12,85899345920,0,0,'2027-03-03',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Agree on the site map','agree on the site map','agree on the site map
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_xyfkrwxrnqvcj','b_wffdz2766ku6f','l_tfhd2zzcnjmz7',13,90194313216,0,0,'2027-03-06',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Set up a staging server','set up a staging server','set up a staging server
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_y2nazeoeq7ziu','b_wffdz2766ku6f','l_tfhd2zzcnjmz7',14,94489280512,0,0,'2027-03-08',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Choose colours and type','choose colours and type','choose colours and type
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_zpvpjxstcx4nh','b_wffdz2766ku6f','l_wez7ovsuy3br3',21,98784247808,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Add a chat bubble to every page','add a chat bubble to every page','add a chat bubble to every page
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
INSERT INTO "checklists_item" VALUES('c_arda23ujtlzhb','r_kbhciqteyed4d',0,'Back up the old site',1,'back up the old site');
INSERT INTO "checklists_item" VALUES('c_arda23ujtlzhb','r_kpqrjfg3e3hmv',1,'Point the domain at the new server',0,'point the domain at the new server');
INSERT INTO "checklists_item" VALUES('c_arda23ujtlzhb','r_6shcno6m52egh',2,'Try a sign-up',0,'try a sign-up');
INSERT INTO "checklists_item" VALUES('c_ft5zvckhdexj3','r_ties4hiyku6cq',0,'Sketch the three plans',1,'sketch the three plans');
INSERT INTO "checklists_item" VALUES('c_ft5zvckhdexj3','r_6iiabzmiw5hkc',1,'Wide layout',1,'wide layout');
INSERT INTO "checklists_item" VALUES('c_ft5zvckhdexj3','r_5uvud3xmoa6g2',2,'Phone layout',0,'phone layout');
INSERT INTO "checklists_item" VALUES('c_ft5zvckhdexj3','r_3a6afk46x7hoa',3,'Dark theme',0,'dark theme');
INSERT INTO "checklists_item" VALUES('c_gmmqear5urnly','r_47clqyo7znqc2',0,'Order the server',1,'order the server');
INSERT INTO "checklists_item" VALUES('c_gmmqear5urnly','r_5pvxkythxx2qk',1,'Deploy on each push',1,'deploy on each push');
INSERT INTO "checklists_item" VALUES('c_u3j7ebehd7w5a','r_2xhrravcvwow5',0,'Draft',0,'draft');
INSERT INTO "checklists_item" VALUES('c_u3j7ebehd7w5a','r_lduj2a5dijuim',1,'Send',0,'send');
INSERT INTO "checklists_item" VALUES('c_ap554pu6isqzi','r_2v3ihatbcws7h',0,'Draft',0,'draft');
INSERT INTO "checklists_item" VALUES('c_ap554pu6isqzi','r_6hj6pzgrbfhsj',1,'Send',0,'send');
INSERT INTO "checklists_item" VALUES('c_ln4ukv3z4iftn','r_6rxvmjsan6k2y',2,'Try a sign-up',0,'try a sign-up');
INSERT INTO "checklists_item" VALUES('c_ln4ukv3z4iftn','r_a46rgntzlaysg',0,'Back up the old site',1,'back up the old site');
INSERT INTO "checklists_item" VALUES('c_ln4ukv3z4iftn','r_ge3npkvmn5wmy',1,'Point the domain at the new server',0,'point the domain at the new server');
INSERT INTO "checklists_item" VALUES('c_q33tlwtmzdrco','r_i2cuweeclaqm2',3,'Dark theme',0,'dark theme');
INSERT INTO "checklists_item" VALUES('c_q33tlwtmzdrco','r_jdztsfnhoqgf4',2,'Phone layout',0,'phone layout');
INSERT INTO "checklists_item" VALUES('c_q33tlwtmzdrco','r_obzthpvicunzh',1,'Wide layout',1,'wide layout');
INSERT INTO "checklists_item" VALUES('c_q33tlwtmzdrco','r_umkfbrluimvdo',0,'Sketch the three plans',1,'sketch the three plans');
INSERT INTO "checklists_item" VALUES('c_xyfkrwxrnqvcj','r_vrw3tkwn5opvo',0,'Order the server',1,'order the server');
INSERT INTO "checklists_item" VALUES('c_xyfkrwxrnqvcj','r_zpi6at4oujpkr',1,'Deploy on each push',1,'deploy on each push');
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
INSERT INTO "claims_claim" VALUES('c_c3dx35ofjw24l','p_d7etnc6k32js7','k_5wkgfoxfepmbd','Ann via Robot','2027-03-12 09:30:00.000000',0,0);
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
INSERT INTO "comments_comment" VALUES('r_3lsmz7a2vir33','c_ft5zvckhdexj3','p_dyll3k2ux27fg','Sample Writer',NULL,'Could **Team** stand out a little more? It is the plan that most people want.','could **team** stand out a little more? it is the plan that most people want.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_bv6iogt432d5u','c_ft5zvckhdexj3','p_pdta7c2z5acpl','Sample Designer',NULL,'Good idea. It now has a coloured border, and comes first on a phone.','good idea. it now has a coloured border, and comes first on a phone.','2027-03-12 09:00:00.000001',NULL,0);
INSERT INTO "comments_comment" VALUES('r_r54jqi4sll6xx','c_doa2i7xhh7eho','p_lufygavibigaa','Sample Engineer',NULL,'Found it: our pattern leaves out `+`. The fix is on staging.','found it: our pattern leaves out `+`. the fix is on staging.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_umi2muqugvqe4','c_uayxspr4xiosu','p_dyll3k2ux27fg','Sample Writer',NULL,'@ann@otter.test this is ready for you. Only the part about cookies has changed.','@ann@otter.test this is ready for you. only the part about cookies has changed.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_zzqfmhtm62lzw','c_4epjosa6ixydi','p_d7etnc6k32js7','Ann',NULL,'Not ours','not ours','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_2djxugbwriss5','c_u3j7ebehd7w5a','p_s6uwqquien4hx','bo@otter.test',NULL,'Second thoughts, @ann','second thoughts, @ann','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000',0);
INSERT INTO "comments_comment" VALUES('r_rszn2zc3yx5f5','c_43z7ggtps6xp5','plugin_rules','Rules',NULL,'A rule saw this.','a rule saw this.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_4ghwxj2l3zdh5','c_ap554pu6isqzi','p_s6uwqquien4hx','bo@otter.test',NULL,'Second thoughts, @ann','second thoughts, @ann','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000',1);
INSERT INTO "comments_comment" VALUES('r_7lrytwfm73mrq','c_q33tlwtmzdrco','p_zocacxveuo4iz','Sample Writer',NULL,'Could **Team** stand out a little more? It is the plan that most people want.','could **team** stand out a little more? it is the plan that most people want.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_lrvcjejttegwa','c_q33tlwtmzdrco','p_pmsmnrykwzz47','Sample Designer',NULL,'Good idea. It now has a coloured border, and comes first on a phone.','good idea. it now has a coloured border, and comes first on a phone.','2027-03-12 09:00:00.000001',NULL,1);
INSERT INTO "comments_comment" VALUES('r_rghk3cutcxli2','c_rqfiltloyvt73','p_rlla7z3symy7g','Sample Engineer',NULL,'Found it: our pattern leaves out `+`. The fix is on staging.','found it: our pattern leaves out `+`. the fix is on staging.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_uo2yvfbwgx36p','c_aoc5azwpfrm7h','p_von3425iwitr5','Rules',NULL,'A rule saw this.','a rule saw this.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_zyikmosykyyqg','c_uke2fe6ytv7d3','p_zocacxveuo4iz','Sample Writer',NULL,'@ann@otter.test this is ready for you. Only the part about cookies has changed.','@ann@otter.test this is ready for you. only the part about cookies has changed.','2027-03-12 09:00:00.000000',NULL,1);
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
INSERT INTO "comments_version" VALUES('r_m5cmvl33f274t','c_u3j7ebehd7w5a','r_2djxugbwriss5','p_s6uwqquien4hx','bo@otter.test',NULL,'First thoughts, @ann','2027-03-12 09:00:00.000000',NULL,0,'2027-03-12 09:00:00.000000',0);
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
INSERT INTO "connections" VALUES('k_72sv2arpck4qb','9e4cc88b55509796c5fc0c6fa962bda95ac2946d26bf97c888752a78a5614339','p_ifvp6rhr2ayj2','b_emfp5z6g3uqgm','Robin',0,0,NULL,'2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
INSERT INTO "connections" VALUES('k_5wkgfoxfepmbd','5e979f8def157ad3e94a06f39b78984802178e4af70199effc24d8550b243675','p_d7etnc6k32js7',NULL,'Robot',0,0,NULL,'2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
INSERT INTO "connections" VALUES('k_2rrklg3f5qxts','3d15a8da04c07545236ad23ddf7b8d47ea6d7aa91cbdfc3ceaa74dacac5e819c','p_d7etnc6k32js7',NULL,'Helper',0,0,NULL,'2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
CREATE TABLE cycles_capacity (
	cycle_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	amount DOUBLE NOT NULL, 
	CONSTRAINT pk_cycles_capacity PRIMARY KEY (cycle_id, person_id), 
	CONSTRAINT fk_cycles_capacity_cycle_id FOREIGN KEY(cycle_id) REFERENCES cycles_cycle (id) ON DELETE CASCADE, 
	CONSTRAINT fk_cycles_capacity_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "cycles_capacity" VALUES('r_aebyvxo3xpxrt','p_pdta7c2z5acpl',5.0);
INSERT INTO "cycles_capacity" VALUES('r_e7srbh3w7meqo','p_pmsmnrykwzz47',5.0);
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
INSERT INTO "cycles_cycle" VALUES('r_nu2qhzppx64nv','b_emfp5z6g3uqgm','Cycle 1','2027-02-23','2027-03-08',1,NULL,8.0,'2027-03-12 09:00:00.000000',0,4,16.0,3,11.0);
INSERT INTO "cycles_cycle" VALUES('r_aebyvxo3xpxrt','b_emfp5z6g3uqgm','Cycle 2','2027-03-09','2027-03-22',1,NULL,8.0,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "cycles_cycle" VALUES('r_yqyntsrqzxu4b','b_emfp5z6g3uqgm','Cycle 3','2027-03-23','2027-04-05',1,NULL,8.0,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "cycles_cycle" VALUES('r_e7srbh3w7meqo','b_wffdz2766ku6f','Cycle 2','2027-03-09','2027-03-22',1,NULL,8.0,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "cycles_cycle" VALUES('r_ksv23i7s7ypze','b_wffdz2766ku6f','Cycle 1','2027-02-23','2027-03-08',1,NULL,8.0,'2027-03-12 09:00:00.000000',0,4,16.0,3,11.0);
INSERT INTO "cycles_cycle" VALUES('r_ogm2zkihttmii','b_wffdz2766ku6f','Cycle 3','2027-03-23','2027-04-05',1,NULL,8.0,NULL,0,NULL,NULL,NULL,NULL);
CREATE TABLE cycles_outcome (
	cycle_id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	estimate DOUBLE, 
	CONSTRAINT pk_cycles_outcome PRIMARY KEY (cycle_id, card_id), 
	CONSTRAINT fk_cycles_outcome_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_cycles_outcome_cycle_id FOREIGN KEY(cycle_id) REFERENCES cycles_cycle (id) ON DELETE CASCADE
);
INSERT INTO "cycles_outcome" VALUES('r_nu2qhzppx64nv','c_ft5zvckhdexj3','carried_over',5.0);
INSERT INTO "cycles_outcome" VALUES('r_nu2qhzppx64nv','c_hci76e5oeyaqx','finished',3.0);
INSERT INTO "cycles_outcome" VALUES('r_nu2qhzppx64nv','c_gmmqear5urnly','finished',5.0);
INSERT INTO "cycles_outcome" VALUES('r_nu2qhzppx64nv','c_hkbq2xriospxp','finished',3.0);
INSERT INTO "cycles_outcome" VALUES('r_ksv23i7s7ypze','c_q33tlwtmzdrco','carried_over',5.0);
INSERT INTO "cycles_outcome" VALUES('r_ksv23i7s7ypze','c_vokhlscjanaq2','finished',3.0);
INSERT INTO "cycles_outcome" VALUES('r_ksv23i7s7ypze','c_xyfkrwxrnqvcj','finished',5.0);
INSERT INTO "cycles_outcome" VALUES('r_ksv23i7s7ypze','c_y2nazeoeq7ziu','finished',3.0);
CREATE TABLE departed_rows (
	board_id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_departed_rows PRIMARY KEY (board_id, card_id, digest), 
	CONSTRAINT fk_departed_rows_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "departed_rows" VALUES('b_emfp5z6g3uqgm','c_4epjosa6ixydi','3dca3bfb3b80e682c1f413d0fddd09f1fe2d53759bbdea75ccba77d3262af77e','{"id": "r_zzqfmhtm62lzw", "card_id": "c_4epjosa6ixydi", "person_id": "p_d7etnc6k32js7", "author": "Ann", "via": null, "text": "Not ours", "search_text": "not ours", "created_at": "2027-03-12T09:00:00Z", "edited_at": null, "imported": false}');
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
INSERT INTO "departures" VALUES('b_emfp5z6g3uqgm',154,'c_4epjosa6ixydi','2027-03-12 09:00:00.000000','{"title": "Belongs elsewhere", "description": "", "assignees": [], "due_date": null, "labels": [], "done": false, "priority": null, "estimate": null, "start_date": null, "cycle": null, "parent": null, "number": 24, "list_id": "l_fbivwi5jqo2ly", "before": null, "created_at": "2027-03-12T09:00:00Z", "started_at": null, "completed_at": null}','[["comments_comment", "3dca3bfb3b80e682c1f413d0fddd09f1fe2d53759bbdea75ccba77d3262af77e"]]');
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
INSERT INTO "fields_definition" VALUES('r_sjjqorh2rsygm','b_emfp5z6g3uqgm','Page','choice','[{"id": "choice-8a6c64a0526a", "name": "Home"}, {"id": "choice-4015d3f59fd3", "name": "Pricing"}, {"id": "choice-1450e40aa29f", "name": "Sign-up"}]',0,0,0);
INSERT INTO "fields_definition" VALUES('r_msrcrzagwnwk6','b_wffdz2766ku6f','Page','choice','[{"id": "choice-408bfdc74a88", "name": "Home"}, {"id": "choice-8ff86f28f3eb", "name": "Pricing"}, {"id": "choice-77ca1741d2fd", "name": "Sign-up"}]',0,0,0);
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
INSERT INTO "git_check" VALUES('b_emfp5z6g3uqgm','head7','tests','passed','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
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
INSERT INTO "git_delivery" VALUES(1,'r_ettzxz3ma6ltf','760f3752-5583-48bf-8a71-0d2a99ee6fa9','2027-03-12 09:00:00.000000','pull_request','acme/site#7 is open. It is about SAM-23.');
INSERT INTO "git_delivery" VALUES(2,'r_ettzxz3ma6ltf','e4bea2bf-9aaf-460c-83b6-d83e066e795d','2027-03-12 09:00:00.000000','check_run','The check tests: passed. It is about SAM-23.');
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
INSERT INTO "git_hook" VALUES('r_ettzxz3ma6ltf','b_emfp5z6g3uqgm','github','4b88762760c551e16329705e15ab75908bc09688bef8118ead7fe4b46f2a5570',NULL,NULL,'2027-03-12 09:00:00.000000');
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
INSERT INTO "git_link" VALUES('r_7eluh4dchiik7','c_43z7ggtps6xp5','pull_request','git.test/5#7','acme/site#7','Closes SAM-23','https://git.test/acme/site/pull/7','open','head7','passed',0,NULL,NULL,0,0,'2027-03-12 09:00:00.000000');
INSERT INTO "git_link" VALUES('r_s2qv4v24qkc4s','c_aoc5azwpfrm7h','pull_request','git.test/5#7','acme/site#7','Closes SAM-23','https://git.test/acme/site/pull/7','open','head7','passed',0,NULL,NULL,0,0,'2027-03-12 09:00:00.000000');
CREATE TABLE git_pull (
	board_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	state TEXT NOT NULL, 
	updated_at DATETIME, 
	merge_is_handled BOOLEAN NOT NULL, 
	CONSTRAINT pk_git_pull PRIMARY KEY (board_id, "key"), 
	CONSTRAINT fk_git_pull_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "git_pull" VALUES('b_emfp5z6g3uqgm','git.test/5#7','open','2027-03-12 09:00:00.000000',0);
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
INSERT INTO "idempotency_keys" VALUES('p_d7etnc6k32js7','k','7ac99cdaadf1caaf9a7d2090286c8e5d1aaedfa38c904be486e7dad085976009','b_emfp5z6g3uqgm','{"id": "c_u3j7ebehd7w5a", "number": 25, "board": "Sample: website launch", "board_id": "b_emfp5z6g3uqgm", "list": "Triage", "list_id": "l_fbivwi5jqo2ly", "title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "assignees": ["bo@otter.test"], "assignee": "bo@otter.test", "due_date": "2027-03-01", "labels": [], "done": false, "overdue": true, "archived": false, "created_at": "2027-03-12T09:00:00Z", "started_at": null, "completed_at": null, "version": 1, "url": "http://127.0.0.1:8000/cards/c_u3j7ebehd7w5a", "badges": [], "links": [], "checklist": [], "attachment_count": 0, "attachments": [], "blocked": false, "blocked_by": [], "comment_count": 0, "comments": [], "agent": null, "priority": null, "estimate": null, "start_date": null, "cycle": null, "parent": null, "fields": {}}','2027-03-12 09:00:00.000000','c_u3j7ebehd7w5a');
CREATE TABLE imported_assignees (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_imported_assignees PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_imported_assignees_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imported_assignees_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "imported_assignees" VALUES('c_aoc5azwpfrm7h','p_tctwslothflac',0);
INSERT INTO "imported_assignees" VALUES('c_i6bqa52liqxng','p_zocacxveuo4iz',0);
INSERT INTO "imported_assignees" VALUES('c_jdxoaomk6nlks','p_3uu2l6hiksiex',0);
INSERT INTO "imported_assignees" VALUES('c_ln4ukv3z4iftn','p_3uu2l6hiksiex',0);
INSERT INTO "imported_assignees" VALUES('c_ln4ukv3z4iftn','p_rlla7z3symy7g',1);
INSERT INTO "imported_assignees" VALUES('c_mkvuo6imtfubt','p_zocacxveuo4iz',0);
INSERT INTO "imported_assignees" VALUES('c_nky5n7m574zxw','p_rlla7z3symy7g',0);
INSERT INTO "imported_assignees" VALUES('c_p7o4vzqwehqhs','p_zocacxveuo4iz',0);
INSERT INTO "imported_assignees" VALUES('c_q33tlwtmzdrco','p_pmsmnrykwzz47',0);
INSERT INTO "imported_assignees" VALUES('c_rqfiltloyvt73','p_rlla7z3symy7g',0);
INSERT INTO "imported_assignees" VALUES('c_sdgdpkzvkgrmj','p_zocacxveuo4iz',0);
INSERT INTO "imported_assignees" VALUES('c_u7k36x5xijmjk','p_pmsmnrykwzz47',0);
INSERT INTO "imported_assignees" VALUES('c_ude4i2focm3ek','p_pmsmnrykwzz47',0);
INSERT INTO "imported_assignees" VALUES('c_uke2fe6ytv7d3','p_3uu2l6hiksiex',0);
INSERT INTO "imported_assignees" VALUES('c_ukjac7yhgwo6a','p_pmsmnrykwzz47',0);
INSERT INTO "imported_assignees" VALUES('c_ukjac7yhgwo6a','p_3uu2l6hiksiex',1);
INSERT INTO "imported_assignees" VALUES('c_vokhlscjanaq2','p_3uu2l6hiksiex',0);
INSERT INTO "imported_assignees" VALUES('c_xyfkrwxrnqvcj','p_rlla7z3symy7g',0);
INSERT INTO "imported_assignees" VALUES('c_y2nazeoeq7ziu','p_pmsmnrykwzz47',0);
INSERT INTO "imported_assignees" VALUES('c_zpvpjxstcx4nh','p_rlla7z3symy7g',0);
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
INSERT INTO "imports" VALUES('i_5co5pbsps6sfr','p_s6uwqquien4hx','b_xiegz6452huve','81a4cb750e06b518717166a6d7a861ce1144172e5a9035a3caa2cd2cb415b20d','done',42,42,'{"board_id": "b_xiegz6452huve", "url": "http://127.0.0.1:8000/boards/b_xiegz6452huve", "title": "Past", "format": "Otter Boards export", "counts": {"lists": 4, "cards": 21, "labels": 0, "people": 0, "history": 0, "archived_cards": 0}, "plugins": [], "card_fields": [{"title": "Time completed", "cards": 21}], "lists": [{"name": "To do", "cards": 0, "archived_cards": 0, "kind": "ready", "done": false, "archived": false, "first_cards": []}, {"name": "Doing", "cards": 0, "archived_cards": 0, "kind": "started", "done": false, "archived": false, "first_cards": []}, {"name": "Done", "cards": 21, "archived_cards": 0, "kind": "done", "done": true, "archived": false, "first_cards": ["Card 1", "Card 2", "Card 3"]}, {"name": "Dropped", "cards": 0, "archived_cards": 0, "kind": "cancelled", "done": true, "archived": false, "first_cards": []}], "warnings": [], "columns": [], "fields": [], "options": []}','2027-03-12 09:00:00.000000');
INSERT INTO "imports" VALUES('i_vp6akkhupljzg','p_s6uwqquien4hx','b_wffdz2766ku6f','ab3e34fec29f18c561a24881f4a08ef91a8d9597ee7f60bb8db926468663fef8','done',336,336,'{"board_id": "b_wffdz2766ku6f", "url": "http://127.0.0.1:8000/boards/b_wffdz2766ku6f", "title": "A copy", "format": "Otter Boards export", "counts": {"lists": 7, "cards": 24, "labels": 6, "people": 7, "history": 165, "archived_cards": 1}, "plugins": [{"name": "attachments", "title": "Attachments", "rows": 4}, {"name": "blockers", "title": "Blockers (rows)", "rows": 7}, {"name": "checklists", "title": "Checklists (items)", "rows": 11}, {"name": "comments", "title": "Comments", "rows": 6}, {"name": "cycles", "title": "Cycles", "rows": 3}, {"name": "fields", "title": "Fields (definitions)", "rows": 1}, {"name": "git", "title": "Git (links)", "rows": 1}, {"name": "links", "title": "Links", "rows": 2}, {"name": "notifications", "title": "Notifications (watchers)", "rows": 1}, {"name": "recurring", "title": "Repeating cards", "rows": 1}, {"name": "rules", "title": "Rules", "rows": 1}, {"name": "templates", "title": "Card templates", "rows": 1}, {"name": "views", "title": "Views (shared views)", "rows": 2}, {"name": "wip_limits", "title": "WIP limits", "rows": 1}], "card_fields": [{"title": "Estimate", "cards": 14}, {"title": "Priority", "cards": 10}, {"title": "Cycle", "cards": 11}, {"title": "Start date", "cards": 11}, {"title": "Parent", "cards": 4}, {"title": "Page", "cards": 5}, {"title": "Time started", "cards": 7}, {"title": "Time completed", "cards": 4}], "lists": [{"name": "Triage", "cards": 5, "archived_cards": 0, "kind": "triage", "done": false, "archived": false, "first_cards": ["The home page takes six seconds on a train", "Cannot register with a + in my email", "Look for broken links a week after launch"]}, {"name": "Backlog", "cards": 2, "archived_cards": 0, "kind": "backlog", "done": false, "archived": false, "first_cards": ["Translate the site into German", "Give the blog a feed"]}, {"name": "To do", "cards": 5, "archived_cards": 1, "kind": "ready", "done": false, "archived": false, "first_cards": ["Start here: a tour in one minute", "Put the new site live", "Write the launch announcement"]}, {"name": "Doing", "cards": 5, "archived_cards": 0, "kind": "started", "done": false, "archived": false, "first_cards": ["Design the pricing page", "Sign-up form rejects addresses with a plus", "Collect three quotes from customers"]}, {"name": "Review", "cards": 2, "archived_cards": 0, "kind": "started", "done": false, "archived": false, "first_cards": ["Approve the privacy notice", "Check the menu with a keyboard alone"]}, {"name": "Done", "cards": 3, "archived_cards": 0, "kind": "done", "done": true, "archived": false, "first_cards": ["Agree on the site map", "Set up a staging server", "Choose colours and type"]}, {"name": "Cancelled", "cards": 1, "archived_cards": 0, "kind": "cancelled", "done": true, "archived": false, "first_cards": ["Add a chat bubble to every page"]}], "warnings": ["These are not email addresses, and count as names: \"rules@plugin.invalid\".", "The board''s rules are paused. Read them on its Rules page, and resume those that you want.", "Plugins that may call other services stay off until you switch them on: \"Webhooks\".", "These people are kept by name, and get no access. Add or match them in the board''s settings: \"Ann\", \"Sample Designer\", \"Sample Engineer\", \"Robin\", \"Rules\" and 1 more."], "columns": [], "fields": [], "options": []}','2027-03-12 09:00:00.000000');
CREATE TABLE insights_late_parent (
	board_id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	due_date DATE NOT NULL, 
	CONSTRAINT pk_insights_late_parent PRIMARY KEY (board_id, card_id), 
	CONSTRAINT fk_insights_late_parent_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_insights_late_parent_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "insights_late_parent" VALUES('b_xiegz6452huve','c_awvuq2kpo5f3i','2027-03-13');
CREATE TABLE insights_outlook (
	board_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	day DATE NOT NULL, 
	ageing_before DATETIME, 
	late_cycle TEXT, 
	CONSTRAINT pk_insights_outlook PRIMARY KEY (board_id), 
	CONSTRAINT fk_insights_outlook_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "insights_outlook" VALUES('b_xiegz6452huve',31,'2027-03-12',NULL,NULL);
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
INSERT INTO "insights_totals" VALUES('b_xiegz6452huve',31,'2027-02-10','2027-03-11','UTC',21,'[["in","l_4hayql3zf4k3g",0,21,0.0],["out","l_4hayql3zf4k3g",9,1,0.0],["out","l_4hayql3zf4k3g",10,1,0.0],["out","l_4hayql3zf4k3g",11,1,0.0],["out","l_4hayql3zf4k3g",12,1,0.0],["out","l_4hayql3zf4k3g",13,1,0.0],["out","l_4hayql3zf4k3g",14,1,0.0],["out","l_4hayql3zf4k3g",15,1,0.0],["out","l_4hayql3zf4k3g",16,1,0.0],["out","l_4hayql3zf4k3g",17,1,0.0],["out","l_4hayql3zf4k3g",18,1,0.0],["out","l_4hayql3zf4k3g",19,1,0.0],["out","l_4hayql3zf4k3g",20,1,0.0],["out","l_4hayql3zf4k3g",21,1,0.0],["out","l_4hayql3zf4k3g",22,1,0.0],["out","l_4hayql3zf4k3g",23,1,0.0],["out","l_4hayql3zf4k3g",24,1,0.0],["out","l_4hayql3zf4k3g",25,1,0.0],["out","l_4hayql3zf4k3g",26,1,0.0],["out","l_4hayql3zf4k3g",27,1,0.0],["out","l_4hayql3zf4k3g",28,1,0.0],["out","l_4hayql3zf4k3g",29,1,0.0],["finished","l_4hayql3zf4k3g",9,1,781200.0],["finished","l_4hayql3zf4k3g",10,1,867600.0],["finished","l_4hayql3zf4k3g",11,1,954000.0],["finished","l_4hayql3zf4k3g",12,1,1040400.0],["finished","l_4hayql3zf4k3g",13,1,1126800.0],["finished","l_4hayql3zf4k3g",14,1,1213200.0],["finished","l_4hayql3zf4k3g",15,1,1299600.0],["finished","l_4hayql3zf4k3g",16,1,1386000.0],["finished","l_4hayql3zf4k3g",17,1,1472400.0],["finished","l_4hayql3zf4k3g",18,1,1558800.0],["finished","l_4hayql3zf4k3g",19,1,1645200.0],["finished","l_4hayql3zf4k3g",20,1,1731600.0],["finished","l_4hayql3zf4k3g",21,1,1818000.0],["finished","l_4hayql3zf4k3g",22,1,1904400.0],["finished","l_4hayql3zf4k3g",23,1,1990800.0],["finished","l_4hayql3zf4k3g",24,1,2077200.0],["finished","l_4hayql3zf4k3g",25,1,2163600.0],["finished","l_4hayql3zf4k3g",26,1,2250000.0],["finished","l_4hayql3zf4k3g",27,1,2336400.0],["finished","l_4hayql3zf4k3g",28,1,2422800.0],["finished","l_4hayql3zf4k3g",29,1,2509200.0]]');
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
INSERT INTO "invitations" VALUES('i_d56ae53idjbjg','2182d9953904b42adb1bc25db030ce60899e6e5b0de29340c783a6d444a3dd31','b_emfp5z6g3uqgm','p_d7etnc6k32js7','viewer',NULL,'2027-03-19 09:00:00.000000');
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
INSERT INTO "jobs" VALUES(5,'mail.send','b_emfp5z6g3uqgm',NULL,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000','m_xecjnxv6j2tjq');
INSERT INTO "jobs" VALUES(6,'insights','b_wffdz2766ku6f',166,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000',NULL);
INSERT INTO "jobs" VALUES(7,'webhooks','b_emfp5z6g3uqgm',166,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000',NULL);
INSERT INTO "jobs" VALUES(8,'webhooks','b_emfp5z6g3uqgm',167,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000',NULL);
INSERT INTO "jobs" VALUES(9,'webhooks','b_emfp5z6g3uqgm',168,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000',NULL);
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
INSERT INTO "labels" VALUES('t_26shanzenfqov','b_emfp5z6g3uqgm','design','design','purple');
INSERT INTO "labels" VALUES('t_apflh6rpazpnn','b_emfp5z6g3uqgm','content','content','blue');
INSERT INTO "labels" VALUES('t_55fuvgsxtvzm5','b_emfp5z6g3uqgm','engineering','engineering','teal');
INSERT INTO "labels" VALUES('t_a77m2erimiz2y','b_emfp5z6g3uqgm','bug','bug','red');
INSERT INTO "labels" VALUES('t_6jjcnylmox43j','b_emfp5z6g3uqgm','launch','launch','orange');
INSERT INTO "labels" VALUES('t_glrnlkq4yuuir','b_emfp5z6g3uqgm','chore','chore','yellow');
INSERT INTO "labels" VALUES('t_honstsnqjql4t','b_wffdz2766ku6f','bug','bug','red');
INSERT INTO "labels" VALUES('t_qwl4uh4r2izqf','b_wffdz2766ku6f','chore','chore','yellow');
INSERT INTO "labels" VALUES('t_jvlcxdesxzg72','b_wffdz2766ku6f','content','content','blue');
INSERT INTO "labels" VALUES('t_nugnq6dkhlkdi','b_wffdz2766ku6f','design','design','purple');
INSERT INTO "labels" VALUES('t_pzjvi6rvqmbaf','b_wffdz2766ku6f','engineering','engineering','teal');
INSERT INTO "labels" VALUES('t_66iaqw3fi64z6','b_wffdz2766ku6f','launch','launch','orange');
CREATE TABLE links_link (
	card_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	CONSTRAINT pk_links_link PRIMARY KEY (card_id, other_id), 
	CONSTRAINT fk_links_link_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_links_link_other_id FOREIGN KEY(other_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "links_link" VALUES('c_duhwbffmuxymf','c_doa2i7xhh7eho','duplicate_of');
INSERT INTO "links_link" VALUES('c_rarptbsra4j34','c_tqxgyifg7kmpp','related');
INSERT INTO "links_link" VALUES('c_6oniu6avwkxtc','c_rqfiltloyvt73','duplicate_of');
INSERT INTO "links_link" VALUES('c_5xjjwutktya2l','c_oce4tuls5sybh','related');
CREATE TABLE links_mention (
	card_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	source_id TEXT NOT NULL, 
	CONSTRAINT pk_links_mention PRIMARY KEY (card_id, other_id, source_id), 
	CONSTRAINT fk_links_mention_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_links_mention_other_id FOREIGN KEY(other_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "links_mention" VALUES('c_duhwbffmuxymf','c_doa2i7xhh7eho','description');
INSERT INTO "links_mention" VALUES('c_6oniu6avwkxtc','c_rqfiltloyvt73','description');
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
INSERT INTO "lists" VALUES('l_fbivwi5jqo2ly','b_emfp5z6g3uqgm','Triage','triage',0,0,0,5,'triage');
INSERT INTO "lists" VALUES('l_wku3wdwdttfel','b_emfp5z6g3uqgm','Backlog','backlog',4294967296,0,0,2,'backlog');
INSERT INTO "lists" VALUES('l_fqtnlckz6ycre','b_emfp5z6g3uqgm','To do','to do',8589934592,0,0,5,'ready');
INSERT INTO "lists" VALUES('l_356ekv5jkpyty','b_emfp5z6g3uqgm','Doing','doing',12884901888,0,0,5,'started');
INSERT INTO "lists" VALUES('l_zveititvknwp2','b_emfp5z6g3uqgm','Review','review',17179869184,0,0,2,'started');
INSERT INTO "lists" VALUES('l_z4uji26dvcvgn','b_emfp5z6g3uqgm','Done','done',21474836480,1,0,3,'done');
INSERT INTO "lists" VALUES('l_gps7kqqwlohew','b_emfp5z6g3uqgm','Cancelled','cancelled',25769803776,1,0,1,'cancelled');
INSERT INTO "lists" VALUES('l_dap3j77zjnzyf','b_aqaqgugogijir','To do','to do',0,0,0,1,'ready');
INSERT INTO "lists" VALUES('l_uw6lpz6ch7sa3','b_aqaqgugogijir','Doing','doing',4294967296,0,0,0,'started');
INSERT INTO "lists" VALUES('l_532dsd4e5ftap','b_aqaqgugogijir','Done','done',8589934592,1,0,0,'done');
INSERT INTO "lists" VALUES('l_4hayql3zf4k3g','b_xiegz6452huve','To do','to do',0,0,0,9,'ready');
INSERT INTO "lists" VALUES('l_h6rwnerfetpsu','b_xiegz6452huve','Doing','doing',4294967296,0,0,0,'started');
INSERT INTO "lists" VALUES('l_s75snf2zdkzx7','b_xiegz6452huve','Done','done',8589934592,1,0,21,'done');
INSERT INTO "lists" VALUES('l_z4ijws7wjajun','b_xiegz6452huve','Dropped','dropped',12884901888,1,0,0,'cancelled');
INSERT INTO "lists" VALUES('l_2gfsu2ow7khp3','b_wffdz2766ku6f','Triage','triage',0,0,0,5,'triage');
INSERT INTO "lists" VALUES('l_3bkni2xls5far','b_wffdz2766ku6f','Backlog','backlog',4294967296,0,0,2,'backlog');
INSERT INTO "lists" VALUES('l_6qlo2cqxldikq','b_wffdz2766ku6f','To do','to do',8589934592,0,0,5,'ready');
INSERT INTO "lists" VALUES('l_fm5rch5m2speb','b_wffdz2766ku6f','Doing','doing',12884901888,0,0,5,'started');
INSERT INTO "lists" VALUES('l_fsuc6ikya6gdk','b_wffdz2766ku6f','Review','review',17179869184,0,0,2,'started');
INSERT INTO "lists" VALUES('l_tfhd2zzcnjmz7','b_wffdz2766ku6f','Done','done',21474836480,1,0,3,'done');
INSERT INTO "lists" VALUES('l_wez7ovsuy3br3','b_wffdz2766ku6f','Cancelled','cancelled',25769803776,1,0,1,'cancelled');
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
INSERT INTO "members" VALUES('b_emfp5z6g3uqgm','p_d7etnc6k32js7','owner',0,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_emfp5z6g3uqgm','p_pdta7c2z5acpl','member',1,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_emfp5z6g3uqgm','p_lufygavibigaa','member',1,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_emfp5z6g3uqgm','p_dyll3k2ux27fg','member',1,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_emfp5z6g3uqgm','p_s6uwqquien4hx','member',1,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_emfp5z6g3uqgm','p_ifvp6rhr2ayj2','member',0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "members" VALUES('b_aqaqgugogijir','p_s6uwqquien4hx','owner',0,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_xiegz6452huve','p_s6uwqquien4hx','owner',0,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_wffdz2766ku6f','p_s6uwqquien4hx','owner',0,'2027-03-12 09:00:00.000000',0);
CREATE TABLE notifications_mail_choice (
	person_id TEXT NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_notifications_mail_choice PRIMARY KEY (person_id), 
	CONSTRAINT fk_notifications_mail_choice_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "notifications_mail_choice" VALUES('p_s6uwqquien4hx','2027-03-12 09:00:00.000000');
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
INSERT INTO "notifications_notification" VALUES('r_pnzrmaq6mtugr','p_lufygavibigaa','c_arda23ujtlzhb','assigned','assigned:b_emfp5z6g3uqgm:p_d7etnc6k32js7','ann@otter.test',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_bhmd6obcebhqf','p_d7etnc6k32js7','c_fvs3csmomawds','assigned','assigned:b_emfp5z6g3uqgm:p_pdta7c2z5acpl','Sample Designer',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_w3pntsmi7jsw5','p_pdta7c2z5acpl','c_ft5zvckhdexj3','commented','commented:c_ft5zvckhdexj3','Sample Writer','r_3lsmz7a2vir33','Could Team stand out a little more? It is the plan that most people want.',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_hfhoxdhc2wswr','p_dyll3k2ux27fg','c_ft5zvckhdexj3','commented','commented:c_ft5zvckhdexj3','Sample Designer','r_bv6iogt432d5u','Good idea. It now has a coloured border, and comes first on a phone.',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_s3if5ysiy3i3x','p_d7etnc6k32js7','c_doa2i7xhh7eho','commented','commented:c_doa2i7xhh7eho','Sample Engineer','r_r54jqi4sll6xx','Found it: our pattern leaves out +. The fix is on staging.',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_vz6s66boivseb','p_d7etnc6k32js7','c_uayxspr4xiosu','mentioned','mentioned:r_umi2muqugvqe4','Sample Writer','r_umi2muqugvqe4','@ann@otter.test this is ready for you. Only the part about cookies has changed.',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_dfiuwrdwvxnpv','p_d7etnc6k32js7','c_doa2i7xhh7eho','card_changed','card_changed:c_doa2i7xhh7eho','Sample Designer',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,'Sample Designer set Page to Sign-up');
INSERT INTO "notifications_notification" VALUES('r_hda2gdhcg667b','p_pdta7c2z5acpl','c_g443yllins45a','assigned','assigned:b_emfp5z6g3uqgm:p_d7etnc6k32js7','ann@otter.test via Sample assistant',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_vtcaz4tstwpyj','p_ifvp6rhr2ayj2','c_43z7ggtps6xp5','assigned','assigned:b_emfp5z6g3uqgm:p_d7etnc6k32js7','Ann',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_lpcngl7a3co7v','p_d7etnc6k32js7','c_43z7ggtps6xp5','question','question:b_emfp5z6g3uqgm:Robin asks: The cactus too?','Robin',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,'Robin asks: The cactus too?');
INSERT INTO "notifications_notification" VALUES('r_uqcof3wkyfj36','p_s6uwqquien4hx','c_u3j7ebehd7w5a','assigned','assigned:b_emfp5z6g3uqgm:p_d7etnc6k32js7','Ann',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_mend4rnhmdbrc','p_d7etnc6k32js7','c_u3j7ebehd7w5a','mentioned','mentioned:r_2djxugbwriss5','bo@otter.test','r_2djxugbwriss5','Second thoughts, @ann',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_7rc66sq3rufld','p_ifvp6rhr2ayj2','c_43z7ggtps6xp5','commented','commented:c_43z7ggtps6xp5','Greet via Rules','r_rszn2zc3yx5f5','A rule saw this.',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
CREATE TABLE notifications_watcher (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	CONSTRAINT pk_notifications_watcher PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_notifications_watcher_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_notifications_watcher_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "notifications_watcher" VALUES('c_doa2i7xhh7eho','p_d7etnc6k32js7');
INSERT INTO "notifications_watcher" VALUES('c_rqfiltloyvt73','p_3uu2l6hiksiex');
CREATE TABLE oauth_access_tokens (
	token_hash TEXT NOT NULL, 
	grant_id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_oauth_access_tokens PRIMARY KEY (token_hash), 
	CONSTRAINT fk_oauth_access_tokens_grant_id FOREIGN KEY(grant_id) REFERENCES oauth_grants (id) ON DELETE CASCADE
);
INSERT INTO "oauth_access_tokens" VALUES('d982d1e1e63937168405e065ed147c58652da9c373ef296467152724e37429a5','k_2rrklg3f5qxts','2027-03-12 10:00:00.000000');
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
INSERT INTO "oauth_clients" VALUES('client_7kx4gduf3fsxl','Helper','["https://assistant.test/callback"]',NULL,NULL,'2027-03-12 09:00:00.000000','2028-03-11 09:00:00.000000');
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
INSERT INTO "oauth_grants" VALUES('k_2rrklg3f5qxts','client_7kx4gduf3fsxl','http://127.0.0.1:8000/mcp','https://assistant.test/callback','ecouaa3qES2rh6k8xv34jSX8PCx4Ls8B2EEU_nr0TX4','297448155e8e251cb207a697232d68e7dbbb0d2a5b284128af44bfb0ee162a8e','69ce14d93e10d5d45c07cc841167a5e8641f1e09a38ee51c3a81acd70c98f252','b8ebac7171053df7002bc7e9b7cdd0397e2d3d2cedc3692e933632a4d5186b95','2027-06-10 09:00:00.000000','[["ZATCTRW3r1JomIxDIcKgwUx7LPHNfJgkmaL_qYbE5KA", "2027-03-12T09:00:00+00:00"]]');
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
INSERT INTO "outbox" VALUES('m_xecjnxv6j2tjq','invitation','bo@otter.test','p_d7etnc6k32js7','b_emfp5z6g3uqgm','Ann added you to "Sample: website launch"','Ann (ann@otter.test) added you to "Sample: website launch" on Otter Boards, as member.

Open it here:

http://127.0.0.1:8000/boards/b_emfp5z6g3uqgm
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
INSERT INTO "people" VALUES('p_d7etnc6k32js7','ann@otter.test','Ann','$argon2id$v=19$m=65536,t=3,p=4$sfM67FROWyZ+vqVTEUL6kA$xHXHjM/Ylittor2oDMiN627peVtIz+lld4XrGpVyFbk',1,1,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_pdta7c2z5acpl','designer@sample.invalid','Sample Designer',NULL,1,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_lufygavibigaa','engineer@sample.invalid','Sample Engineer',NULL,1,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_dyll3k2ux27fg','writer@sample.invalid','Sample Writer',NULL,1,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_s6uwqquien4hx','bo@otter.test','',NULL,1,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('plugin_git','git@plugin.invalid','Git',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_ifvp6rhr2ayj2','robin@ifvp6rhr.agent.invalid','Robin',NULL,1,0,'2027-03-12 09:00:00.000000',1,'p_d7etnc6k32js7');
INSERT INTO "people" VALUES('plugin_rules','rules@plugin.invalid','Rules',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_3uu2l6hiksiex','p_3uu2l6hiksiex@imported.invalid','Ann (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_pmsmnrykwzz47','p_pmsmnrykwzz47@imported.invalid','Sample Designer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_rlla7z3symy7g','p_rlla7z3symy7g@imported.invalid','Sample Engineer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_tctwslothflac','p_tctwslothflac@imported.invalid','Robin (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_von3425iwitr5','p_von3425iwitr5@imported.invalid','Rules (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_zocacxveuo4iz','p_zocacxveuo4iz@imported.invalid','Sample Writer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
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
INSERT INTO "recurring_repeat" VALUES('c_43z7ggtps6xp5','weekly',0,'Triage',NULL,NULL,NULL);
INSERT INTO "recurring_repeat" VALUES('c_aoc5azwpfrm7h','weekly',0,'Triage',NULL,NULL,NULL);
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
INSERT INTO "rules_firing" VALUES(1,'r_q4lad24iqebqj','c_43z7ggtps6xp5',23,'2027-03-12 09:00:00.000000','after a change by ann@otter.test',0,'done','commented','run_wno3kaz5abd6x');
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
INSERT INTO "rules_rule" VALUES('r_q4lad24iqebqj','b_emfp5z6g3uqgm','Greet','{"when": "card.added", "changed": "", "schedule": null, "target": "", "only": "label:chore", "then": [{"tool": "add_comment", "arguments": {"text": "A rule saw this."}}]}','2027-03-12 09:00:00.000000',0,1,'ann@otter.test',0,NULL,25,NULL,164,NULL,0);
INSERT INTO "rules_rule" VALUES('r_mgd5ivslvwm2k','b_wffdz2766ku6f','Greet','{"when": "card.added", "changed": "", "schedule": null, "target": "", "only": "label:chore", "then": [{"tool": "add_comment", "arguments": {"text": "A rule saw this."}}]}','2027-03-12 09:00:00.000000',0,0,NULL,0,NULL,NULL,NULL,0,NULL,0);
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
INSERT INTO "sign_ins" VALUES('9afb27c3977e05e63ed7f3ba7d584c782b76384d74c1394dd2629109d221ff56','p_d7etnc6k32js7','2027-04-11 09:00:00.000000');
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
INSERT INTO "stand_ins" VALUES('p_3uu2l6hiksiex','b_wffdz2766ku6f','ann@otter.test','Ann','owner');
INSERT INTO "stand_ins" VALUES('p_pmsmnrykwzz47','b_wffdz2766ku6f','designer@sample.invalid','Sample Designer','member');
INSERT INTO "stand_ins" VALUES('p_rlla7z3symy7g','b_wffdz2766ku6f','engineer@sample.invalid','Sample Engineer','member');
INSERT INTO "stand_ins" VALUES('p_tctwslothflac','b_wffdz2766ku6f','robin@ifvp6rhr.agent.invalid','Robin','member');
INSERT INTO "stand_ins" VALUES('p_von3425iwitr5','b_wffdz2766ku6f',NULL,'Rules',NULL);
INSERT INTO "stand_ins" VALUES('p_zocacxveuo4iz','b_wffdz2766ku6f','writer@sample.invalid','Sample Writer','member');
CREATE TABLE templates_template (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	content JSON NOT NULL, 
	removed_at DATETIME, 
	CONSTRAINT pk_templates_template PRIMARY KEY (id), 
	CONSTRAINT fk_templates_template_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "templates_template" VALUES('r_r5c56delrz55s','b_emfp5z6g3uqgm','Chore','{"title": "Water the plants", "description": "", "labels": ["chore"], "values": {}, "checklist": [], "subcards": []}',NULL);
INSERT INTO "templates_template" VALUES('r_tjkd2fezi4fe2','b_wffdz2766ku6f','Chore','{"title": "Water the plants", "description": "", "labels": ["chore"], "values": {}, "checklist": [], "subcards": []}',NULL);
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
INSERT INTO "views_own_view" VALUES('p_d7etnc6k32js7','r_eygzm255agcte','b_emfp5z6g3uqgm','My week','assignee:me is:open','table','due','','',NULL);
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
INSERT INTO "views_shared_view" VALUES('r_7rrlh5swze5gq','b_emfp5z6g3uqgm','Who has what','is:open','board','','assignee','',NULL);
INSERT INTO "views_shared_view" VALUES('r_xutfml7ftrf7k','b_emfp5z6g3uqgm','By label','','table','','label','',NULL);
INSERT INTO "views_shared_view" VALUES('r_6mvwdesdji6lr','b_wffdz2766ku6f','Who has what','is:open','board','','assignee','',NULL);
INSERT INTO "views_shared_view" VALUES('r_w6ogu3lsqubvr','b_wffdz2766ku6f','By label','','table','','label','',NULL);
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
INSERT INTO "webhooks_delivery" VALUES(1,'r_imgfntakku2nv','2027-03-12 09:00:00.000000',163,'card.ticked',1,'delivered',200,NULL);
CREATE TABLE webhooks_pending (
	webhook_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	CONSTRAINT pk_webhooks_pending PRIMARY KEY (webhook_id, seq), 
	CONSTRAINT fk_webhooks_pending_webhook_id FOREIGN KEY(webhook_id) REFERENCES webhooks_webhook (id) ON DELETE CASCADE
);
INSERT INTO "webhooks_pending" VALUES('r_imgfntakku2nv',166);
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
INSERT INTO "webhooks_webhook" VALUES('r_imgfntakku2nv','b_emfp5z6g3uqgm','http://127.0.0.1:53461','127.0.0.1','whsec_Yb+UqBRCdAP0+wzME9hFS9yMFR5QgtwX57WOyhHN3J8=','json','["card.ticked"]',1,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.100000');
CREATE TABLE wip_limits_limit (
	list_id TEXT NOT NULL, 
	cards INTEGER NOT NULL, 
	CONSTRAINT pk_wip_limits_limit PRIMARY KEY (list_id), 
	CONSTRAINT fk_wip_limits_limit_list_id FOREIGN KEY(list_id) REFERENCES lists (id) ON DELETE CASCADE
);
INSERT INTO "wip_limits_limit" VALUES('l_356ekv5jkpyty',20);
INSERT INTO "wip_limits_limit" VALUES('l_fm5rch5m2speb',20);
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
CREATE INDEX ix_approvals_connection_id ON approvals (connection_id);
CREATE INDEX ix_approvals_person_id ON approvals (person_id);
CREATE INDEX ix_approvals_board_id ON approvals (board_id);
CREATE INDEX ix_approvals_expires_at ON approvals (expires_at);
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
