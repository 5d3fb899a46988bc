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
INSERT INTO "activity" VALUES(1,'b_zomk64ke6voun',1,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'board.created','made the board','{}','{"title": "Sample: website launch"}','["b_zomk64ke6voun:archived"]','{"operation": "archive_board", "arguments": {"board": "b_zomk64ke6voun"}}','run_znpet24sl3ylu',NULL,0,1,NULL,0);
INSERT INTO "activity" VALUES(2,'b_zomk64ke6voun',2,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'member.added','added designer@sample.invalid as member','{}','{"email": "designer@sample.invalid", "role": "member"}','["p_xnvsvipy2ctsu:core"]','{"operation": "remove_member", "arguments": {"board": "b_zomk64ke6voun", "email": "designer@sample.invalid"}}','run_m4enqru72cxcd',NULL,0,2,NULL,0);
INSERT INTO "activity" VALUES(3,'b_zomk64ke6voun',3,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'member.added','added engineer@sample.invalid as member','{}','{"email": "engineer@sample.invalid", "role": "member"}','["p_dndx7kwmfiffu:core"]','{"operation": "remove_member", "arguments": {"board": "b_zomk64ke6voun", "email": "engineer@sample.invalid"}}','run_n3drw6xc4uqf2',NULL,0,3,NULL,0);
INSERT INTO "activity" VALUES(4,'b_zomk64ke6voun',4,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'member.added','added writer@sample.invalid as member','{}','{"email": "writer@sample.invalid", "role": "member"}','["p_sw7ibtgjrxc26:core"]','{"operation": "remove_member", "arguments": {"board": "b_zomk64ke6voun", "email": "writer@sample.invalid"}}','run_4sdmmhlramdup',NULL,0,4,NULL,0);
INSERT INTO "activity" VALUES(5,'b_zomk64ke6voun',5,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'list.renamed','renamed the list Ready to To do','{"list_id": "l_xzfglffl3rbxa", "name": "Ready"}','{"list_id": "l_xzfglffl3rbxa", "name": "To do"}','["l_xzfglffl3rbxa:name"]','{"operation": "edit_list", "arguments": {"board": "b_zomk64ke6voun", "list_name": "l_xzfglffl3rbxa", "name": "Ready"}}','run_3h7euoixg6ezm',NULL,0,5,NULL,0);
INSERT INTO "activity" VALUES(6,'b_zomk64ke6voun',6,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'label.added','made the label design','{}','{"name": "design"}','["t_ylloe6xfl4cj4:core"]','{"operation": "remove_label", "arguments": {"board": "b_zomk64ke6voun", "label": "design"}}','run_qonwkbc3lc63w',NULL,0,6,NULL,0);
INSERT INTO "activity" VALUES(7,'b_zomk64ke6voun',7,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'label.added','made the label content','{}','{"name": "content"}','["t_pxeqmni3enp6b:core"]','{"operation": "remove_label", "arguments": {"board": "b_zomk64ke6voun", "label": "content"}}','run_2zku7t5cubeo7',NULL,0,7,NULL,0);
INSERT INTO "activity" VALUES(8,'b_zomk64ke6voun',8,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'label.added','made the label engineering','{}','{"name": "engineering"}','["t_az5mhjgrptiyj:core"]','{"operation": "remove_label", "arguments": {"board": "b_zomk64ke6voun", "label": "engineering"}}','run_5kxc72oxm3lq4',NULL,0,8,NULL,0);
INSERT INTO "activity" VALUES(9,'b_zomk64ke6voun',9,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'label.added','made the label bug','{}','{"name": "bug"}','["t_4gcyvgbwbcmxx:core"]','{"operation": "remove_label", "arguments": {"board": "b_zomk64ke6voun", "label": "bug"}}','run_cl2ob5ofp7dkp',NULL,0,9,NULL,0);
INSERT INTO "activity" VALUES(10,'b_zomk64ke6voun',10,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'label.added','made the label launch','{}','{"name": "launch"}','["t_hk2ernhzh6ntq:core"]','{"operation": "remove_label", "arguments": {"board": "b_zomk64ke6voun", "label": "launch"}}','run_dkzcunengngs4',NULL,0,10,NULL,0);
INSERT INTO "activity" VALUES(11,'b_zomk64ke6voun',11,'c_j7d5rhxsbegwj','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Start here: a tour in one minute", "description": "This board and its three sample people are here to be played with.\n\n- **Drag** a card to another list, or type a new one under a list.\n- Press `/` and type `label:` to **filter**, or press **Overdue**.\n- Press `Ctrl+K` (`\u2318K`) for **every command**, and `?` for the keys.\n- Filter by `priority:>=high OR label:bug`, and save that under **Display**.\n- Open **Table**, sort it by a heading, and change a cell.\n- Under **Views**, drag a card in **Lanes**, stretch a bar in the **Timeline**, and plan the next of the **Cycles**.\n- Open #17 in **Triage**, and **merge** it into #8, which it repeats. #18 is split into **sub-cards**.\n- Open **Assistants**: one made the latest changes, and you can **undo** them all at once.\n- Open the board in a second window, and watch a change arrive.\n\nWhen you have seen enough, delete the board in **Settings**.\n", "due_date": "2027-03-12", "list_id": "l_xzfglffl3rbxa", "assignees": ["ann@otter.test"], "labels": [], "list": "To do", "kind": "ready", "done": false}','["c_j7d5rhxsbegwj:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_j7d5rhxsbegwj"}}','run_rachwcarw26nz',NULL,0,11,NULL,0);
INSERT INTO "activity" VALUES(12,'b_zomk64ke6voun',12,'c_5yjqemzkuuhcn','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Put the new site live", "description": "Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.", "due_date": "2027-03-21", "list_id": "l_xzfglffl3rbxa", "assignees": ["ann@otter.test", "engineer@sample.invalid"], "labels": ["launch"], "list": "To do", "kind": "ready", "done": false}','["c_5yjqemzkuuhcn:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5yjqemzkuuhcn"}}','run_anhxe4ulpsxy3',NULL,0,12,NULL,0);
INSERT INTO "activity" VALUES(13,'b_zomk64ke6voun',13,'c_vne7gfo2ks4as','2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Write the launch announcement", "description": "One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.", "due_date": "2027-03-17", "list_id": "l_xzfglffl3rbxa", "assignees": ["writer@sample.invalid"], "labels": ["content", "launch"], "list": "To do", "kind": "ready", "done": false}','["c_vne7gfo2ks4as:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_vne7gfo2ks4as"}}','run_qtpavtmrpaunx',NULL,0,13,NULL,0);
INSERT INTO "activity" VALUES(14,'b_zomk64ke6voun',14,'c_hu3kc4gauyqkb','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Redirect the old addresses", "description": "", "due_date": "2027-03-18", "list_id": "l_xzfglffl3rbxa", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "kind": "ready", "done": false}','["c_hu3kc4gauyqkb:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_hu3kc4gauyqkb"}}','run_27gcw76cedxkp',NULL,0,14,NULL,0);
INSERT INTO "activity" VALUES(15,'b_zomk64ke6voun',15,'c_vehgw4qbztnvt','2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Compress the images on the home page", "description": "", "due_date": null, "list_id": "l_xzfglffl3rbxa", "assignees": [], "labels": [], "list": "To do", "kind": "ready", "done": false}','["c_vehgw4qbztnvt:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_vehgw4qbztnvt"}}','run_25xgq6452tyij',NULL,0,15,NULL,0);
INSERT INTO "activity" VALUES(16,'b_zomk64ke6voun',16,'c_be47pcqqiqtnr','2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Footer links are cut off on small phones", "description": "", "due_date": null, "list_id": "l_xzfglffl3rbxa", "assignees": [], "labels": [], "list": "To do", "kind": "ready", "done": false}','["c_be47pcqqiqtnr:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_be47pcqqiqtnr"}}','run_xk5lma56uedk4',NULL,0,16,NULL,0);
INSERT INTO "activity" VALUES(17,'b_zomk64ke6voun',17,'c_mgc3bb3jdhvyg','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Design the pricing page", "description": "Three plans side by side, and one under another on a phone.\n\n| Plan | For |\n|---|---|\n| Free | One person |\n| Team | Up to 20 |\n| Company | Everyone else |", "due_date": "2027-03-13", "list_id": "l_xzfglffl3rbxa", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','["c_mgc3bb3jdhvyg:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_mgc3bb3jdhvyg"}}','run_e7l2xed4xkmgr',NULL,0,17,NULL,0);
INSERT INTO "activity" VALUES(18,'b_zomk64ke6voun',18,'c_miwbgxtadrwzx','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sign-up form rejects addresses with a plus", "description": "1. Open the sign-up form.\n2. Enter `name+news@example.com`.\n3. It says that the address is not valid.", "due_date": "2027-03-11", "list_id": "l_xzfglffl3rbxa", "assignees": ["engineer@sample.invalid"], "labels": ["bug", "engineering"], "list": "To do", "kind": "ready", "done": false}','["c_miwbgxtadrwzx:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_miwbgxtadrwzx"}}','run_vug3gvz524e5n',NULL,0,18,NULL,0);
INSERT INTO "activity" VALUES(19,'b_zomk64ke6voun',19,'c_to5cnwjdwqxxf','2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Collect three quotes from customers", "description": "", "due_date": "2027-03-15", "list_id": "l_xzfglffl3rbxa", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','["c_to5cnwjdwqxxf:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_to5cnwjdwqxxf"}}','run_ueyncsjgybq7x',NULL,0,19,NULL,0);
INSERT INTO "activity" VALUES(20,'b_zomk64ke6voun',20,'c_wdh26qkgtr2dk','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Approve the privacy notice", "description": "", "due_date": "2027-03-10", "list_id": "l_xzfglffl3rbxa", "assignees": ["ann@otter.test"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','["c_wdh26qkgtr2dk:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_wdh26qkgtr2dk"}}','run_f6ajfexian7mo',NULL,0,20,NULL,0);
INSERT INTO "activity" VALUES(21,'b_zomk64ke6voun',21,'c_y7v2lscpoph7l','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Check the menu with a keyboard alone", "description": "", "due_date": "2027-03-14", "list_id": "l_xzfglffl3rbxa", "assignees": ["designer@sample.invalid", "ann@otter.test"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','["c_y7v2lscpoph7l:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_y7v2lscpoph7l"}}','run_jpsncwn7obyjb',NULL,0,21,NULL,0);
INSERT INTO "activity" VALUES(22,'b_zomk64ke6voun',22,'c_x43faqsgv7ni2','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Agree on the site map", "description": "", "due_date": "2027-03-03", "list_id": "l_xzfglffl3rbxa", "assignees": ["ann@otter.test"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','["c_x43faqsgv7ni2:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_x43faqsgv7ni2"}}','run_j7kdihhia3y2q',NULL,0,22,NULL,0);
INSERT INTO "activity" VALUES(23,'b_zomk64ke6voun',23,'c_5kkj3qpsulidr','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Set up a staging server", "description": "", "due_date": "2027-03-06", "list_id": "l_xzfglffl3rbxa", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "kind": "ready", "done": false}','["c_5kkj3qpsulidr:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5kkj3qpsulidr"}}','run_ql2l2q4erjxv2',NULL,0,23,NULL,0);
INSERT INTO "activity" VALUES(24,'b_zomk64ke6voun',24,'c_aai5ekqb3atmy','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Choose colours and type", "description": "", "due_date": "2027-03-08", "list_id": "l_xzfglffl3rbxa", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','["c_aai5ekqb3atmy:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_aai5ekqb3atmy"}}','run_hueu4kh5owl5v',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(25,'b_zomk64ke6voun',25,'c_ndwwgcgs4nci3','2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Film a video for the home page", "description": "Not for this launch.", "due_date": null, "list_id": "l_xzfglffl3rbxa", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','["c_ndwwgcgs4nci3:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_ndwwgcgs4nci3"}}','run_yyoqoz3vfi6rs',NULL,0,25,NULL,0);
INSERT INTO "activity" VALUES(26,'b_zomk64ke6voun',26,'c_km4dl4opbh3il','2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "The home page takes six seconds on a train", "description": "", "due_date": null, "list_id": "l_4vq6zbspjwaoo", "assignees": [], "labels": ["bug"], "list": "Triage", "kind": "triage", "done": false}','["c_km4dl4opbh3il:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_km4dl4opbh3il"}}','run_k4xxwtrg5kvdf',NULL,0,26,NULL,0);
INSERT INTO "activity" VALUES(27,'b_zomk64ke6voun',27,'c_ma4aimnpxebry','2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Cannot register with a + in my email", "description": "From a customer. The same as #8?", "due_date": null, "list_id": "l_4vq6zbspjwaoo", "assignees": [], "labels": ["bug"], "list": "Triage", "kind": "triage", "done": false}','["c_ma4aimnpxebry:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_ma4aimnpxebry"}}','run_m5eers4tu3cma',NULL,0,27,NULL,0);
INSERT INTO "activity" VALUES(28,'b_zomk64ke6voun',28,'c_bbh4rzoic4cbn','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Finish the public pages", "description": "", "due_date": "2027-03-19", "list_id": "l_xzfglffl3rbxa", "assignees": ["designer@sample.invalid"], "labels": ["launch"], "list": "To do", "kind": "ready", "done": false}','["c_bbh4rzoic4cbn:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_bbh4rzoic4cbn"}}','run_afgibjbxca6yj',NULL,0,28,NULL,0);
INSERT INTO "activity" VALUES(29,'b_zomk64ke6voun',29,'c_zjnvlk43uxg3w','2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Backlog','{}','{"title": "Translate the site into German", "description": "", "due_date": null, "list_id": "l_yavna4zsbi6xs", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "Backlog", "kind": "backlog", "done": false}','["c_zjnvlk43uxg3w:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_zjnvlk43uxg3w"}}','run_ogofa6puvoq54',NULL,0,29,NULL,0);
INSERT INTO "activity" VALUES(30,'b_zomk64ke6voun',30,'c_2dkc2vgsgqz4g','2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Backlog','{}','{"title": "Give the blog a feed", "description": "", "due_date": null, "list_id": "l_yavna4zsbi6xs", "assignees": [], "labels": ["engineering"], "list": "Backlog", "kind": "backlog", "done": false}','["c_2dkc2vgsgqz4g:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_2dkc2vgsgqz4g"}}','run_ewicayq4rqzcu',NULL,0,30,NULL,0);
INSERT INTO "activity" VALUES(31,'b_zomk64ke6voun',31,'c_z4vihat5kkjh5','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Add a chat bubble to every page", "description": "Nobody would answer it.", "due_date": null, "list_id": "l_xzfglffl3rbxa", "assignees": ["engineer@sample.invalid"], "labels": [], "list": "To do", "kind": "ready", "done": false}','["c_z4vihat5kkjh5:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_z4vihat5kkjh5"}}','run_wjnspzwwv3urp',NULL,0,31,NULL,0);
INSERT INTO "activity" VALUES(32,'b_zomk64ke6voun',32,'c_mgc3bb3jdhvyg','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_xzfglffl3rbxa", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_ih4bgnruucl76", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_mgc3bb3jdhvyg:place"]','{"operation": "move_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_mgc3bb3jdhvyg", "list_name": "l_xzfglffl3rbxa", "before": "c_miwbgxtadrwzx"}}','run_bbgf53lggtevp',NULL,0,32,NULL,0);
INSERT INTO "activity" VALUES(33,'b_zomk64ke6voun',33,'c_miwbgxtadrwzx','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_xzfglffl3rbxa", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_ih4bgnruucl76", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_miwbgxtadrwzx:place"]','{"operation": "move_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_miwbgxtadrwzx", "list_name": "l_xzfglffl3rbxa", "before": "c_to5cnwjdwqxxf"}}','run_u42kf5yiqowk4',NULL,0,33,NULL,0);
INSERT INTO "activity" VALUES(34,'b_zomk64ke6voun',34,'c_to5cnwjdwqxxf','2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_xzfglffl3rbxa", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_ih4bgnruucl76", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_to5cnwjdwqxxf:place"]','{"operation": "move_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_to5cnwjdwqxxf", "list_name": "l_xzfglffl3rbxa", "before": "c_wdh26qkgtr2dk"}}','run_5opgj7cmai6nj',NULL,0,34,NULL,0);
INSERT INTO "activity" VALUES(35,'b_zomk64ke6voun',35,'c_wdh26qkgtr2dk','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_xzfglffl3rbxa", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_kjsto4x7awzaf", "list": "Review", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_wdh26qkgtr2dk:place"]','{"operation": "move_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_wdh26qkgtr2dk", "list_name": "l_xzfglffl3rbxa", "before": "c_y7v2lscpoph7l"}}','run_ycz7iczncz2ef',NULL,0,35,NULL,0);
INSERT INTO "activity" VALUES(36,'b_zomk64ke6voun',36,'c_y7v2lscpoph7l','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_xzfglffl3rbxa", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_kjsto4x7awzaf", "list": "Review", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_y7v2lscpoph7l:place"]','{"operation": "move_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_y7v2lscpoph7l", "list_name": "l_xzfglffl3rbxa", "before": "c_x43faqsgv7ni2"}}','run_g3u7tsxbuo2ks',NULL,0,36,NULL,0);
INSERT INTO "activity" VALUES(37,'b_zomk64ke6voun',37,'c_x43faqsgv7ni2','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_xzfglffl3rbxa", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_2qjsib44vlv5k", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','["c_x43faqsgv7ni2:place"]','{"operation": "move_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_x43faqsgv7ni2", "list_name": "l_xzfglffl3rbxa", "before": "c_5kkj3qpsulidr"}}','run_ienv2akjk4faw',NULL,0,37,NULL,0);
INSERT INTO "activity" VALUES(38,'b_zomk64ke6voun',38,'c_5kkj3qpsulidr','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_xzfglffl3rbxa", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_2qjsib44vlv5k", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','["c_5kkj3qpsulidr:place"]','{"operation": "move_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5kkj3qpsulidr", "list_name": "l_xzfglffl3rbxa", "before": "c_aai5ekqb3atmy"}}','run_rk4vafrhp3chv',NULL,0,38,NULL,0);
INSERT INTO "activity" VALUES(39,'b_zomk64ke6voun',39,'c_aai5ekqb3atmy','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_xzfglffl3rbxa", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_2qjsib44vlv5k", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','["c_aai5ekqb3atmy:place"]','{"operation": "move_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_aai5ekqb3atmy", "list_name": "l_xzfglffl3rbxa", "before": "c_ndwwgcgs4nci3"}}','run_5m5226bnpj4p3',NULL,0,39,NULL,0);
INSERT INTO "activity" VALUES(40,'b_zomk64ke6voun',40,'c_bbh4rzoic4cbn','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_xzfglffl3rbxa", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_ih4bgnruucl76", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_bbh4rzoic4cbn:place"]','{"operation": "move_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_bbh4rzoic4cbn", "list_name": "l_xzfglffl3rbxa", "before": "c_z4vihat5kkjh5"}}','run_ixautsehavhhw',NULL,0,40,NULL,0);
INSERT INTO "activity" VALUES(41,'b_zomk64ke6voun',41,'c_z4vihat5kkjh5','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Cancelled','{"list_id": "l_xzfglffl3rbxa", "list": "To do", "kind": "ready", "done": false}','{"list_id": "l_ru2lwkxr462if", "list": "Cancelled", "kind": "cancelled", "done": true}','["c_z4vihat5kkjh5:place"]','{"operation": "move_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_z4vihat5kkjh5", "list_name": "l_xzfglffl3rbxa", "before": null}}','run_4rpu2fdy5w7wj',NULL,0,41,NULL,0);
INSERT INTO "activity" VALUES(42,'b_zomk64ke6voun',42,'c_ndwwgcgs4nci3','2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'card.archived','archived the card','{"list_id": "l_xzfglffl3rbxa", "list": "To do", "kind": "ready", "done": false, "archived": false}','{"list_id": "l_xzfglffl3rbxa", "list": "To do", "kind": "ready", "done": false, "archived": true}','["c_ndwwgcgs4nci3:archived"]','{"operation": "restore_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_ndwwgcgs4nci3"}}','run_jmmoa2v5sptkl',NULL,0,42,NULL,0);
INSERT INTO "activity" VALUES(43,'b_zomk64ke6voun',43,'c_miwbgxtadrwzx','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'notifications.watch_card','started watching the card','{}','{"watching": true}','["c_miwbgxtadrwzx:watcher.p_j2e7xnt4oo5pd"]','{"operation": "watch_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_miwbgxtadrwzx", "watching": false}}','run_e4fgjktvfu5tl',NULL,0,43,NULL,0);
INSERT INTO "activity" VALUES(44,'b_zomk64ke6voun',44,'c_ma4aimnpxebry','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'links.link_cards','marked the card as a duplicate of #8','{}','{"other_id": "c_miwbgxtadrwzx", "kind": "duplicate_of"}','["c_ma4aimnpxebry:link.c_miwbgxtadrwzx"]','{"operation": "unlink_cards", "arguments": {"board": "b_zomk64ke6voun", "card": "c_ma4aimnpxebry", "to": "c_miwbgxtadrwzx"}}','run_bp3wb645y3r6t',NULL,0,44,NULL,0);
INSERT INTO "activity" VALUES(45,'b_zomk64ke6voun',45,'c_km4dl4opbh3il','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'links.link_cards','linked the card to #5','{}','{"other_id": "c_vehgw4qbztnvt", "kind": "related"}','["c_km4dl4opbh3il:link.c_vehgw4qbztnvt"]','{"operation": "unlink_cards", "arguments": {"board": "b_zomk64ke6voun", "card": "c_km4dl4opbh3il", "to": "c_vehgw4qbztnvt"}}','run_abqwbeqrzxtss',NULL,0,45,NULL,0);
INSERT INTO "activity" VALUES(46,'b_zomk64ke6voun',46,'c_5yjqemzkuuhcn','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 3 items to the checklist','{"items": []}','{"items": [{"id": "r_mjvugtyc5mmvx", "text": "Back up the old site", "done": true}, {"id": "r_b5vspxprga3by", "text": "Point the domain at the new server", "done": false}, {"id": "r_fryjr4ftl4brb", "text": "Try a sign-up", "done": false}]}','["c_5yjqemzkuuhcn:checklist.r_mjvugtyc5mmvx", "c_5yjqemzkuuhcn:checklist.r_b5vspxprga3by", "c_5yjqemzkuuhcn:checklist.r_fryjr4ftl4brb"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5yjqemzkuuhcn", "items": [], "remove": ["r_mjvugtyc5mmvx", "r_b5vspxprga3by", "r_fryjr4ftl4brb"]}, "parts": {"c_5yjqemzkuuhcn:checklist.r_mjvugtyc5mmvx": {"operation": "restore_checklist_items", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5yjqemzkuuhcn", "items": [], "remove": ["r_mjvugtyc5mmvx"]}}, "c_5yjqemzkuuhcn:checklist.r_b5vspxprga3by": {"operation": "restore_checklist_items", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5yjqemzkuuhcn", "items": [], "remove": ["r_b5vspxprga3by"]}}, "c_5yjqemzkuuhcn:checklist.r_fryjr4ftl4brb": {"operation": "restore_checklist_items", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5yjqemzkuuhcn", "items": [], "remove": ["r_fryjr4ftl4brb"]}}}}','run_5by7l4lg3mou7',NULL,0,46,NULL,0);
INSERT INTO "activity" VALUES(47,'b_zomk64ke6voun',47,'c_mgc3bb3jdhvyg','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 4 items to the checklist','{"items": []}','{"items": [{"id": "r_hlplfqgwlstyd", "text": "Sketch the three plans", "done": true}, {"id": "r_3ciimp6s55hmg", "text": "Wide layout", "done": true}, {"id": "r_ntacayxejqh5q", "text": "Phone layout", "done": false}, {"id": "r_iuy4gipnbkaul", "text": "Dark theme", "done": false}]}','["c_mgc3bb3jdhvyg:checklist.r_hlplfqgwlstyd", "c_mgc3bb3jdhvyg:checklist.r_3ciimp6s55hmg", "c_mgc3bb3jdhvyg:checklist.r_ntacayxejqh5q", "c_mgc3bb3jdhvyg:checklist.r_iuy4gipnbkaul"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_zomk64ke6voun", "card": "c_mgc3bb3jdhvyg", "items": [], "remove": ["r_hlplfqgwlstyd", "r_3ciimp6s55hmg", "r_ntacayxejqh5q", "r_iuy4gipnbkaul"]}, "parts": {"c_mgc3bb3jdhvyg:checklist.r_hlplfqgwlstyd": {"operation": "restore_checklist_items", "arguments": {"board": "b_zomk64ke6voun", "card": "c_mgc3bb3jdhvyg", "items": [], "remove": ["r_hlplfqgwlstyd"]}}, "c_mgc3bb3jdhvyg:checklist.r_3ciimp6s55hmg": {"operation": "restore_checklist_items", "arguments": {"board": "b_zomk64ke6voun", "card": "c_mgc3bb3jdhvyg", "items": [], "remove": ["r_3ciimp6s55hmg"]}}, "c_mgc3bb3jdhvyg:checklist.r_ntacayxejqh5q": {"operation": "restore_checklist_items", "arguments": {"board": "b_zomk64ke6voun", "card": "c_mgc3bb3jdhvyg", "items": [], "remove": ["r_ntacayxejqh5q"]}}, "c_mgc3bb3jdhvyg:checklist.r_iuy4gipnbkaul": {"operation": "restore_checklist_items", "arguments": {"board": "b_zomk64ke6voun", "card": "c_mgc3bb3jdhvyg", "items": [], "remove": ["r_iuy4gipnbkaul"]}}}}','run_nfo5ufxn6buf7',NULL,0,47,NULL,0);
INSERT INTO "activity" VALUES(48,'b_zomk64ke6voun',48,'c_5kkj3qpsulidr','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added "Order the server" and "Deploy on each push" to the checklist','{"items": []}','{"items": [{"id": "r_e5hfh7vz5c4zc", "text": "Order the server", "done": true}, {"id": "r_y37liwthgioo5", "text": "Deploy on each push", "done": true}]}','["c_5kkj3qpsulidr:checklist.r_e5hfh7vz5c4zc", "c_5kkj3qpsulidr:checklist.r_y37liwthgioo5"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5kkj3qpsulidr", "items": [], "remove": ["r_e5hfh7vz5c4zc", "r_y37liwthgioo5"]}, "parts": {"c_5kkj3qpsulidr:checklist.r_e5hfh7vz5c4zc": {"operation": "restore_checklist_items", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5kkj3qpsulidr", "items": [], "remove": ["r_e5hfh7vz5c4zc"]}}, "c_5kkj3qpsulidr:checklist.r_y37liwthgioo5": {"operation": "restore_checklist_items", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5kkj3qpsulidr", "items": [], "remove": ["r_y37liwthgioo5"]}}}}','run_tofmhlbisoyq5',NULL,0,48,NULL,0);
INSERT INTO "activity" VALUES(49,'b_zomk64ke6voun',49,'c_mgc3bb3jdhvyg','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'attachments.attach_file','attached "prices.csv"','{}','{"attachment_id": "r_4sklox536j6vu"}','["c_mgc3bb3jdhvyg:attachment.r_4sklox536j6vu"]','{"operation": "remove_attachment", "arguments": {"board": "b_zomk64ke6voun", "attachment": "r_4sklox536j6vu"}}','run_dtescc7qhk4di',NULL,0,49,NULL,0);
INSERT INTO "activity" VALUES(50,'b_zomk64ke6voun',50,'c_vne7gfo2ks4as','2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_mgc3bb3jdhvyg"}','["c_vne7gfo2ks4as:blocker.c_mgc3bb3jdhvyg"]','{"operation": "remove_blocker", "arguments": {"board": "b_zomk64ke6voun", "card": "c_vne7gfo2ks4as", "blocked_by": "c_mgc3bb3jdhvyg"}}','run_yqwau22bpmq27',NULL,0,50,NULL,0);
INSERT INTO "activity" VALUES(51,'b_zomk64ke6voun',51,'c_5yjqemzkuuhcn','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #8','{}','{"blocker_id": "c_miwbgxtadrwzx"}','["c_5yjqemzkuuhcn:blocker.c_miwbgxtadrwzx"]','{"operation": "remove_blocker", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5yjqemzkuuhcn", "blocked_by": "c_miwbgxtadrwzx"}}','run_x4kcfcdaxarlz',NULL,0,51,NULL,0);
INSERT INTO "activity" VALUES(52,'b_zomk64ke6voun',52,'c_5yjqemzkuuhcn','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #10','{}','{"blocker_id": "c_wdh26qkgtr2dk"}','["c_5yjqemzkuuhcn:blocker.c_wdh26qkgtr2dk"]','{"operation": "remove_blocker", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5yjqemzkuuhcn", "blocked_by": "c_wdh26qkgtr2dk"}}','run_l57uoa64xpsl3',NULL,0,52,NULL,0);
INSERT INTO "activity" VALUES(53,'b_zomk64ke6voun',53,'c_5yjqemzkuuhcn','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #4','{}','{"blocker_id": "c_hu3kc4gauyqkb"}','["c_5yjqemzkuuhcn:blocker.c_hu3kc4gauyqkb"]','{"operation": "remove_blocker", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5yjqemzkuuhcn", "blocked_by": "c_hu3kc4gauyqkb"}}','run_gexx3ugueeyc5',NULL,0,53,NULL,0);
INSERT INTO "activity" VALUES(54,'b_zomk64ke6voun',54,'c_hu3kc4gauyqkb','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_mgc3bb3jdhvyg"}','["c_hu3kc4gauyqkb:blocker.c_mgc3bb3jdhvyg"]','{"operation": "remove_blocker", "arguments": {"board": "b_zomk64ke6voun", "card": "c_hu3kc4gauyqkb", "blocked_by": "c_mgc3bb3jdhvyg"}}','run_om6cjcjvidnms',NULL,0,54,NULL,0);
INSERT INTO "activity" VALUES(55,'b_zomk64ke6voun',55,'c_y7v2lscpoph7l','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #9','{}','{"blocker_id": "c_to5cnwjdwqxxf"}','["c_y7v2lscpoph7l:blocker.c_to5cnwjdwqxxf"]','{"operation": "remove_blocker", "arguments": {"board": "b_zomk64ke6voun", "card": "c_y7v2lscpoph7l", "blocked_by": "c_to5cnwjdwqxxf"}}','run_vspxvgqcolfjx',NULL,0,55,NULL,0);
INSERT INTO "activity" VALUES(56,'b_zomk64ke6voun',56,'c_zjnvlk43uxg3w','2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker_reason','marked the card as blocked: "waiting for the agency''s quote"','{}','{"reason": "waiting for the agency''s quote"}','["c_zjnvlk43uxg3w:reason.waiting for the agency''s quote"]','{"operation": "remove_blocker_reason", "arguments": {"board": "b_zomk64ke6voun", "card": "c_zjnvlk43uxg3w", "reason": "waiting for the agency''s quote"}}','run_qigya5v2rcmgq',NULL,0,56,NULL,0);
INSERT INTO "activity" VALUES(57,'b_zomk64ke6voun',57,'c_mgc3bb3jdhvyg','2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_kwddftmqppbfq", "mentioned": [], "commenters": []}','["c_mgc3bb3jdhvyg:comment.r_kwddftmqppbfq"]','{"operation": "delete_comment", "arguments": {"board": "b_zomk64ke6voun", "comment": "r_kwddftmqppbfq"}}','run_p5u46k23huiqn',NULL,0,57,NULL,0);
INSERT INTO "activity" VALUES(58,'b_zomk64ke6voun',58,'c_mgc3bb3jdhvyg','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_vfsfclgr2s25b", "mentioned": [], "commenters": ["writer@sample.invalid"]}','["c_mgc3bb3jdhvyg:comment.r_vfsfclgr2s25b"]','{"operation": "delete_comment", "arguments": {"board": "b_zomk64ke6voun", "comment": "r_vfsfclgr2s25b"}}','run_wottom4dggg35',NULL,0,58,NULL,0);
INSERT INTO "activity" VALUES(59,'b_zomk64ke6voun',59,'c_miwbgxtadrwzx','2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_nmz42xan37iia", "mentioned": [], "commenters": []}','["c_miwbgxtadrwzx:comment.r_nmz42xan37iia"]','{"operation": "delete_comment", "arguments": {"board": "b_zomk64ke6voun", "comment": "r_nmz42xan37iia"}}','run_eq54eiisqxuqs',NULL,0,59,NULL,0);
INSERT INTO "activity" VALUES(60,'b_zomk64ke6voun',60,'c_wdh26qkgtr2dk','2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_3i2pbjr3qonjc", "mentioned": ["ann@otter.test"], "commenters": []}','["c_wdh26qkgtr2dk:comment.r_3i2pbjr3qonjc"]','{"operation": "delete_comment", "arguments": {"board": "b_zomk64ke6voun", "comment": "r_3i2pbjr3qonjc"}}','run_7g3k2wrgmetjk',NULL,0,60,NULL,0);
INSERT INTO "activity" VALUES(61,'b_zomk64ke6voun',61,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'fields.add_field','added the field "Page"','{}','{"id": "r_z66imgabdty5i", "name": "Page", "kind": "choice"}','["b_zomk64ke6voun:field.r_z66imgabdty5i"]','{"operation": "remove_field", "arguments": {"board": "b_zomk64ke6voun", "field": "r_z66imgabdty5i"}}','run_k6jsuwz4kmvqj',NULL,0,61,NULL,0);
INSERT INTO "activity" VALUES(62,'b_zomk64ke6voun',62,'c_5yjqemzkuuhcn','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','["c_5yjqemzkuuhcn:priority"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5yjqemzkuuhcn", "priority": null}}','run_mbuzjytsfvo2f',NULL,0,62,NULL,0);
INSERT INTO "activity" VALUES(63,'b_zomk64ke6voun',63,'c_5yjqemzkuuhcn','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','["c_5yjqemzkuuhcn:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5yjqemzkuuhcn", "estimate": null}}','run_mbuzjytsfvo2f',NULL,0,62,NULL,0);
INSERT INTO "activity" VALUES(64,'b_zomk64ke6voun',64,'c_5yjqemzkuuhcn','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-20','{"start_date": null}','{"start_date": "2027-03-20"}','["c_5yjqemzkuuhcn:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5yjqemzkuuhcn", "start_date": null}}','run_mbuzjytsfvo2f',NULL,0,62,NULL,0);
INSERT INTO "activity" VALUES(65,'b_zomk64ke6voun',65,'c_vne7gfo2ks4as','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','["c_vne7gfo2ks4as:priority"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_vne7gfo2ks4as", "priority": null}}','run_m6patzeerqy5t',NULL,0,65,NULL,0);
INSERT INTO "activity" VALUES(66,'b_zomk64ke6voun',66,'c_vne7gfo2ks4as','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','["c_vne7gfo2ks4as:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_vne7gfo2ks4as", "estimate": null}}','run_m6patzeerqy5t',NULL,0,65,NULL,0);
INSERT INTO "activity" VALUES(67,'b_zomk64ke6voun',67,'c_vne7gfo2ks4as','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-14','{"start_date": null}','{"start_date": "2027-03-14"}','["c_vne7gfo2ks4as:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_vne7gfo2ks4as", "start_date": null}}','run_m6patzeerqy5t',NULL,0,65,NULL,0);
INSERT INTO "activity" VALUES(68,'b_zomk64ke6voun',68,'c_hu3kc4gauyqkb','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','["c_hu3kc4gauyqkb:priority"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_hu3kc4gauyqkb", "priority": null}}','run_rm2syk743cjvm',NULL,0,68,NULL,0);
INSERT INTO "activity" VALUES(69,'b_zomk64ke6voun',69,'c_hu3kc4gauyqkb','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','["c_hu3kc4gauyqkb:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_hu3kc4gauyqkb", "estimate": null}}','run_rm2syk743cjvm',NULL,0,68,NULL,0);
INSERT INTO "activity" VALUES(70,'b_zomk64ke6voun',70,'c_hu3kc4gauyqkb','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-14','{"start_date": null}','{"start_date": "2027-03-14"}','["c_hu3kc4gauyqkb:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_hu3kc4gauyqkb", "start_date": null}}','run_rm2syk743cjvm',NULL,0,68,NULL,0);
INSERT INTO "activity" VALUES(71,'b_zomk64ke6voun',71,'c_mgc3bb3jdhvyg','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','["c_mgc3bb3jdhvyg:priority"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_mgc3bb3jdhvyg", "priority": null}}','run_ybb25abc5brlz',NULL,0,71,NULL,0);
INSERT INTO "activity" VALUES(72,'b_zomk64ke6voun',72,'c_mgc3bb3jdhvyg','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 5','{"estimate": null}','{"estimate": 5}','["c_mgc3bb3jdhvyg:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_mgc3bb3jdhvyg", "estimate": null}}','run_ybb25abc5brlz',NULL,0,71,NULL,0);
INSERT INTO "activity" VALUES(73,'b_zomk64ke6voun',73,'c_mgc3bb3jdhvyg','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-07','{"start_date": null}','{"start_date": "2027-03-07"}','["c_mgc3bb3jdhvyg:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_mgc3bb3jdhvyg", "start_date": null}}','run_ybb25abc5brlz',NULL,0,71,NULL,0);
INSERT INTO "activity" VALUES(74,'b_zomk64ke6voun',74,'c_miwbgxtadrwzx','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set priority to urgent','{"priority": null}','{"priority": "urgent"}','["c_miwbgxtadrwzx:priority"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_miwbgxtadrwzx", "priority": null}}','run_leqprwefxivtx',NULL,0,74,NULL,0);
INSERT INTO "activity" VALUES(75,'b_zomk64ke6voun',75,'c_miwbgxtadrwzx','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','["c_miwbgxtadrwzx:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_miwbgxtadrwzx", "estimate": null}}','run_leqprwefxivtx',NULL,0,74,NULL,0);
INSERT INTO "activity" VALUES(76,'b_zomk64ke6voun',76,'c_miwbgxtadrwzx','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-09','{"start_date": null}','{"start_date": "2027-03-09"}','["c_miwbgxtadrwzx:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_miwbgxtadrwzx", "start_date": null}}','run_leqprwefxivtx',NULL,0,74,NULL,0);
INSERT INTO "activity" VALUES(77,'b_zomk64ke6voun',77,'c_to5cnwjdwqxxf','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','["c_to5cnwjdwqxxf:priority"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_to5cnwjdwqxxf", "priority": null}}','run_mmap7ps2us3tu',NULL,0,77,NULL,0);
INSERT INTO "activity" VALUES(78,'b_zomk64ke6voun',78,'c_to5cnwjdwqxxf','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','["c_to5cnwjdwqxxf:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_to5cnwjdwqxxf", "estimate": null}}','run_mmap7ps2us3tu',NULL,0,77,NULL,0);
INSERT INTO "activity" VALUES(79,'b_zomk64ke6voun',79,'c_to5cnwjdwqxxf','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-11','{"start_date": null}','{"start_date": "2027-03-11"}','["c_to5cnwjdwqxxf:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_to5cnwjdwqxxf", "start_date": null}}','run_mmap7ps2us3tu',NULL,0,77,NULL,0);
INSERT INTO "activity" VALUES(80,'b_zomk64ke6voun',80,'c_wdh26qkgtr2dk','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','["c_wdh26qkgtr2dk:priority"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_wdh26qkgtr2dk", "priority": null}}','run_rni2lkzekuylx',NULL,0,80,NULL,0);
INSERT INTO "activity" VALUES(81,'b_zomk64ke6voun',81,'c_wdh26qkgtr2dk','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 1','{"estimate": null}','{"estimate": 1}','["c_wdh26qkgtr2dk:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_wdh26qkgtr2dk", "estimate": null}}','run_rni2lkzekuylx',NULL,0,80,NULL,0);
INSERT INTO "activity" VALUES(82,'b_zomk64ke6voun',82,'c_wdh26qkgtr2dk','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-07','{"start_date": null}','{"start_date": "2027-03-07"}','["c_wdh26qkgtr2dk:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_wdh26qkgtr2dk", "start_date": null}}','run_rni2lkzekuylx',NULL,0,80,NULL,0);
INSERT INTO "activity" VALUES(83,'b_zomk64ke6voun',83,'c_y7v2lscpoph7l','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','["c_y7v2lscpoph7l:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_y7v2lscpoph7l", "estimate": null}}','run_brfwuaerjl5qo',NULL,0,83,NULL,0);
INSERT INTO "activity" VALUES(84,'b_zomk64ke6voun',84,'c_y7v2lscpoph7l','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-12','{"start_date": null}','{"start_date": "2027-03-12"}','["c_y7v2lscpoph7l:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_y7v2lscpoph7l", "start_date": null}}','run_brfwuaerjl5qo',NULL,0,83,NULL,0);
INSERT INTO "activity" VALUES(85,'b_zomk64ke6voun',85,'c_x43faqsgv7ni2','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','["c_x43faqsgv7ni2:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_x43faqsgv7ni2", "estimate": null}}','run_d6skt75ajhwaz',NULL,0,85,NULL,0);
INSERT INTO "activity" VALUES(86,'b_zomk64ke6voun',86,'c_x43faqsgv7ni2','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-02-27','{"start_date": null}','{"start_date": "2027-02-27"}','["c_x43faqsgv7ni2:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_x43faqsgv7ni2", "start_date": null}}','run_d6skt75ajhwaz',NULL,0,85,NULL,0);
INSERT INTO "activity" VALUES(87,'b_zomk64ke6voun',87,'c_5kkj3qpsulidr','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 5','{"estimate": null}','{"estimate": 5}','["c_5kkj3qpsulidr:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5kkj3qpsulidr", "estimate": null}}','run_6rmi372w57ygn',NULL,0,87,NULL,0);
INSERT INTO "activity" VALUES(88,'b_zomk64ke6voun',88,'c_5kkj3qpsulidr','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-01','{"start_date": null}','{"start_date": "2027-03-01"}','["c_5kkj3qpsulidr:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5kkj3qpsulidr", "start_date": null}}','run_6rmi372w57ygn',NULL,0,87,NULL,0);
INSERT INTO "activity" VALUES(89,'b_zomk64ke6voun',89,'c_aai5ekqb3atmy','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','["c_aai5ekqb3atmy:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_aai5ekqb3atmy", "estimate": null}}','run_nrzaljklqfamn',NULL,0,89,NULL,0);
INSERT INTO "activity" VALUES(90,'b_zomk64ke6voun',90,'c_aai5ekqb3atmy','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-03','{"start_date": null}','{"start_date": "2027-03-03"}','["c_aai5ekqb3atmy:start_date"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_aai5ekqb3atmy", "start_date": null}}','run_nrzaljklqfamn',NULL,0,89,NULL,0);
INSERT INTO "activity" VALUES(91,'b_zomk64ke6voun',91,'c_vehgw4qbztnvt','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','["c_vehgw4qbztnvt:priority"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_vehgw4qbztnvt", "priority": null}}','run_6du62dibjcbxw',NULL,0,91,NULL,0);
INSERT INTO "activity" VALUES(92,'b_zomk64ke6voun',92,'c_vehgw4qbztnvt','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 1','{"estimate": null}','{"estimate": 1}','["c_vehgw4qbztnvt:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_vehgw4qbztnvt", "estimate": null}}','run_6du62dibjcbxw',NULL,0,91,NULL,0);
INSERT INTO "activity" VALUES(93,'b_zomk64ke6voun',93,'c_zjnvlk43uxg3w','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','["c_zjnvlk43uxg3w:priority"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_zjnvlk43uxg3w", "priority": null}}','run_alakxhjmcf4hr',NULL,0,93,NULL,0);
INSERT INTO "activity" VALUES(94,'b_zomk64ke6voun',94,'c_zjnvlk43uxg3w','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 8','{"estimate": null}','{"estimate": 8}','["c_zjnvlk43uxg3w:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_zjnvlk43uxg3w", "estimate": null}}','run_alakxhjmcf4hr',NULL,0,93,NULL,0);
INSERT INTO "activity" VALUES(95,'b_zomk64ke6voun',95,'c_2dkc2vgsgqz4g','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','["c_2dkc2vgsgqz4g:priority"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_2dkc2vgsgqz4g", "priority": null}}','run_exjmkfqtpm2pf',NULL,0,95,NULL,0);
INSERT INTO "activity" VALUES(96,'b_zomk64ke6voun',96,'c_2dkc2vgsgqz4g','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','["c_2dkc2vgsgqz4g:estimate"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_2dkc2vgsgqz4g", "estimate": null}}','run_exjmkfqtpm2pf',NULL,0,95,NULL,0);
INSERT INTO "activity" VALUES(97,'b_zomk64ke6voun',97,'c_mgc3bb3jdhvyg','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Pricing','{"fields": {"Page": null}}','{"fields": {"Page": "Pricing"}}','["c_mgc3bb3jdhvyg:r_z66imgabdty5i"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_mgc3bb3jdhvyg", "fields": {"r_z66imgabdty5i": null}}}','run_2cgslyi6mfeu5',NULL,0,97,NULL,0);
INSERT INTO "activity" VALUES(98,'b_zomk64ke6voun',98,'c_miwbgxtadrwzx','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Sign-up','{"fields": {"Page": null}}','{"fields": {"Page": "Sign-up"}}','["c_miwbgxtadrwzx:r_z66imgabdty5i"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_miwbgxtadrwzx", "fields": {"r_z66imgabdty5i": null}}}','run_mrg4dwkvk5gx2',NULL,0,98,NULL,0);
INSERT INTO "activity" VALUES(99,'b_zomk64ke6voun',99,'c_ma4aimnpxebry','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Sign-up','{"fields": {"Page": null}}','{"fields": {"Page": "Sign-up"}}','["c_ma4aimnpxebry:r_z66imgabdty5i"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_ma4aimnpxebry", "fields": {"r_z66imgabdty5i": null}}}','run_6m3dsifvp2xu5',NULL,0,99,NULL,0);
INSERT INTO "activity" VALUES(100,'b_zomk64ke6voun',100,'c_vehgw4qbztnvt','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Home','{"fields": {"Page": null}}','{"fields": {"Page": "Home"}}','["c_vehgw4qbztnvt:r_z66imgabdty5i"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_vehgw4qbztnvt", "fields": {"r_z66imgabdty5i": null}}}','run_rm7zzk2ypwqxl',NULL,0,100,NULL,0);
INSERT INTO "activity" VALUES(101,'b_zomk64ke6voun',101,'c_to5cnwjdwqxxf','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Home','{"fields": {"Page": null}}','{"fields": {"Page": "Home"}}','["c_to5cnwjdwqxxf:r_z66imgabdty5i"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_to5cnwjdwqxxf", "fields": {"r_z66imgabdty5i": null}}}','run_53p3i6yo6brsr',NULL,0,101,NULL,0);
INSERT INTO "activity" VALUES(102,'b_zomk64ke6voun',102,'c_x43faqsgv7ni2','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_bbh4rzoic4cbn"}','["c_x43faqsgv7ni2:parent"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_x43faqsgv7ni2", "parent": null}}','run_xv57syioom754',NULL,0,102,NULL,0);
INSERT INTO "activity" VALUES(103,'b_zomk64ke6voun',103,'c_mgc3bb3jdhvyg','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_bbh4rzoic4cbn"}','["c_mgc3bb3jdhvyg:parent"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_mgc3bb3jdhvyg", "parent": null}}','run_b24pyslmm3eb6',NULL,0,103,NULL,0);
INSERT INTO "activity" VALUES(104,'b_zomk64ke6voun',104,'c_to5cnwjdwqxxf','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_bbh4rzoic4cbn"}','["c_to5cnwjdwqxxf:parent"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_to5cnwjdwqxxf", "parent": null}}','run_ts3edc64ox6ma',NULL,0,104,NULL,0);
INSERT INTO "activity" VALUES(105,'b_zomk64ke6voun',105,'c_z4vihat5kkjh5','2027-03-12 09:00:00.000000','p_xnvsvipy2ctsu','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_bbh4rzoic4cbn"}','["c_z4vihat5kkjh5:parent"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_z4vihat5kkjh5", "parent": null}}','run_o6q2od65v7j4h',NULL,0,105,NULL,0);
INSERT INTO "activity" VALUES(106,'b_zomk64ke6voun',106,NULL,'2027-03-12 09:00:00.000000','p_dndx7kwmfiffu','engineer@sample.invalid',NULL,NULL,0,'views.save_view','saved the view Who has what','{}','{}','["b_zomk64ke6voun:view.b29563e20dfc2c2e"]','{"operation": "remove_view", "arguments": {"board": "b_zomk64ke6voun", "view": "Who has what", "shared": true}}','run_zjblpkepawgox',NULL,0,106,NULL,0);
INSERT INTO "activity" VALUES(107,'b_zomk64ke6voun',107,NULL,'2027-03-12 09:00:00.000000','p_sw7ibtgjrxc26','writer@sample.invalid',NULL,NULL,0,'views.save_view','saved the view By label','{}','{}','["b_zomk64ke6voun:view.9d3e4af7c4f07d1d"]','{"operation": "remove_view", "arguments": {"board": "b_zomk64ke6voun", "view": "By label", "shared": true}}','run_mlilwfq2oou2z',NULL,0,107,NULL,0);
INSERT INTO "activity" VALUES(108,'b_zomk64ke6voun',108,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'views.save_view','saved a view of their own','{}','{}','["b_zomk64ke6voun:view.e01aace17950955f"]','{"operation": "remove_view", "arguments": {"board": "b_zomk64ke6voun", "view": "My week", "shared": false}}','run_wza6swwlfr4fz',NULL,0,108,NULL,0);
INSERT INTO "activity" VALUES(109,'b_zomk64ke6voun',109,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 1, 2027-02-23 to 2027-03-08','{}','{"cycle_id": "r_tahfazfu5l5ta", "cycle": "Cycle 1"}','["b_zomk64ke6voun:cycle.r_tahfazfu5l5ta"]','{"operation": "remove_cycle", "arguments": {"board": "b_zomk64ke6voun", "cycle": "r_tahfazfu5l5ta"}}','run_zufx5mlwmkag7',NULL,0,109,NULL,0);
INSERT INTO "activity" VALUES(110,'b_zomk64ke6voun',110,'c_x43faqsgv7ni2','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_tahfazfu5l5ta"}','["c_x43faqsgv7ni2:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_x43faqsgv7ni2", "cycle": null}}','run_hzetaimkwjmtu',NULL,0,110,NULL,0);
INSERT INTO "activity" VALUES(111,'b_zomk64ke6voun',111,'c_5kkj3qpsulidr','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_tahfazfu5l5ta"}','["c_5kkj3qpsulidr:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5kkj3qpsulidr", "cycle": null}}','run_mpwyx7uorpprk',NULL,0,111,NULL,0);
INSERT INTO "activity" VALUES(112,'b_zomk64ke6voun',112,'c_aai5ekqb3atmy','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_tahfazfu5l5ta"}','["c_aai5ekqb3atmy:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_aai5ekqb3atmy", "cycle": null}}','run_lacckynhagbd5',NULL,0,112,NULL,0);
INSERT INTO "activity" VALUES(113,'b_zomk64ke6voun',113,'c_mgc3bb3jdhvyg','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_tahfazfu5l5ta"}','["c_mgc3bb3jdhvyg:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_mgc3bb3jdhvyg", "cycle": null}}','run_emkd2pmp544aq',NULL,0,113,NULL,0);
INSERT INTO "activity" VALUES(114,'b_zomk64ke6voun',114,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 2, 2027-03-09 to 2027-03-22','{}','{"cycle_id": "r_bsga33kyro67h", "cycle": "Cycle 2"}','["b_zomk64ke6voun:cycle.r_bsga33kyro67h"]','{"operation": "remove_cycle", "arguments": {"board": "b_zomk64ke6voun", "cycle": "r_bsga33kyro67h"}}','run_f7cqcirpatwhq',NULL,0,114,NULL,0);
INSERT INTO "activity" VALUES(115,'b_zomk64ke6voun',115,'c_mgc3bb3jdhvyg','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','changed cycle from Cycle 1 to Cycle 2','{"cycle": "Cycle 1", "cycle_id": "r_tahfazfu5l5ta"}','{"cycle": "Cycle 2", "cycle_id": "r_bsga33kyro67h"}','["c_mgc3bb3jdhvyg:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_mgc3bb3jdhvyg", "cycle": "r_tahfazfu5l5ta"}}','run_f7cqcirpatwhq',NULL,0,114,NULL,0);
INSERT INTO "activity" VALUES(116,'b_zomk64ke6voun',116,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'cycles.close_cycle','closed the cycle Cycle 1: 3 of 4 finished, 1 carried over to Cycle 2','{}','{"finished": 3, "cycle_id": "r_tahfazfu5l5ta", "cycle": "Cycle 1"}','["b_zomk64ke6voun:cycle.r_tahfazfu5l5ta"]','{"operation": "reopen_cycle", "arguments": {"board": "b_zomk64ke6voun", "cycle": "r_tahfazfu5l5ta"}}','run_f7cqcirpatwhq',NULL,0,114,NULL,0);
INSERT INTO "activity" VALUES(117,'b_zomk64ke6voun',117,'c_miwbgxtadrwzx','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_bsga33kyro67h"}','["c_miwbgxtadrwzx:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_miwbgxtadrwzx", "cycle": null}}','run_uzjd5ap2eiarw',NULL,0,117,NULL,0);
INSERT INTO "activity" VALUES(118,'b_zomk64ke6voun',118,'c_wdh26qkgtr2dk','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_bsga33kyro67h"}','["c_wdh26qkgtr2dk:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_wdh26qkgtr2dk", "cycle": null}}','run_c4u7dhgzbve3k',NULL,0,118,NULL,0);
INSERT INTO "activity" VALUES(119,'b_zomk64ke6voun',119,'c_y7v2lscpoph7l','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_bsga33kyro67h"}','["c_y7v2lscpoph7l:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_y7v2lscpoph7l", "cycle": null}}','run_cm3ecwjfrqpld',NULL,0,119,NULL,0);
INSERT INTO "activity" VALUES(120,'b_zomk64ke6voun',120,'c_to5cnwjdwqxxf','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_bsga33kyro67h"}','["c_to5cnwjdwqxxf:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_to5cnwjdwqxxf", "cycle": null}}','run_vqvbrmxn6fs3n',NULL,0,120,NULL,0);
INSERT INTO "activity" VALUES(121,'b_zomk64ke6voun',121,'c_vne7gfo2ks4as','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_bsga33kyro67h"}','["c_vne7gfo2ks4as:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_vne7gfo2ks4as", "cycle": null}}','run_tgkzqnxb5wqgk',NULL,0,121,NULL,0);
INSERT INTO "activity" VALUES(122,'b_zomk64ke6voun',122,'c_hu3kc4gauyqkb','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_bsga33kyro67h"}','["c_hu3kc4gauyqkb:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_hu3kc4gauyqkb", "cycle": null}}','run_dyp5a4eu5dsvu',NULL,0,122,NULL,0);
INSERT INTO "activity" VALUES(123,'b_zomk64ke6voun',123,'c_5yjqemzkuuhcn','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_bsga33kyro67h"}','["c_5yjqemzkuuhcn:cycle"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_5yjqemzkuuhcn", "cycle": null}}','run_264jc35cmz7wn',NULL,0,123,NULL,0);
INSERT INTO "activity" VALUES(124,'b_zomk64ke6voun',124,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'cycles.set_capacity','set the capacity of designer@sample.invalid in Cycle 2 to 5','{}','{}','["b_zomk64ke6voun:cycle.r_bsga33kyro67h.p_xnvsvipy2ctsu"]','{"operation": "set_capacity", "arguments": {"board": "b_zomk64ke6voun", "cycle": "r_bsga33kyro67h", "person": "designer@sample.invalid", "capacity": null}}','run_3w6efzaeoz4gt',NULL,0,124,NULL,0);
INSERT INTO "activity" VALUES(125,'b_zomk64ke6voun',125,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 3, 2027-03-23 to 2027-04-05','{}','{"cycle_id": "r_ztavkrjfgtjgp", "cycle": "Cycle 3"}','["b_zomk64ke6voun:cycle.r_ztavkrjfgtjgp"]','{"operation": "remove_cycle", "arguments": {"board": "b_zomk64ke6voun", "cycle": "r_ztavkrjfgtjgp"}}','run_u6xf4zdts3qsw',NULL,0,125,NULL,0);
INSERT INTO "activity" VALUES(126,'b_zomk64ke6voun',126,'c_be47pcqqiqtnr','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test','k_cqhoz7pdyfqpe','Sample assistant',1,'card.edited','assigned designer@sample.invalid','{"assignees": []}','{"assignees": ["designer@sample.invalid"]}','["c_be47pcqqiqtnr:assignees"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_be47pcqqiqtnr", "assignees": []}}','calls_z6a4fcwfdpcuo',NULL,0,126,NULL,0);
INSERT INTO "activity" VALUES(127,'b_zomk64ke6voun',127,'c_be47pcqqiqtnr','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test','k_cqhoz7pdyfqpe','Sample assistant',1,'card.edited','added label bug','{"labels": []}','{"labels": ["bug"]}','["c_be47pcqqiqtnr:labels"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_be47pcqqiqtnr", "labels": []}}','calls_z6a4fcwfdpcuo',NULL,0,126,NULL,0);
INSERT INTO "activity" VALUES(128,'b_zomk64ke6voun',128,'c_be47pcqqiqtnr','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test','k_cqhoz7pdyfqpe','Sample assistant',1,'card.moved','moved from To do to Doing','{"list_id": "l_xzfglffl3rbxa", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_ih4bgnruucl76", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','["c_be47pcqqiqtnr:place"]','{"operation": "move_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_be47pcqqiqtnr", "list_name": "l_xzfglffl3rbxa", "before": "c_ndwwgcgs4nci3"}}','calls_z6a4fcwfdpcuo',NULL,0,128,NULL,0);
INSERT INTO "activity" VALUES(129,'b_zomk64ke6voun',129,'c_vehgw4qbztnvt','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test','k_cqhoz7pdyfqpe','Sample assistant',1,'card.edited','set due date to 2027-03-16','{"due_date": null}','{"due_date": "2027-03-16"}','["c_vehgw4qbztnvt:due_date"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_vehgw4qbztnvt", "due_date": null}}','calls_z6a4fcwfdpcuo',NULL,0,129,NULL,0);
INSERT INTO "activity" VALUES(130,'b_zomk64ke6voun',130,'c_vehgw4qbztnvt','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test','k_cqhoz7pdyfqpe','Sample assistant',1,'card.edited','added label engineering','{"labels": []}','{"labels": ["engineering"]}','["c_vehgw4qbztnvt:labels"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_vehgw4qbztnvt", "labels": []}}','calls_z6a4fcwfdpcuo',NULL,0,129,NULL,0);
INSERT INTO "activity" VALUES(131,'b_zomk64ke6voun',131,'c_c4wo7elckpta2','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test','k_cqhoz7pdyfqpe','Sample assistant',1,'card.added','added the card to Triage','{}','{"title": "Look for broken links a week after launch", "description": "", "due_date": "2027-03-28", "list_id": "l_4vq6zbspjwaoo", "assignees": [], "labels": ["launch"], "list": "Triage", "kind": "triage", "done": false}','["c_c4wo7elckpta2:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_c4wo7elckpta2"}}','calls_z6a4fcwfdpcuo',NULL,0,131,NULL,0);
INSERT INTO "activity" VALUES(132,'b_zomk64ke6voun',132,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'plugin.switched','switched Webhooks on','{}','{"name": "webhooks", "enabled": true}','["b_zomk64ke6voun:plugin.webhooks"]','{"operation": "set_plugin", "arguments": {"board": "b_zomk64ke6voun", "name": "webhooks", "enabled": false}}','run_spyvmoduy5iml',NULL,0,132,NULL,0);
INSERT INTO "activity" VALUES(133,'b_zomk64ke6voun',133,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'plugin.switched','switched WIP limits on','{}','{"name": "wip_limits", "enabled": true}','["b_zomk64ke6voun:plugin.wip_limits"]','{"operation": "set_plugin", "arguments": {"board": "b_zomk64ke6voun", "name": "wip_limits", "enabled": false}}','run_shmrbe55alwic',NULL,0,133,NULL,0);
INSERT INTO "activity" VALUES(134,'b_zomk64ke6voun',134,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'member.added','added bo@otter.test as member','{}','{"email": "bo@otter.test", "role": "member"}','["p_u32bf3mvumbl4:core"]','{"operation": "remove_member", "arguments": {"board": "b_zomk64ke6voun", "email": "bo@otter.test"}}','run_dsu74f7e4slwc',NULL,0,134,NULL,0);
INSERT INTO "activity" VALUES(135,'b_zomk64ke6voun',135,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'invitation.made','made an invitation link with the role viewer','{}','{}','["b_zomk64ke6voun:core"]',NULL,'run_tcpt66wnvyjpb',NULL,0,135,NULL,0);
INSERT INTO "activity" VALUES(136,'b_zomk64ke6voun',136,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'webhooks.added','added a webhook to 127.0.0.1','{}','{"webhook_id": "r_jz5og3dqoeric"}','["b_zomk64ke6voun:webhook.r_jz5og3dqoeric"]','{"operation": "remove_webhook", "arguments": {"board": "b_zomk64ke6voun", "webhook": "r_jz5og3dqoeric"}}','run_njefbtvy362my',NULL,0,136,NULL,0);
INSERT INTO "activity" VALUES(137,'b_zomk64ke6voun',137,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'wip_limits.changed','set the limit of Doing to 20','{"list_id": "l_ih4bgnruucl76", "limit": null}','{"list_id": "l_ih4bgnruucl76", "limit": 20}','["l_ih4bgnruucl76:wip_limits"]','{"operation": "clear_wip_limit", "arguments": {"board": "b_zomk64ke6voun", "list_name": "l_ih4bgnruucl76"}}','run_fpdexhsrk6ezi',NULL,0,137,NULL,0);
INSERT INTO "activity" VALUES(138,'b_zomk64ke6voun',138,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'rules.add_rule','added the rule “Greet”','{}','{"rule_id": "r_pvrnskycpitbk", "name": "Greet"}','["b_zomk64ke6voun:rule.r_pvrnskycpitbk"]','{"operation": "remove_rule", "arguments": {"board": "b_zomk64ke6voun", "rule": "r_pvrnskycpitbk"}}','run_grhia4gzujfjq',NULL,0,138,NULL,0);
INSERT INTO "activity" VALUES(139,'b_zomk64ke6voun',139,'c_hnw5tnryksude','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Water the plants", "description": "", "due_date": "2027-03-15", "list_id": "l_4vq6zbspjwaoo", "assignees": [], "labels": ["chore"], "list": "Triage", "kind": "triage", "done": false}','["c_hnw5tnryksude:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_hnw5tnryksude"}}','run_vrlye2vrnruzw',NULL,0,139,NULL,0);
INSERT INTO "activity" VALUES(140,'b_zomk64ke6voun',140,'c_hnw5tnryksude','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'recurring.set_repeat','made the card repeat weekly','{}','{"rule": "weekly", "from_done": false, "list_name": "Triage", "day_of_month": null}','["c_hnw5tnryksude:recurring"]','{"operation": "clear_repeat", "arguments": {"board": "b_zomk64ke6voun", "card": "c_hnw5tnryksude"}}','run_uhtq7l2x3eqed',NULL,0,140,NULL,0);
INSERT INTO "activity" VALUES(141,'b_zomk64ke6voun',141,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'templates.save_template','saved #23 as the template “Chore”','{}','{}','["b_zomk64ke6voun:template.chore"]','{"operation": "remove_template", "arguments": {"board": "b_zomk64ke6voun", "template": "r_appym6ccmdv52"}}','run_62waqbz4t3fk5',NULL,0,141,NULL,0);
INSERT INTO "activity" VALUES(142,'b_zomk64ke6voun',142,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'calendar.add_calendar_feed','made a calendar feed of the board','{}','{}','["b_zomk64ke6voun:feed.r_u3xbqol3qftjt"]',NULL,'run_usov5zixvwrfs',NULL,0,142,NULL,0);
INSERT INTO "activity" VALUES(143,'b_zomk64ke6voun',143,'c_hnw5tnryksude','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "teal.png"','{}','{"attachment_id": "r_xajbv4cwkpcay"}','["c_hnw5tnryksude:attachment.r_xajbv4cwkpcay"]','{"operation": "remove_attachment", "arguments": {"board": "b_zomk64ke6voun", "attachment": "r_xajbv4cwkpcay"}}','run_xr4ccziruivxx',NULL,0,143,NULL,0);
INSERT INTO "activity" VALUES(144,'b_zomk64ke6voun',144,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'git.add_git_hook','connected GitHub','{}','{}','["b_zomk64ke6voun:hook.r_z34xjg2x7d4ic"]','{"operation": "remove_git_hook", "arguments": {"board": "b_zomk64ke6voun", "hook": "r_z34xjg2x7d4ic"}}','run_ac5xfjcffctns',NULL,0,144,NULL,0);
INSERT INTO "activity" VALUES(145,'b_zomk64ke6voun',145,'c_hnw5tnryksude','2027-03-12 09:00:00.000000','plugin_git','Git',NULL,NULL,1,'git.opened','linked pull request acme/site#7, which is open','{}','{"kind": "pull_request", "name": "acme/site#7", "state": "open", "url": "https://git.test/acme/site/pull/7"}','["c_hnw5tnryksude:link.r_3j2m34a4n3vla"]','{"operation": "remove_git_link", "arguments": {"board": "b_zomk64ke6voun", "card": "c_hnw5tnryksude", "link": "r_3j2m34a4n3vla"}}','run_grbidhyf36icw',NULL,0,145,NULL,0);
INSERT INTO "activity" VALUES(146,'b_zomk64ke6voun',146,'c_hnw5tnryksude','2027-03-12 09:00:00.000000','plugin_git','Git',NULL,NULL,1,'git.checks_passed','saw that the checks of acme/site#7 passed','{}','{"url": "https://git.test/acme/site/pull/7"}','[]',NULL,NULL,NULL,0,146,NULL,0);
INSERT INTO "activity" VALUES(147,'b_zomk64ke6voun',147,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'member.added','added the agent Robin','{}','{"email": "robin@ryuwgn5b.agent.invalid", "role": "member"}','["p_ryuwgn5btub73:agents"]','{"operation": "remove_member", "arguments": {"board": "b_zomk64ke6voun", "email": "robin@ryuwgn5b.agent.invalid"}}','run_3gr5pyqog7v3e',NULL,0,147,NULL,0);
INSERT INTO "activity" VALUES(148,'b_zomk64ke6voun',148,'c_hnw5tnryksude','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.edited','assigned robin@ryuwgn5b.agent.invalid','{"assignees": []}','{"assignees": ["robin@ryuwgn5b.agent.invalid"]}','["c_hnw5tnryksude:assignees"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_hnw5tnryksude", "assignees": []}}','run_o7tf4r4cwa4wm',NULL,0,148,NULL,0);
INSERT INTO "activity" VALUES(149,'b_zomk64ke6voun',149,'c_hnw5tnryksude','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'agents.assigned','gave the card to Robin','{}','{"agent": "Robin", "email": "robin@ryuwgn5b.agent.invalid"}','[]',NULL,NULL,NULL,0,148,NULL,1);
INSERT INTO "activity" VALUES(150,'b_zomk64ke6voun',150,'c_hnw5tnryksude','2027-03-12 09:00:00.000000','p_ryuwgn5btub73','robin@ryuwgn5b.agent.invalid','k_ne646h2bp7cxm',NULL,1,'agents.progress','reported: Found the watering can.','{}','{"id": "r_xdnpffvhdmvno", "text": "Found the watering can."}','["c_hnw5tnryksude:message.r_xdnpffvhdmvno"]','{"operation": "withdraw_agent_message", "arguments": {"board": "b_zomk64ke6voun", "message": "r_xdnpffvhdmvno"}}','calls_dzxgj5tfqdvxf',NULL,0,150,NULL,0);
INSERT INTO "activity" VALUES(151,'b_zomk64ke6voun',151,'c_hnw5tnryksude','2027-03-12 09:00:00.000000','p_ryuwgn5btub73','robin@ryuwgn5b.agent.invalid','k_ne646h2bp7cxm',NULL,1,'agents.asked','asked Ann: The cactus too?','{}','{"id": "r_rtt33rqtnihkq", "from": "Robin", "to": "ann@otter.test", "question": "The cactus too?", "options": ["Yes", "No"], "asker_id": "p_ryuwgn5btub73", "waiting": true}','["c_hnw5tnryksude:message.r_rtt33rqtnihkq"]','{"operation": "withdraw_agent_message", "arguments": {"board": "b_zomk64ke6voun", "message": "r_rtt33rqtnihkq"}}','calls_dzxgj5tfqdvxf',NULL,0,151,NULL,0);
INSERT INTO "activity" VALUES(152,'b_zomk64ke6voun',152,'c_6flmeliy7jewl','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Belongs elsewhere", "description": "", "due_date": null, "list_id": "l_4vq6zbspjwaoo", "assignees": [], "labels": [], "list": "Triage", "kind": "triage", "done": false}','["c_6flmeliy7jewl:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_6flmeliy7jewl"}}','run_dciprdcfi6noe',NULL,0,152,NULL,0);
INSERT INTO "activity" VALUES(153,'b_zomk64ke6voun',153,'c_6flmeliy7jewl','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_abavaxg56r2ub", "mentioned": [], "commenters": []}','["c_6flmeliy7jewl:comment.r_abavaxg56r2ub"]','{"operation": "delete_comment", "arguments": {"board": "b_zomk64ke6voun", "comment": "r_abavaxg56r2ub"}}','run_7dovskd3nxr7r',NULL,0,153,NULL,0);
INSERT INTO "activity" VALUES(154,'b_rd6ofzwfsipkq',1,NULL,'2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'board.created','made the board','{}','{"title": "Elsewhere"}','["b_rd6ofzwfsipkq:archived"]','{"operation": "archive_board", "arguments": {"board": "b_rd6ofzwfsipkq"}}','run_tyamklv534wst',NULL,0,1,NULL,0);
INSERT INTO "activity" VALUES(155,'b_zomk64ke6voun',154,'c_6flmeliy7jewl','2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'card.left','moved #24 "Belongs elsewhere" to another board','{"list_id": "l_4vq6zbspjwaoo", "list": "Triage", "kind": "triage", "done": false}','{}','["c_6flmeliy7jewl:place"]',NULL,'run_5uwl6bjjalkpe',NULL,0,154,NULL,0);
INSERT INTO "activity" VALUES(156,'b_rd6ofzwfsipkq',2,'c_6flmeliy7jewl','2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'card.arrived','moved the card from another board to To do','{}','{"list_id": "l_mnoyqeqfbigau", "list": "To do", "kind": "ready", "done": false}','["c_6flmeliy7jewl:place"]','{"operation": "move_card_to_board", "arguments": {"board": "b_rd6ofzwfsipkq", "card": "c_6flmeliy7jewl", "to_board": "b_zomk64ke6voun", "list_name": "l_4vq6zbspjwaoo", "before": null}}','run_5uwl6bjjalkpe',NULL,0,2,NULL,0);
INSERT INTO "activity" VALUES(157,'b_t6ynyglkac2qy',1,'c_2zcgpq276zpqg','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(158,'b_t6ynyglkac2qy',2,'c_52xguyqezz5u4','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(159,'b_t6ynyglkac2qy',3,'c_5kl24adwiftvp','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(160,'b_t6ynyglkac2qy',4,'c_bf4g5peyejvme','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(161,'b_t6ynyglkac2qy',5,'c_bknwqi6xxabqx','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(162,'b_t6ynyglkac2qy',6,'c_bvubhy3w4hi4q','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(163,'b_t6ynyglkac2qy',7,'c_f5x4d5qbatte7','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(164,'b_t6ynyglkac2qy',8,'c_frzdg5qlgnnhh','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(165,'b_t6ynyglkac2qy',9,'c_h2pjc6fpk45jh','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(166,'b_t6ynyglkac2qy',10,'c_lesdh4erhg4dq','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(167,'b_t6ynyglkac2qy',11,'c_lmdqlnidqr55o','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(168,'b_t6ynyglkac2qy',12,'c_m2epb4kt7dkqh','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(169,'b_t6ynyglkac2qy',13,'c_mrtmvdj2suyv7','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(170,'b_t6ynyglkac2qy',14,'c_myvmoykbojwnq','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(171,'b_t6ynyglkac2qy',15,'c_nj2dpbddwgkok','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(172,'b_t6ynyglkac2qy',16,'c_pwctls25534px','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(173,'b_t6ynyglkac2qy',17,'c_r74ca2rxfvdt7','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(174,'b_t6ynyglkac2qy',18,'c_uq5k4wiusqi4r','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(175,'b_t6ynyglkac2qy',19,'c_vglf4napp46cg','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(176,'b_t6ynyglkac2qy',20,'c_xhydqiimx672m','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(177,'b_t6ynyglkac2qy',21,'c_ytvhb23hw4c2e','2027-02-10 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'imported','added the card to Done','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(178,'b_t6ynyglkac2qy',22,NULL,'2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'board.imported','imported the board (Otter Boards export)','{}','{}','[]',NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "activity" VALUES(179,'b_t6ynyglkac2qy',23,'c_huxdvkczi3oyy','2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Too much", "description": "", "due_date": "2027-03-13", "list_id": "l_3xh4q62bh64mj", "assignees": [], "labels": [], "list": "To do", "kind": "ready", "done": false}','["c_huxdvkczi3oyy:archived"]','{"operation": "archive_card", "arguments": {"board": "b_t6ynyglkac2qy", "card": "c_huxdvkczi3oyy"}}','run_rjiwxpej4jojv',NULL,0,23,NULL,0);
INSERT INTO "activity" VALUES(180,'b_t6ynyglkac2qy',24,'c_3qgbkhhfbxm2s','2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_3xh4q62bh64mj", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_huxdvkczi3oyy", "list": "To do", "kind": "ready", "done": false}','["c_3qgbkhhfbxm2s:archived"]','{"operation": "archive_card", "arguments": {"board": "b_t6ynyglkac2qy", "card": "c_3qgbkhhfbxm2s"}}','run_2i6eed2jctqfk',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(181,'b_t6ynyglkac2qy',25,'c_zukt4iwvvd4ti','2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_3xh4q62bh64mj", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_huxdvkczi3oyy", "list": "To do", "kind": "ready", "done": false}','["c_zukt4iwvvd4ti:archived"]','{"operation": "archive_card", "arguments": {"board": "b_t6ynyglkac2qy", "card": "c_zukt4iwvvd4ti"}}','run_2i6eed2jctqfk',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(182,'b_t6ynyglkac2qy',26,'c_zc67mesxfcuka','2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_3xh4q62bh64mj", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_huxdvkczi3oyy", "list": "To do", "kind": "ready", "done": false}','["c_zc67mesxfcuka:archived"]','{"operation": "archive_card", "arguments": {"board": "b_t6ynyglkac2qy", "card": "c_zc67mesxfcuka"}}','run_2i6eed2jctqfk',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(183,'b_t6ynyglkac2qy',27,'c_iaskav6ayy7ke','2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_3xh4q62bh64mj", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_huxdvkczi3oyy", "list": "To do", "kind": "ready", "done": false}','["c_iaskav6ayy7ke:archived"]','{"operation": "archive_card", "arguments": {"board": "b_t6ynyglkac2qy", "card": "c_iaskav6ayy7ke"}}','run_2i6eed2jctqfk',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(184,'b_t6ynyglkac2qy',28,'c_yt5m5szauzlkm','2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_3xh4q62bh64mj", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_huxdvkczi3oyy", "list": "To do", "kind": "ready", "done": false}','["c_yt5m5szauzlkm:archived"]','{"operation": "archive_card", "arguments": {"board": "b_t6ynyglkac2qy", "card": "c_yt5m5szauzlkm"}}','run_2i6eed2jctqfk',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(185,'b_t6ynyglkac2qy',29,'c_4g5lruiqd7o3g','2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_3xh4q62bh64mj", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_huxdvkczi3oyy", "list": "To do", "kind": "ready", "done": false}','["c_4g5lruiqd7o3g:archived"]','{"operation": "archive_card", "arguments": {"board": "b_t6ynyglkac2qy", "card": "c_4g5lruiqd7o3g"}}','run_2i6eed2jctqfk',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(186,'b_t6ynyglkac2qy',30,'c_m55pgklwumgfq','2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_3xh4q62bh64mj", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_huxdvkczi3oyy", "list": "To do", "kind": "ready", "done": false}','["c_m55pgklwumgfq:archived"]','{"operation": "archive_card", "arguments": {"board": "b_t6ynyglkac2qy", "card": "c_m55pgklwumgfq"}}','run_2i6eed2jctqfk',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(187,'b_t6ynyglkac2qy',31,'c_edkjpqtudfsa6','2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "A part", "description": "", "due_date": null, "list_id": "l_3xh4q62bh64mj", "assignees": [], "labels": [], "parent": 22, "parent_id": "c_huxdvkczi3oyy", "list": "To do", "kind": "ready", "done": false}','["c_edkjpqtudfsa6:archived"]','{"operation": "archive_card", "arguments": {"board": "b_t6ynyglkac2qy", "card": "c_edkjpqtudfsa6"}}','run_2i6eed2jctqfk',NULL,0,24,NULL,0);
INSERT INTO "activity" VALUES(188,'b_zomk64ke6voun',155,'c_fcq4fjpmxepda','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "due_date": "2027-03-01", "list_id": "l_4vq6zbspjwaoo", "assignees": ["bo@otter.test"], "labels": [], "list": "Triage", "kind": "triage", "done": false}','["c_fcq4fjpmxepda:archived"]','{"operation": "archive_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_fcq4fjpmxepda"}}','run_36ltofglhku2j',NULL,0,155,NULL,0);
INSERT INTO "activity" VALUES(189,'b_zomk64ke6voun',156,'c_fcq4fjpmxepda','2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_ofva75w7p6d65", "mentioned": ["ann@otter.test"], "commenters": []}','["c_fcq4fjpmxepda:comment.r_ofva75w7p6d65"]','{"operation": "delete_comment", "arguments": {"board": "b_zomk64ke6voun", "comment": "r_ofva75w7p6d65"}}','run_t45cqam3epwul',NULL,0,156,NULL,0);
INSERT INTO "activity" VALUES(190,'b_zomk64ke6voun',157,'c_fcq4fjpmxepda','2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'comments.edit_comment','edited a comment','{}','{"comment_id": "r_ofva75w7p6d65", "mentioned": []}','["c_fcq4fjpmxepda:comment.r_ofva75w7p6d65"]','{"operation": "restore_comment", "arguments": {"board": "b_zomk64ke6voun", "version": "r_u4tg2trvxaxmb"}}','run_56ysau736hnfm',NULL,0,157,NULL,0);
INSERT INTO "activity" VALUES(191,'b_zomk64ke6voun',158,'c_fcq4fjpmxepda','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "bytes.bin"','{}','{"attachment_id": "r_hyr5455lpjzjn"}','["c_fcq4fjpmxepda:attachment.r_hyr5455lpjzjn"]','{"operation": "remove_attachment", "arguments": {"board": "b_zomk64ke6voun", "attachment": "r_hyr5455lpjzjn"}}','run_cj7qzhmrq4irj',NULL,0,158,NULL,0);
INSERT INTO "activity" VALUES(192,'b_zomk64ke6voun',159,'c_fcq4fjpmxepda','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'attachments.attach_link','attached "example.com/plan"','{}','{"attachment_id": "r_k7ub4hesvto37"}','["c_fcq4fjpmxepda:attachment.r_k7ub4hesvto37"]','{"operation": "remove_attachment", "arguments": {"board": "b_zomk64ke6voun", "attachment": "r_k7ub4hesvto37"}}','run_dvribq4qhrvm5',NULL,0,159,NULL,0);
INSERT INTO "activity" VALUES(193,'b_zomk64ke6voun',160,'c_fcq4fjpmxepda','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "old.txt"','{}','{"attachment_id": "r_fevxjohkixkzb"}','["c_fcq4fjpmxepda:attachment.r_fevxjohkixkzb"]','{"operation": "remove_attachment", "arguments": {"board": "b_zomk64ke6voun", "attachment": "r_fevxjohkixkzb"}}','run_hy6lfqww24w5k',NULL,0,160,NULL,0);
INSERT INTO "activity" VALUES(194,'b_zomk64ke6voun',161,'c_fcq4fjpmxepda','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'attachments.remove_attachment','removed the attachment "old.txt"','{"attachment_id": "r_fevxjohkixkzb"}','{}','["c_fcq4fjpmxepda:attachment.r_fevxjohkixkzb"]','{"operation": "restore_attachment", "arguments": {"board": "b_zomk64ke6voun", "attachment": "r_fevxjohkixkzb"}}','run_nxghijil7v6x4',NULL,0,161,NULL,0);
INSERT INTO "activity" VALUES(195,'b_zomk64ke6voun',162,'c_fcq4fjpmxepda','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'checklists.save_checklist','added "Draft" and "Send" to the checklist','{"items": []}','{"items": [{"id": "r_ojs3anyw357xe", "text": "Draft", "done": false}, {"id": "r_qwnx7lxmt2ing", "text": "Send", "done": false}]}','["c_fcq4fjpmxepda:checklist.r_ojs3anyw357xe", "c_fcq4fjpmxepda:checklist.r_qwnx7lxmt2ing"]','{"operation": "restore_checklist_items", "arguments": {"board": "b_zomk64ke6voun", "card": "c_fcq4fjpmxepda", "items": [], "remove": ["r_ojs3anyw357xe", "r_qwnx7lxmt2ing"]}, "parts": {"c_fcq4fjpmxepda:checklist.r_ojs3anyw357xe": {"operation": "restore_checklist_items", "arguments": {"board": "b_zomk64ke6voun", "card": "c_fcq4fjpmxepda", "items": [], "remove": ["r_ojs3anyw357xe"]}}, "c_fcq4fjpmxepda:checklist.r_qwnx7lxmt2ing": {"operation": "restore_checklist_items", "arguments": {"board": "b_zomk64ke6voun", "card": "c_fcq4fjpmxepda", "items": [], "remove": ["r_qwnx7lxmt2ing"]}}}}','run_gxvngtiywlgh6',NULL,0,162,NULL,0);
INSERT INTO "activity" VALUES(196,'b_zomk64ke6voun',163,'c_fcq4fjpmxepda','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.ticked','ticked the card off','{"done": false, "completed_at": null}','{"done": true, "completed_at": "2027-03-12T09:00:00Z"}','["c_fcq4fjpmxepda:done"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_fcq4fjpmxepda", "done": false}}','run_6r7crzvcnw6cr',NULL,0,163,NULL,0);
INSERT INTO "activity" VALUES(197,'b_zomk64ke6voun',164,'c_j7d5rhxsbegwj','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test','k_ubecryd7jgyy2','Robot',1,'claims.claimed','claimed the card','{}','{}','["c_j7d5rhxsbegwj:claims"]','{"operation": "release_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_j7d5rhxsbegwj", "unassign": false}}','calls_zapn6nt2zgv2x',NULL,0,164,NULL,0);
INSERT INTO "activity" VALUES(198,'b_zomk64ke6voun',165,'c_hnw5tnryksude','2027-03-12 09:00:00.000000','plugin_rules','Greet',NULL,'Rules',1,'comments.add_comment','commented','{}','{"comment_id": "r_ps4o3jznzhsfa", "mentioned": [], "commenters": []}','["c_hnw5tnryksude:comment.r_ps4o3jznzhsfa"]','{"operation": "delete_comment", "arguments": {"board": "b_zomk64ke6voun", "comment": "r_ps4o3jznzhsfa"}}','run_e57oodm5skerm',NULL,0,165,NULL,1);
INSERT INTO "activity" VALUES(199,'b_yaaz3c6ggw5xp',1,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'board.created','made the board','{}','{"title": "Sample: website launch"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(200,'b_yaaz3c6ggw5xp',2,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added designer@sample.invalid as member','{}','{"email": "designer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(201,'b_yaaz3c6ggw5xp',3,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added engineer@sample.invalid as member','{}','{"email": "engineer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(202,'b_yaaz3c6ggw5xp',4,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added writer@sample.invalid as member','{}','{"email": "writer@sample.invalid", "role": "member"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(203,'b_yaaz3c6ggw5xp',5,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'list.renamed','renamed the list Ready to To do','{"list_id": "l_d2qmkwb6dyhf4", "name": "Ready"}','{"list_id": "l_d2qmkwb6dyhf4", "name": "To do"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(204,'b_yaaz3c6ggw5xp',6,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label design','{}','{"name": "design"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(205,'b_yaaz3c6ggw5xp',7,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label content','{}','{"name": "content"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(206,'b_yaaz3c6ggw5xp',8,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label engineering','{}','{"name": "engineering"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(207,'b_yaaz3c6ggw5xp',9,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label bug','{}','{"name": "bug"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(208,'b_yaaz3c6ggw5xp',10,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'label.added','made the label launch','{}','{"name": "launch"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(209,'b_yaaz3c6ggw5xp',11,'c_dh3g7cs7r6vsl','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Start here: a tour in one minute", "description": "This board and its three sample people are here to be played with.\n\n- **Drag** a card to another list, or type a new one under a list.\n- Press `/` and type `label:` to **filter**, or press **Overdue**.\n- Press `Ctrl+K` (`\u2318K`) for **every command**, and `?` for the keys.\n- Filter by `priority:>=high OR label:bug`, and save that under **Display**.\n- Open **Table**, sort it by a heading, and change a cell.\n- Under **Views**, drag a card in **Lanes**, stretch a bar in the **Timeline**, and plan the next of the **Cycles**.\n- Open #17 in **Triage**, and **merge** it into #8, which it repeats. #18 is split into **sub-cards**.\n- Open **Assistants**: one made the latest changes, and you can **undo** them all at once.\n- Open the board in a second window, and watch a change arrive.\n\nWhen you have seen enough, delete the board in **Settings**.\n", "due_date": "2027-03-12", "list_id": "l_d2qmkwb6dyhf4", "assignees": ["ann@otter.test"], "labels": [], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(210,'b_yaaz3c6ggw5xp',12,'c_f3xvjxthvoiqb','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Put the new site live", "description": "Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.", "due_date": "2027-03-21", "list_id": "l_d2qmkwb6dyhf4", "assignees": ["ann@otter.test", "engineer@sample.invalid"], "labels": ["launch"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(211,'b_yaaz3c6ggw5xp',13,'c_fnxcxtxqmloil','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Write the launch announcement", "description": "One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.", "due_date": "2027-03-17", "list_id": "l_d2qmkwb6dyhf4", "assignees": ["writer@sample.invalid"], "labels": ["content", "launch"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(212,'b_yaaz3c6ggw5xp',14,'c_g46dfnqlf2h3u','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Redirect the old addresses", "description": "", "due_date": "2027-03-18", "list_id": "l_d2qmkwb6dyhf4", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(213,'b_yaaz3c6ggw5xp',15,'c_gmcjbjxofxkzu','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Compress the images on the home page", "description": "", "due_date": null, "list_id": "l_d2qmkwb6dyhf4", "assignees": [], "labels": [], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(214,'b_yaaz3c6ggw5xp',16,'c_onh3lm2ur4hbw','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Footer links are cut off on small phones", "description": "", "due_date": null, "list_id": "l_d2qmkwb6dyhf4", "assignees": [], "labels": [], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(215,'b_yaaz3c6ggw5xp',17,'c_j7ef5kgtbsp7t','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Design the pricing page", "description": "Three plans side by side, and one under another on a phone.\n\n| Plan | For |\n|---|---|\n| Free | One person |\n| Team | Up to 20 |\n| Company | Everyone else |", "due_date": "2027-03-13", "list_id": "l_d2qmkwb6dyhf4", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(216,'b_yaaz3c6ggw5xp',18,'c_mqmq5mvp7xca5','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Sign-up form rejects addresses with a plus", "description": "1. Open the sign-up form.\n2. Enter `name+news@example.com`.\n3. It says that the address is not valid.", "due_date": "2027-03-11", "list_id": "l_d2qmkwb6dyhf4", "assignees": ["engineer@sample.invalid"], "labels": ["bug", "engineering"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(217,'b_yaaz3c6ggw5xp',19,'c_n5aizyv5lpu2n','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Collect three quotes from customers", "description": "", "due_date": "2027-03-15", "list_id": "l_d2qmkwb6dyhf4", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(218,'b_yaaz3c6ggw5xp',20,'c_qn2j425ig6q4c','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Approve the privacy notice", "description": "", "due_date": "2027-03-10", "list_id": "l_d2qmkwb6dyhf4", "assignees": ["ann@otter.test"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(219,'b_yaaz3c6ggw5xp',21,'c_snbgd4ydlvxoq','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Check the menu with a keyboard alone", "description": "", "due_date": "2027-03-14", "list_id": "l_d2qmkwb6dyhf4", "assignees": ["designer@sample.invalid", "ann@otter.test"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(220,'b_yaaz3c6ggw5xp',22,'c_v45lznmbqlqge','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Agree on the site map", "description": "", "due_date": "2027-03-03", "list_id": "l_d2qmkwb6dyhf4", "assignees": ["ann@otter.test"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(221,'b_yaaz3c6ggw5xp',23,'c_vynq752mehktj','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Set up a staging server", "description": "", "due_date": "2027-03-06", "list_id": "l_d2qmkwb6dyhf4", "assignees": ["engineer@sample.invalid"], "labels": ["engineering"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(222,'b_yaaz3c6ggw5xp',24,'c_xck64ziitkx2f','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Choose colours and type", "description": "", "due_date": "2027-03-08", "list_id": "l_d2qmkwb6dyhf4", "assignees": ["designer@sample.invalid"], "labels": ["design"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(223,'b_yaaz3c6ggw5xp',25,'c_gqxvh3t5qq6fe','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Film a video for the home page", "description": "Not for this launch.", "due_date": null, "list_id": "l_d2qmkwb6dyhf4", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(224,'b_yaaz3c6ggw5xp',26,'c_2ce5vw5tvn2pm','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "The home page takes six seconds on a train", "description": "", "due_date": null, "list_id": "l_5mq2rar2bmw6l", "assignees": [], "labels": ["bug"], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(225,'b_yaaz3c6ggw5xp',27,'c_3jab6nj4kmimm','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Cannot register with a + in my email", "description": "From a customer. The same as #8?", "due_date": null, "list_id": "l_5mq2rar2bmw6l", "assignees": [], "labels": ["bug"], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(226,'b_yaaz3c6ggw5xp',28,'c_nel5r7ff2gyj3','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Finish the public pages", "description": "", "due_date": "2027-03-19", "list_id": "l_d2qmkwb6dyhf4", "assignees": ["designer@sample.invalid"], "labels": ["launch"], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(227,'b_yaaz3c6ggw5xp',29,'c_cct3rmm237ew5','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Backlog','{}','{"title": "Translate the site into German", "description": "", "due_date": null, "list_id": "l_7f4edfyqmi3dd", "assignees": ["writer@sample.invalid"], "labels": ["content"], "list": "Backlog", "kind": "backlog", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(228,'b_yaaz3c6ggw5xp',30,'c_cle5kogl7crx3','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.added','added the card to Backlog','{}','{"title": "Give the blog a feed", "description": "", "due_date": null, "list_id": "l_7f4edfyqmi3dd", "assignees": [], "labels": ["engineering"], "list": "Backlog", "kind": "backlog", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(229,'b_yaaz3c6ggw5xp',31,'c_y5at6llyswa77','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.added','added the card to To do','{}','{"title": "Add a chat bubble to every page", "description": "Nobody would answer it.", "due_date": null, "list_id": "l_d2qmkwb6dyhf4", "assignees": ["engineer@sample.invalid"], "labels": [], "list": "To do", "kind": "ready", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(230,'b_yaaz3c6ggw5xp',32,'c_j7ef5kgtbsp7t','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_d2qmkwb6dyhf4", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_h5zyf2zbh2yiz", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(231,'b_yaaz3c6ggw5xp',33,'c_mqmq5mvp7xca5','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_d2qmkwb6dyhf4", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_h5zyf2zbh2yiz", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(232,'b_yaaz3c6ggw5xp',34,'c_n5aizyv5lpu2n','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_d2qmkwb6dyhf4", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_h5zyf2zbh2yiz", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(233,'b_yaaz3c6ggw5xp',35,'c_qn2j425ig6q4c','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_d2qmkwb6dyhf4", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_i7kj2to6xaa6u", "list": "Review", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(234,'b_yaaz3c6ggw5xp',36,'c_snbgd4ydlvxoq','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Review','{"list_id": "l_d2qmkwb6dyhf4", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_i7kj2to6xaa6u", "list": "Review", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(235,'b_yaaz3c6ggw5xp',37,'c_v45lznmbqlqge','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_d2qmkwb6dyhf4", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_ot2j3dyfem6ox", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(236,'b_yaaz3c6ggw5xp',38,'c_vynq752mehktj','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_d2qmkwb6dyhf4", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_ot2j3dyfem6ox", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(237,'b_yaaz3c6ggw5xp',39,'c_xck64ziitkx2f','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Done','{"list_id": "l_d2qmkwb6dyhf4", "list": "To do", "kind": "ready", "done": false, "completed_at": null}','{"list_id": "l_ot2j3dyfem6ox", "list": "Done", "kind": "done", "done": true, "completed_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(238,'b_yaaz3c6ggw5xp',40,'c_nel5r7ff2gyj3','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Doing','{"list_id": "l_d2qmkwb6dyhf4", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_h5zyf2zbh2yiz", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(239,'b_yaaz3c6ggw5xp',41,'c_y5at6llyswa77','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'card.moved','moved from To do to Cancelled','{"list_id": "l_d2qmkwb6dyhf4", "list": "To do", "kind": "ready", "done": false}','{"list_id": "l_t5moog3sqiueu", "list": "Cancelled", "kind": "cancelled", "done": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(240,'b_yaaz3c6ggw5xp',42,'c_gqxvh3t5qq6fe','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'card.archived','archived the card','{"list_id": "l_d2qmkwb6dyhf4", "list": "To do", "kind": "ready", "done": false, "archived": false}','{"list_id": "l_d2qmkwb6dyhf4", "list": "To do", "kind": "ready", "done": false, "archived": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(241,'b_yaaz3c6ggw5xp',43,'c_mqmq5mvp7xca5','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'notifications.watch_card','started watching the card','{}','{"watching": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(242,'b_yaaz3c6ggw5xp',44,'c_3jab6nj4kmimm','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'links.link_cards','marked the card as a duplicate of #8','{}','{"other_id": "c_mqmq5mvp7xca5", "kind": "duplicate_of"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(243,'b_yaaz3c6ggw5xp',45,'c_2ce5vw5tvn2pm','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'links.link_cards','linked the card to #5','{}','{"other_id": "c_gmcjbjxofxkzu", "kind": "related"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(244,'b_yaaz3c6ggw5xp',46,'c_f3xvjxthvoiqb','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 3 items to the checklist','{"items": []}','{"items": [{"id": "r_m3u3id2wtrwzi", "text": "Back up the old site", "done": true}, {"id": "r_h6i7dcyvnp2ic", "text": "Point the domain at the new server", "done": false}, {"id": "r_hqzdvkmalgcd6", "text": "Try a sign-up", "done": false}]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(245,'b_yaaz3c6ggw5xp',47,'c_j7ef5kgtbsp7t','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added 4 items to the checklist','{"items": []}','{"items": [{"id": "r_n735smeuh6r7r", "text": "Sketch the three plans", "done": true}, {"id": "r_mmn2c2rdyj635", "text": "Wide layout", "done": true}, {"id": "r_sbbau2hk6bpug", "text": "Phone layout", "done": false}, {"id": "r_rnoie2re4dr4s", "text": "Dark theme", "done": false}]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(246,'b_yaaz3c6ggw5xp',48,'c_vynq752mehktj','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'checklists.add_checklist_items','added "Order the server" and "Deploy on each push" to the checklist','{"items": []}','{"items": [{"id": "r_yzuvzkzggsp6u", "text": "Order the server", "done": true}, {"id": "r_z5t5q3xx3tzpn", "text": "Deploy on each push", "done": true}]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(247,'b_yaaz3c6ggw5xp',49,'c_j7ef5kgtbsp7t','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'attachments.attach_file','attached "prices.csv"','{}','{"attachment_id": "r_24oheirhwstto"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(248,'b_yaaz3c6ggw5xp',50,'c_fnxcxtxqmloil','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_j7ef5kgtbsp7t"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(249,'b_yaaz3c6ggw5xp',51,'c_f3xvjxthvoiqb','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #8','{}','{"blocker_id": "c_mqmq5mvp7xca5"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(250,'b_yaaz3c6ggw5xp',52,'c_f3xvjxthvoiqb','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #10','{}','{"blocker_id": "c_qn2j425ig6q4c"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(251,'b_yaaz3c6ggw5xp',53,'c_f3xvjxthvoiqb','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #4','{}','{"blocker_id": "c_g46dfnqlf2h3u"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(252,'b_yaaz3c6ggw5xp',54,'c_g46dfnqlf2h3u','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #7','{}','{"blocker_id": "c_j7ef5kgtbsp7t"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(253,'b_yaaz3c6ggw5xp',55,'c_snbgd4ydlvxoq','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #9','{}','{"blocker_id": "c_n5aizyv5lpu2n"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(254,'b_yaaz3c6ggw5xp',56,'c_cct3rmm237ew5','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'blockers.add_blocker_reason','marked the card as blocked: "waiting for the agency''s quote"','{}','{"reason": "waiting for the agency''s quote"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(255,'b_yaaz3c6ggw5xp',57,'c_j7ef5kgtbsp7t','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_e7ufomj33u6ny", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(256,'b_yaaz3c6ggw5xp',58,'c_j7ef5kgtbsp7t','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_ti44gza7a4l2v", "mentioned": [], "commenters": ["writer@sample.invalid"]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(257,'b_yaaz3c6ggw5xp',59,'c_mqmq5mvp7xca5','2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_gmuxmryajo5ne", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(258,'b_yaaz3c6ggw5xp',60,'c_qn2j425ig6q4c','2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_6idmgwn2ceqem", "mentioned": ["ann@otter.test"], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(259,'b_yaaz3c6ggw5xp',61,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'fields.add_field','added the field "Page"','{}','{"id": "r_rbbcggnqif5xq", "name": "Page", "kind": "choice"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(260,'b_yaaz3c6ggw5xp',62,'c_f3xvjxthvoiqb','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(261,'b_yaaz3c6ggw5xp',63,'c_f3xvjxthvoiqb','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(262,'b_yaaz3c6ggw5xp',64,'c_f3xvjxthvoiqb','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-20','{"start_date": null}','{"start_date": "2027-03-20"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(263,'b_yaaz3c6ggw5xp',65,'c_fnxcxtxqmloil','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(264,'b_yaaz3c6ggw5xp',66,'c_fnxcxtxqmloil','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(265,'b_yaaz3c6ggw5xp',67,'c_fnxcxtxqmloil','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-14','{"start_date": null}','{"start_date": "2027-03-14"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(266,'b_yaaz3c6ggw5xp',68,'c_g46dfnqlf2h3u','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(267,'b_yaaz3c6ggw5xp',69,'c_g46dfnqlf2h3u','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(268,'b_yaaz3c6ggw5xp',70,'c_g46dfnqlf2h3u','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-14','{"start_date": null}','{"start_date": "2027-03-14"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(269,'b_yaaz3c6ggw5xp',71,'c_j7ef5kgtbsp7t','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to high','{"priority": null}','{"priority": "high"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(270,'b_yaaz3c6ggw5xp',72,'c_j7ef5kgtbsp7t','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 5','{"estimate": null}','{"estimate": 5}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(271,'b_yaaz3c6ggw5xp',73,'c_j7ef5kgtbsp7t','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-07','{"start_date": null}','{"start_date": "2027-03-07"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(272,'b_yaaz3c6ggw5xp',74,'c_mqmq5mvp7xca5','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to urgent','{"priority": null}','{"priority": "urgent"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(273,'b_yaaz3c6ggw5xp',75,'c_mqmq5mvp7xca5','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(274,'b_yaaz3c6ggw5xp',76,'c_mqmq5mvp7xca5','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-09','{"start_date": null}','{"start_date": "2027-03-09"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(275,'b_yaaz3c6ggw5xp',77,'c_n5aizyv5lpu2n','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(276,'b_yaaz3c6ggw5xp',78,'c_n5aizyv5lpu2n','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(277,'b_yaaz3c6ggw5xp',79,'c_n5aizyv5lpu2n','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-11','{"start_date": null}','{"start_date": "2027-03-11"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(278,'b_yaaz3c6ggw5xp',80,'c_qn2j425ig6q4c','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(279,'b_yaaz3c6ggw5xp',81,'c_qn2j425ig6q4c','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 1','{"estimate": null}','{"estimate": 1}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(280,'b_yaaz3c6ggw5xp',82,'c_qn2j425ig6q4c','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-07','{"start_date": null}','{"start_date": "2027-03-07"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(281,'b_yaaz3c6ggw5xp',83,'c_snbgd4ydlvxoq','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(282,'b_yaaz3c6ggw5xp',84,'c_snbgd4ydlvxoq','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-12','{"start_date": null}','{"start_date": "2027-03-12"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(283,'b_yaaz3c6ggw5xp',85,'c_v45lznmbqlqge','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(284,'b_yaaz3c6ggw5xp',86,'c_v45lznmbqlqge','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-02-27','{"start_date": null}','{"start_date": "2027-02-27"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(285,'b_yaaz3c6ggw5xp',87,'c_vynq752mehktj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 5','{"estimate": null}','{"estimate": 5}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(286,'b_yaaz3c6ggw5xp',88,'c_vynq752mehktj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-01','{"start_date": null}','{"start_date": "2027-03-01"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(287,'b_yaaz3c6ggw5xp',89,'c_xck64ziitkx2f','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 3','{"estimate": null}','{"estimate": 3}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(288,'b_yaaz3c6ggw5xp',90,'c_xck64ziitkx2f','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set start date to 2027-03-03','{"start_date": null}','{"start_date": "2027-03-03"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(289,'b_yaaz3c6ggw5xp',91,'c_gmcjbjxofxkzu','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(290,'b_yaaz3c6ggw5xp',92,'c_gmcjbjxofxkzu','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 1','{"estimate": null}','{"estimate": 1}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(291,'b_yaaz3c6ggw5xp',93,'c_cct3rmm237ew5','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to medium','{"priority": null}','{"priority": "medium"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(292,'b_yaaz3c6ggw5xp',94,'c_cct3rmm237ew5','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 8','{"estimate": null}','{"estimate": 8}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(293,'b_yaaz3c6ggw5xp',95,'c_cle5kogl7crx3','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set priority to low','{"priority": null}','{"priority": "low"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(294,'b_yaaz3c6ggw5xp',96,'c_cle5kogl7crx3','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set estimate to 2','{"estimate": null}','{"estimate": 2}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(295,'b_yaaz3c6ggw5xp',97,'c_j7ef5kgtbsp7t','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Pricing','{"fields": {"Page": null}}','{"fields": {"Page": "Pricing"}}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(296,'b_yaaz3c6ggw5xp',98,'c_mqmq5mvp7xca5','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Sign-up','{"fields": {"Page": null}}','{"fields": {"Page": "Sign-up"}}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(297,'b_yaaz3c6ggw5xp',99,'c_3jab6nj4kmimm','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Sign-up','{"fields": {"Page": null}}','{"fields": {"Page": "Sign-up"}}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(298,'b_yaaz3c6ggw5xp',100,'c_gmcjbjxofxkzu','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Home','{"fields": {"Page": null}}','{"fields": {"Page": "Home"}}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(299,'b_yaaz3c6ggw5xp',101,'c_n5aizyv5lpu2n','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set Page to Home','{"fields": {"Page": null}}','{"fields": {"Page": "Home"}}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(300,'b_yaaz3c6ggw5xp',102,'c_v45lznmbqlqge','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_nel5r7ff2gyj3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(301,'b_yaaz3c6ggw5xp',103,'c_j7ef5kgtbsp7t','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_nel5r7ff2gyj3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(302,'b_yaaz3c6ggw5xp',104,'c_n5aizyv5lpu2n','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_nel5r7ff2gyj3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(303,'b_yaaz3c6ggw5xp',105,'c_y5at6llyswa77','2027-03-12 09:00:00.000000','','designer@sample.invalid',NULL,NULL,0,'card.edited','set parent to #18','{"parent": null, "parent_id": null}','{"parent": 18, "parent_id": "c_nel5r7ff2gyj3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(304,'b_yaaz3c6ggw5xp',106,NULL,'2027-03-12 09:00:00.000000','','engineer@sample.invalid',NULL,NULL,0,'views.save_view','saved the view Who has what','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(305,'b_yaaz3c6ggw5xp',107,NULL,'2027-03-12 09:00:00.000000','','writer@sample.invalid',NULL,NULL,0,'views.save_view','saved the view By label','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(306,'b_yaaz3c6ggw5xp',108,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'views.save_view','saved a view of their own','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(307,'b_yaaz3c6ggw5xp',109,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 1, 2027-02-23 to 2027-03-08','{}','{"cycle_id": "r_fkoo2f2acpikq", "cycle": "Cycle 1"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(308,'b_yaaz3c6ggw5xp',110,'c_v45lznmbqlqge','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_fkoo2f2acpikq"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(309,'b_yaaz3c6ggw5xp',111,'c_vynq752mehktj','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_fkoo2f2acpikq"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(310,'b_yaaz3c6ggw5xp',112,'c_xck64ziitkx2f','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_fkoo2f2acpikq"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(311,'b_yaaz3c6ggw5xp',113,'c_j7ef5kgtbsp7t','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 1','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 1", "cycle_id": "r_fkoo2f2acpikq"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(312,'b_yaaz3c6ggw5xp',114,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 2, 2027-03-09 to 2027-03-22','{}','{"cycle_id": "r_7unvdtl2t3cs3", "cycle": "Cycle 2"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(313,'b_yaaz3c6ggw5xp',115,'c_j7ef5kgtbsp7t','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','changed cycle from Cycle 1 to Cycle 2','{"cycle": "Cycle 1", "cycle_id": "r_fkoo2f2acpikq"}','{"cycle": "Cycle 2", "cycle_id": "r_7unvdtl2t3cs3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(314,'b_yaaz3c6ggw5xp',116,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'cycles.close_cycle','closed the cycle Cycle 1: 3 of 4 finished, 1 carried over to Cycle 2','{}','{"finished": 3, "cycle_id": "r_fkoo2f2acpikq", "cycle": "Cycle 1"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(315,'b_yaaz3c6ggw5xp',117,'c_mqmq5mvp7xca5','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_7unvdtl2t3cs3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(316,'b_yaaz3c6ggw5xp',118,'c_qn2j425ig6q4c','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_7unvdtl2t3cs3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(317,'b_yaaz3c6ggw5xp',119,'c_snbgd4ydlvxoq','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_7unvdtl2t3cs3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(318,'b_yaaz3c6ggw5xp',120,'c_n5aizyv5lpu2n','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_7unvdtl2t3cs3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(319,'b_yaaz3c6ggw5xp',121,'c_fnxcxtxqmloil','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_7unvdtl2t3cs3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(320,'b_yaaz3c6ggw5xp',122,'c_g46dfnqlf2h3u','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_7unvdtl2t3cs3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(321,'b_yaaz3c6ggw5xp',123,'c_f3xvjxthvoiqb','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','set cycle to Cycle 2','{"cycle": null, "cycle_id": null}','{"cycle": "Cycle 2", "cycle_id": "r_7unvdtl2t3cs3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(322,'b_yaaz3c6ggw5xp',124,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'cycles.set_capacity','set the capacity of designer@sample.invalid in Cycle 2 to 5','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(323,'b_yaaz3c6ggw5xp',125,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'cycles.add_cycle','added the cycle Cycle 3, 2027-03-23 to 2027-04-05','{}','{"cycle_id": "r_retjemvbw53hk", "cycle": "Cycle 3"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(324,'b_yaaz3c6ggw5xp',126,'c_onh3lm2ur4hbw','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','assigned designer@sample.invalid','{"assignees": []}','{"assignees": ["designer@sample.invalid"]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(325,'b_yaaz3c6ggw5xp',127,'c_onh3lm2ur4hbw','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','added label bug','{"labels": []}','{"labels": ["bug"]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(326,'b_yaaz3c6ggw5xp',128,'c_onh3lm2ur4hbw','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.moved','moved from To do to Doing','{"list_id": "l_d2qmkwb6dyhf4", "list": "To do", "kind": "ready", "done": false, "started_at": null}','{"list_id": "l_h5zyf2zbh2yiz", "list": "Doing", "kind": "started", "done": false, "started_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(327,'b_yaaz3c6ggw5xp',129,'c_gmcjbjxofxkzu','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','set due date to 2027-03-16','{"due_date": null}','{"due_date": "2027-03-16"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(328,'b_yaaz3c6ggw5xp',130,'c_gmcjbjxofxkzu','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.edited','added label engineering','{"labels": []}','{"labels": ["engineering"]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(329,'b_yaaz3c6ggw5xp',131,'c_5k7k26lvwkpzg','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Sample assistant',1,'card.added','added the card to Triage','{}','{"title": "Look for broken links a week after launch", "description": "", "due_date": "2027-03-28", "list_id": "l_5mq2rar2bmw6l", "assignees": [], "labels": ["launch"], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(330,'b_yaaz3c6ggw5xp',132,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'plugin.switched','switched Webhooks on','{}','{"name": "webhooks", "enabled": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(331,'b_yaaz3c6ggw5xp',133,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'plugin.switched','switched WIP limits on','{}','{"name": "wip_limits", "enabled": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(332,'b_yaaz3c6ggw5xp',134,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added bo@otter.test as member','{}','{"email": "bo@otter.test", "role": "member"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(333,'b_yaaz3c6ggw5xp',135,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'invitation.made','made an invitation link with the role viewer','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(334,'b_yaaz3c6ggw5xp',136,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'webhooks.added','added a webhook to 127.0.0.1','{}','{"webhook_id": "r_eossnegaihlii"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(335,'b_yaaz3c6ggw5xp',137,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'wip_limits.changed','set the limit of Doing to 20','{"list_id": "l_h5zyf2zbh2yiz", "limit": null}','{"list_id": "l_h5zyf2zbh2yiz", "limit": 20}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(336,'b_yaaz3c6ggw5xp',138,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'rules.add_rule','added the rule “Greet”','{}','{"rule_id": "r_mgxp6hosau2wo", "name": "Greet"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(337,'b_yaaz3c6ggw5xp',139,'c_62bwqa3p2vduv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Water the plants", "description": "", "due_date": "2027-03-15", "list_id": "l_5mq2rar2bmw6l", "assignees": [], "labels": ["chore"], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(338,'b_yaaz3c6ggw5xp',140,'c_62bwqa3p2vduv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'recurring.set_repeat','made the card repeat weekly','{}','{"rule": "weekly", "from_done": false, "list_name": "Triage", "day_of_month": null}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(339,'b_yaaz3c6ggw5xp',141,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'templates.save_template','saved #23 as the template “Chore”','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(340,'b_yaaz3c6ggw5xp',142,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'calendar.add_calendar_feed','made a calendar feed of the board','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(341,'b_yaaz3c6ggw5xp',143,'c_62bwqa3p2vduv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "teal.png"','{}','{"attachment_id": "r_wa5wnmzu7v7u2"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(342,'b_yaaz3c6ggw5xp',144,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'git.add_git_hook','connected GitHub','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(343,'b_yaaz3c6ggw5xp',145,'c_62bwqa3p2vduv','2027-03-12 09:00:00.000000','','Git',NULL,NULL,1,'git.opened','linked pull request acme/site#7, which is open','{}','{"kind": "pull_request", "name": "acme/site#7", "state": "open", "url": "https://git.test/acme/site/pull/7"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(344,'b_yaaz3c6ggw5xp',146,'c_62bwqa3p2vduv','2027-03-12 09:00:00.000000','','Git',NULL,NULL,1,'git.checks_passed','saw that the checks of acme/site#7 passed','{}','{"url": "https://git.test/acme/site/pull/7"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(345,'b_yaaz3c6ggw5xp',147,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'member.added','added the agent Robin','{}','{"email": "robin@ryuwgn5b.agent.invalid", "role": "member"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(346,'b_yaaz3c6ggw5xp',148,'c_62bwqa3p2vduv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.edited','assigned robin@ryuwgn5b.agent.invalid','{"assignees": []}','{"assignees": ["robin@ryuwgn5b.agent.invalid"]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(347,'b_yaaz3c6ggw5xp',149,'c_62bwqa3p2vduv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'agents.assigned','gave the card to Robin','{}','{"agent": "Robin", "email": "robin@ryuwgn5b.agent.invalid"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(348,'b_yaaz3c6ggw5xp',150,'c_62bwqa3p2vduv','2027-03-12 09:00:00.000000','','robin@ryuwgn5b.agent.invalid',NULL,NULL,1,'agents.progress','reported: Found the watering can.','{}','{"id": "r_bkh4h5kveuuuw", "text": "Found the watering can."}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(349,'b_yaaz3c6ggw5xp',151,'c_62bwqa3p2vduv','2027-03-12 09:00:00.000000','','robin@ryuwgn5b.agent.invalid',NULL,NULL,1,'agents.asked','asked Ann: The cactus too?','{}','{"id": "r_34kozvexqmiim", "from": "Robin", "to": "ann@otter.test", "question": "The cactus too?", "options": ["Yes", "No"], "asker_id": "p_qs6b2szu7hlji", "waiting": true}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(350,'b_yaaz3c6ggw5xp',152,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Belongs elsewhere", "description": "", "due_date": null, "list_id": "l_5mq2rar2bmw6l", "assignees": [], "labels": [], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(351,'b_yaaz3c6ggw5xp',153,NULL,'2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_36yzdqrymnmzo", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(352,'b_yaaz3c6ggw5xp',154,NULL,'2027-03-12 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'card.left','moved #24 "Belongs elsewhere" to another board','{"list_id": "l_5mq2rar2bmw6l", "list": "Triage", "kind": "triage", "done": false}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(353,'b_yaaz3c6ggw5xp',155,'c_c4suywu4otpcv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.added','added the card to Triage','{}','{"title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "due_date": "2027-03-01", "list_id": "l_5mq2rar2bmw6l", "assignees": ["bo@otter.test"], "labels": [], "list": "Triage", "kind": "triage", "done": false}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(354,'b_yaaz3c6ggw5xp',156,'c_c4suywu4otpcv','2027-03-12 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'comments.add_comment','commented','{}','{"comment_id": "r_h2pwwwtg75bsh", "mentioned": ["ann@otter.test"], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(355,'b_yaaz3c6ggw5xp',157,'c_c4suywu4otpcv','2027-03-12 09:00:00.000000','','bo@otter.test',NULL,NULL,0,'comments.edit_comment','edited a comment','{}','{"comment_id": "r_h2pwwwtg75bsh", "mentioned": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(356,'b_yaaz3c6ggw5xp',158,'c_c4suywu4otpcv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "bytes.bin"','{}','{"attachment_id": "r_gel47iuiqyvfh"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(357,'b_yaaz3c6ggw5xp',159,'c_c4suywu4otpcv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_link','attached "example.com/plan"','{}','{"attachment_id": "r_ryw6t3j24hbkf"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(358,'b_yaaz3c6ggw5xp',160,'c_c4suywu4otpcv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.attach_file','attached "old.txt"','{}','{"attachment_id": "r_pvod7a4pi5j6t"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(359,'b_yaaz3c6ggw5xp',161,'c_c4suywu4otpcv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'attachments.remove_attachment','removed the attachment "old.txt"','{"attachment_id": "r_pvod7a4pi5j6t"}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(360,'b_yaaz3c6ggw5xp',162,'c_c4suywu4otpcv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'checklists.save_checklist','added "Draft" and "Send" to the checklist','{"items": []}','{"items": [{"id": "r_2a3s6y6ktx3ru", "text": "Draft", "done": false}, {"id": "r_4vdmdvlhe4qnl", "text": "Send", "done": false}]}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(361,'b_yaaz3c6ggw5xp',163,'c_c4suywu4otpcv','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,NULL,0,'card.ticked','ticked the card off','{"done": false, "completed_at": null}','{"done": true, "completed_at": "2027-03-12T09:00:00Z"}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(362,'b_yaaz3c6ggw5xp',164,'c_dh3g7cs7r6vsl','2027-03-12 09:00:00.000000','','ann@otter.test',NULL,'Robot',1,'claims.claimed','claimed the card','{}','{}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(363,'b_yaaz3c6ggw5xp',165,'c_62bwqa3p2vduv','2027-03-12 09:00:00.000000','','Greet',NULL,'Rules',1,'comments.add_comment','commented','{}','{"comment_id": "r_r2bx7f7ojqchn", "mentioned": [], "commenters": []}','[]',NULL,NULL,NULL,1,NULL,NULL,0);
INSERT INTO "activity" VALUES(364,'b_yaaz3c6ggw5xp',166,NULL,'2027-03-12 09:00:00.000000','p_u32bf3mvumbl4','bo@otter.test',NULL,NULL,0,'board.imported','imported the board (Otter Boards export)','{}','{}','[]',NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "activity" VALUES(365,'b_zomk64ke6voun',166,'c_fcq4fjpmxepda','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'card.ticked','reopened the card','{"done": true, "completed_at": "2027-03-12T09:00:00Z"}','{"done": false, "completed_at": null}','["c_fcq4fjpmxepda:done"]','{"operation": "edit_card", "arguments": {"board": "b_zomk64ke6voun", "card": "c_fcq4fjpmxepda", "done": true}}','run_jr7csfbdjfnbk',NULL,0,166,NULL,0);
INSERT INTO "activity" VALUES(366,'b_zomk64ke6voun',167,'c_fcq4fjpmxepda','2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'blockers.add_blocker','marked the card as blocked by #1','{}','{"blocker_id": "c_j7d5rhxsbegwj"}','["c_fcq4fjpmxepda:blocker.c_j7d5rhxsbegwj"]','{"operation": "remove_blocker", "arguments": {"board": "b_zomk64ke6voun", "card": "c_fcq4fjpmxepda", "blocked_by": "c_j7d5rhxsbegwj"}}','run_omvw3qiouymmp',NULL,0,167,NULL,0);
INSERT INTO "activity" VALUES(367,'b_zomk64ke6voun',168,NULL,'2027-03-12 09:00:00.000000','p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,0,'board.edited','set assistants to ask before each change','{"assistants": "write"}','{"assistants": "ask"}','["b_zomk64ke6voun:assistants"]','{"operation": "set_assistants", "arguments": {"board": "b_zomk64ke6voun", "rule": "write"}}','run_bdc6uvztcn4pe',NULL,0,168,NULL,0);
CREATE TABLE agents_agent (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	CONSTRAINT pk_agents_agent PRIMARY KEY (id), 
	CONSTRAINT fk_agents_agent_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_agents_agent_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "agents_agent" VALUES('r_rkvh5hr2on6xv','b_zomk64ke6voun','p_ryuwgn5btub73');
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
INSERT INTO "agents_message" VALUES('r_xdnpffvhdmvno','c_hnw5tnryksude','p_ryuwgn5btub73',NULL,'Robin','Found the watering can.','2027-03-12 09:00:00.000000',0,NULL,'[]',NULL,0,NULL);
INSERT INTO "agents_message" VALUES('r_rtt33rqtnihkq','c_hnw5tnryksude','p_ryuwgn5btub73',NULL,'Robin','The cactus too?','2027-03-12 09:00:00.000001',0,'ann@otter.test','["Yes", "No"]',NULL,0,NULL);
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
INSERT INTO "agents_task" VALUES('c_hnw5tnryksude','p_ryuwgn5btub73','Robin','working',1,1,0,'p_j2e7xnt4oo5pd','2027-03-12 09:00:00.000000','2027-03-12 09:30:00.000000',0,NULL,0,0);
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
INSERT INTO "agents_work_item" VALUES('r_4wn3yf2hfe3co','b_zomk64ke6voun',149,'c_hnw5tnryksude','p_ryuwgn5btub73',NULL,'assigned','Ann assigned you this card.',NULL,'ann@otter.test',0,'2027-03-12 09:00:00.000000',NULL);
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
INSERT INTO "approvals" VALUES('a_dllsz4h3bcgfr','p_j2e7xnt4oo5pd','k_ubecryd7jgyy2',1,'b_zomk64ke6voun','add_card','b05931fe15eca3986947f58ec26477a8bd82f4237e67e0fb566a0595b8100d1d',NULL,'pending',1,'{"key": "ae74d225fdbb526833f1fce4511963eb46c572deedf0c96397a8cb817b125c47", "asks": ["\"Waits for Ann\": added the card to Triage."], "board_id": "b_zomk64ke6voun", "board": "Sample: website launch", "details": [["title", "Waits for Ann"]], "changes": ["\"Waits for Ann\": added the card to Triage"], "comparisons": [], "card_ids": ["c_ka2fwgeyos4wb"], "script": null, "form": null, "in_browser": false, "problem": null}','{"arguments": {"board": "b_zomk64ke6voun", "title": "Waits for Ann"}, "run": null, "answers": [], "pins": {"board": "b_zomk64ke6voun"}, "paused": null, "assistant_name": null}',NULL,NULL,NULL,'2027-03-12 09:00:00.000000','2027-03-12 10:00:00.000000','Robot');
CREATE TABLE assistant_conversation (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_assistant_conversation PRIMARY KEY (id), 
	CONSTRAINT fk_assistant_conversation_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_assistant_conversation_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "assistant_conversation" VALUES('r_jlxayfbmhor3b','b_zomk64ke6voun','p_j2e7xnt4oo5pd','2027-04-11 09:00:00.000000');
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
INSERT INTO "assistant_turn" VALUES('r_jlxayfbmhor3b',1,'2027-03-12 09:00:00.000000','run_devw5edl4tgtc','What is due?','All done.','[]','[{"role": "assistant", "content": "All done."}]',NULL,0,0,NULL);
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
INSERT INTO "attachments_attachment" VALUES('r_4sklox536j6vu','c_mgc3bb3jdhvyg','p_xnvsvipy2ctsu','Sample Designer','prices.csv',NULL,'2027-03-12 09:00:00.000000',69,'text/plain',X'506C616E2C50656F706C652C50726963652061206D6F6E74680A467265652C312C300A5465616D2C32302C34300A436F6D70616E792C416E79206E756D6265722C3135300A','prices.csv');
INSERT INTO "attachments_attachment" VALUES('r_xajbv4cwkpcay','c_hnw5tnryksude','p_j2e7xnt4oo5pd','Ann','teal.png',NULL,'2027-03-12 09:00:00.000000',77,'image/png',X'89504E470D0A1A0A0000000D49484452000000080000000808020000004B6D29DC0000001449444154789C6364686860C00698B08A0E5A0900CC88011050900DCA0000000049454E44AE426082','teal.png');
INSERT INTO "attachments_attachment" VALUES('r_hyr5455lpjzjn','c_fcq4fjpmxepda','p_j2e7xnt4oo5pd','Ann','bytes.bin',NULL,'2027-03-12 09:00:00.000000',256,'application/octet-stream',X'000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBFC0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDFE0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF','bytes.bin');
INSERT INTO "attachments_attachment" VALUES('r_k7ub4hesvto37','c_fcq4fjpmxepda','p_j2e7xnt4oo5pd','Ann','example.com/plan','https://example.com/plan','2027-03-12 09:00:00.000000',NULL,NULL,NULL,'example.com/plan https://example.com/plan');
INSERT INTO "attachments_attachment" VALUES('r_24oheirhwstto','c_j7ef5kgtbsp7t','p_k4426ojlukluh','Sample Designer','prices.csv',NULL,'2027-03-12 09:00:00.000000',69,'text/plain',X'506C616E2C50656F706C652C50726963652061206D6F6E74680A467265652C312C300A5465616D2C32302C34300A436F6D70616E792C416E79206E756D6265722C3135300A','prices.csv');
INSERT INTO "attachments_attachment" VALUES('r_gel47iuiqyvfh','c_c4suywu4otpcv','p_3eaxvzzsalzsk','Ann','bytes.bin',NULL,'2027-03-12 09:00:00.000000',256,'application/octet-stream',X'000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBFC0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDFE0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF','bytes.bin');
INSERT INTO "attachments_attachment" VALUES('r_ryw6t3j24hbkf','c_c4suywu4otpcv','p_3eaxvzzsalzsk','Ann','example.com/plan','https://example.com/plan','2027-03-12 09:00:00.000000',NULL,NULL,NULL,'example.com/plan https://example.com/plan');
INSERT INTO "attachments_attachment" VALUES('r_wa5wnmzu7v7u2','c_62bwqa3p2vduv','p_3eaxvzzsalzsk','Ann','teal.png',NULL,'2027-03-12 09:00:00.000000',77,'image/png',X'89504E470D0A1A0A0000000D49484452000000080000000808020000004B6D29DC0000001449444154789C6364686860C00698B08A0E5A0900CC88011050900DCA0000000049454E44AE426082','teal.png');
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
INSERT INTO "attachments_removed" VALUES('2027-03-12 09:00:00.000000','r_fevxjohkixkzb','c_fcq4fjpmxepda','p_j2e7xnt4oo5pd','Ann','old.txt',NULL,'2027-03-12 09:00:00.000000',7,'text/plain',X'52656D6F766564','old.txt');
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
INSERT INTO "attachments_thumbnail" VALUES('r_xajbv4cwkpcay',X'524946463800000057454250565038202C0000009001009D012A0800080001402625A00274BA00039800FEF0531FE8FAE116465FFEC66FFE7A3FFCF47FA86000');
CREATE TABLE blockers_link (
	card_id TEXT NOT NULL, 
	blocker_id TEXT NOT NULL, across BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_blockers_link PRIMARY KEY (card_id, blocker_id), 
	CONSTRAINT fk_blockers_link_blocker_id FOREIGN KEY(blocker_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_blockers_link_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "blockers_link" VALUES('c_vne7gfo2ks4as','c_mgc3bb3jdhvyg',0);
INSERT INTO "blockers_link" VALUES('c_5yjqemzkuuhcn','c_miwbgxtadrwzx',0);
INSERT INTO "blockers_link" VALUES('c_5yjqemzkuuhcn','c_wdh26qkgtr2dk',0);
INSERT INTO "blockers_link" VALUES('c_5yjqemzkuuhcn','c_hu3kc4gauyqkb',0);
INSERT INTO "blockers_link" VALUES('c_hu3kc4gauyqkb','c_mgc3bb3jdhvyg',0);
INSERT INTO "blockers_link" VALUES('c_y7v2lscpoph7l','c_to5cnwjdwqxxf',0);
INSERT INTO "blockers_link" VALUES('c_f3xvjxthvoiqb','c_g46dfnqlf2h3u',0);
INSERT INTO "blockers_link" VALUES('c_f3xvjxthvoiqb','c_mqmq5mvp7xca5',0);
INSERT INTO "blockers_link" VALUES('c_f3xvjxthvoiqb','c_qn2j425ig6q4c',0);
INSERT INTO "blockers_link" VALUES('c_fnxcxtxqmloil','c_j7ef5kgtbsp7t',0);
INSERT INTO "blockers_link" VALUES('c_g46dfnqlf2h3u','c_j7ef5kgtbsp7t',0);
INSERT INTO "blockers_link" VALUES('c_snbgd4ydlvxoq','c_n5aizyv5lpu2n',0);
INSERT INTO "blockers_link" VALUES('c_fcq4fjpmxepda','c_j7d5rhxsbegwj',0);
CREATE TABLE blockers_reason (
	card_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_blockers_reason PRIMARY KEY (card_id, text), 
	CONSTRAINT fk_blockers_reason_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "blockers_reason" VALUES('c_zjnvlk43uxg3w','waiting for the agency''s quote');
INSERT INTO "blockers_reason" VALUES('c_cct3rmm237ew5','waiting for the agency''s quote');
CREATE TABLE board_plugins (
	board_id TEXT NOT NULL, 
	plugin TEXT NOT NULL, 
	enabled BOOLEAN, 
	settings JSON NOT NULL, follows JSON, 
	CONSTRAINT pk_board_plugins PRIMARY KEY (board_id, plugin), 
	CONSTRAINT fk_board_plugins_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','cycles',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','git',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','timeline',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','links',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','checklists',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','ai_extras',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','attachments',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','blockers',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','calendar',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','claims',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','comments',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','notifications',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','scripts',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','webhooks',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','wip_limits',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','agents',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','assistant',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','fields',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','insights',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','recurring',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','rules',1,'{}','["card.added"]');
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','subcards',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','templates',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_zomk64ke6voun','views',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_t6ynyglkac2qy','insights',NULL,'{}','["card.*", "list.*", "board.edited", "cycles.*", "subcards.*", "plugin.switched"]');
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','agents',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','ai_extras',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','assistant',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','attachments',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','blockers',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','calendar',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','checklists',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','claims',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','comments',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','cycles',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','fields',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','git',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','insights',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','links',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','notifications',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','recurring',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','rules',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','scripts',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','subcards',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','templates',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','timeline',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','views',1,'{}',NULL);
INSERT INTO "board_plugins" VALUES('b_yaaz3c6ggw5xp','wip_limits',1,'{}',NULL);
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
INSERT INTO "boards" VALUES('b_zomk64ke6voun','Sample: website launch','sample: website launch','UTC',0,25,168,'2027-03-12 09:00:00.000000','ask','SAM','software',0);
INSERT INTO "boards" VALUES('b_rd6ofzwfsipkq','Elsewhere','elsewhere','UTC',0,1,2,'2027-03-12 09:00:00.000000','write','ELS',NULL,0);
INSERT INTO "boards" VALUES('b_t6ynyglkac2qy','Past','past','UTC',0,30,31,'2027-03-12 09:00:00.000000','write','PAST',NULL,0);
INSERT INTO "boards" VALUES('b_yaaz3c6ggw5xp','A copy','a copy','UTC',0,25,166,'2027-03-12 09:00:00.000000','write','SAM','software',0);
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
INSERT INTO "calendar_feed" VALUES('r_u3xbqol3qftjt','p_j2e7xnt4oo5pd','b_zomk64ke6voun','b9a3c0418d1ca0a8e6b73385f95d9a4f8b3833b5f102fc5c37d7db2945d2d467','2027-03-12 09:00:00.000000');
CREATE TABLE card_assignees (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_card_assignees PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_card_assignees_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_assignees_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "card_assignees" VALUES('c_j7d5rhxsbegwj','p_j2e7xnt4oo5pd',0);
INSERT INTO "card_assignees" VALUES('c_5yjqemzkuuhcn','p_j2e7xnt4oo5pd',0);
INSERT INTO "card_assignees" VALUES('c_5yjqemzkuuhcn','p_dndx7kwmfiffu',1);
INSERT INTO "card_assignees" VALUES('c_vne7gfo2ks4as','p_sw7ibtgjrxc26',0);
INSERT INTO "card_assignees" VALUES('c_hu3kc4gauyqkb','p_dndx7kwmfiffu',0);
INSERT INTO "card_assignees" VALUES('c_mgc3bb3jdhvyg','p_xnvsvipy2ctsu',0);
INSERT INTO "card_assignees" VALUES('c_miwbgxtadrwzx','p_dndx7kwmfiffu',0);
INSERT INTO "card_assignees" VALUES('c_to5cnwjdwqxxf','p_sw7ibtgjrxc26',0);
INSERT INTO "card_assignees" VALUES('c_wdh26qkgtr2dk','p_j2e7xnt4oo5pd',0);
INSERT INTO "card_assignees" VALUES('c_y7v2lscpoph7l','p_xnvsvipy2ctsu',0);
INSERT INTO "card_assignees" VALUES('c_y7v2lscpoph7l','p_j2e7xnt4oo5pd',1);
INSERT INTO "card_assignees" VALUES('c_x43faqsgv7ni2','p_j2e7xnt4oo5pd',0);
INSERT INTO "card_assignees" VALUES('c_5kkj3qpsulidr','p_dndx7kwmfiffu',0);
INSERT INTO "card_assignees" VALUES('c_aai5ekqb3atmy','p_xnvsvipy2ctsu',0);
INSERT INTO "card_assignees" VALUES('c_ndwwgcgs4nci3','p_sw7ibtgjrxc26',0);
INSERT INTO "card_assignees" VALUES('c_bbh4rzoic4cbn','p_xnvsvipy2ctsu',0);
INSERT INTO "card_assignees" VALUES('c_zjnvlk43uxg3w','p_sw7ibtgjrxc26',0);
INSERT INTO "card_assignees" VALUES('c_z4vihat5kkjh5','p_dndx7kwmfiffu',0);
INSERT INTO "card_assignees" VALUES('c_be47pcqqiqtnr','p_xnvsvipy2ctsu',0);
INSERT INTO "card_assignees" VALUES('c_hnw5tnryksude','p_ryuwgn5btub73',0);
INSERT INTO "card_assignees" VALUES('c_fcq4fjpmxepda','p_u32bf3mvumbl4',0);
INSERT INTO "card_assignees" VALUES('c_c4suywu4otpcv','p_u32bf3mvumbl4',0);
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
INSERT INTO "card_embeddings" VALUES('c_j7d5rhxsbegwj','b_zomk64ke6voun','words','fa2dc5f53d49aaa159be4e49a81cf44f3d492e733c8d245aa4cd4d08c4060f7c',2768240640,X'68D2843D0000000068D2843D9C3BC73E0207263E9C3BC73D000000000207A63E68D2043D9C3BC73D68D2843D000000000207263E68D2843D3670683E68D2843D0000000068D2843D68D2043D9C3BC73D0000000068D2043D68D2043E68D2043D9C3BC73D0000000000000000000000000207263E68D2843D68D2043D68D2043D68D2843D68D2843D68D2043D0000000068D2043E68D2043D4FA1B63E68D2843D0000000068D2043E68D2843D68D2843D68D2043DB56C953E0000000068D2843D000000009C3BC73D0000000068D2043D0207263E68D2843D68D2043D68D2043DE9D5D73E0000000068D2043D68D2843D68D2843D68D2043E68D2043D00000000');
INSERT INTO "card_embeddings" VALUES('c_5yjqemzkuuhcn','b_zomk64ke6voun','words','4a6a93ae99d30941a7cfccaee48790ee0b62643098712c584ec06e734ddd0ff8',2768240640,X'00000000000000000000000004EC1F3E04EC1F3E04EC1F3E00000000000000000000000004EC1F3E0000000004EC1F3E04EC1F3E0000000004EC9F3E000000000000000004EC1F3E000000000000000004EC9F3E0000000004EC1F3E04EC1F3E04EC1F3E04EC9F3E0000000000000000000000000000000000000000000000000000000000000000000000000000000004EC9F3E04EC1F3E06E2EF3E000000000000000004EC1F3E000000000000000000000000000000000000000004EC1F3E0000000000000000000000000000000000000000000000000000000004EC1F3E04EC1F3E0000000000000000000000000000000004EC1F3E0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_vne7gfo2ks4as','b_zomk64ke6voun','words','847be157033dcbfcab2e5ba7ec7fd0c1645ba9cb8087824cc368bd7c2585f8bd',2768240640,X'0000000000000000A2F8233EA2F8A33E00000000A2F8A33E00000000000000000000000000000000A2F8233EA2F8233E00000000A2F8233EA2F8233E000000000000000000000000000000000000000000000000A2F8233E000000000000000000000000000000000000000000000000A2F8233E0000000000000000A2F8233E000000000000000000000000000000000000000000000000A2F8233F000000000000000000000000000000000000000000000000A2F8233E000000000000000000000000A2F8233E000000000000000000000000A2F8233E0000000000000000A2F8A33E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_hu3kc4gauyqkb','b_zomk64ke6voun','words','deedaa2a1c9b8fb12ec5c40ba1d4b9d8ff5e9c8684cae395e5db8e61b5507a0a',2768240640,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000003F000000000000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_vehgw4qbztnvt','b_zomk64ke6voun','words','fa714d6387b410d7d91c50b785461bccf616bd16ce3b4b650bdee6eaa3768b96',2768240640,X'0000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000000000000000000000000000ABAAAA3E000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000ABAA2A3F000000000000000000000000ABAAAA3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_be47pcqqiqtnr','b_zomk64ke6voun','words','c102a94c7efce8cceac4444c0f4267f048b5d6fe4cd949d635d92a9dbc1b1486',2768240640,X'0000000000000000000000009BE8A13E000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8213F000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8A13E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009BE8A13E000000000000000000000000000000000000000000000000000000009BE8A13E0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_mgc3bb3jdhvyg','b_zomk64ke6voun','words','c99264042ff3839005928c071be5768e7251b654ca9230020325addbd77e586d',2768240640,X'00000000000000006C92963D6C92963D6C92963D0000000000000000000000006C92163E00000000000000006C92963D0000000000000000000000006C92963D000000006C92963D00000000000000006C92963D0000000000000000000000000000000000000000A1DB613F000000006C92963D00000000000000006C92963D6C92963D000000006C92963D0000000000000000000000006C92963D0000000000000000000000000000000000000000000000006C92963D00000000000000006C92163E6C92163E000000006C92963D000000006C92163E6C92163E000000006C92163E000000006C92963D000000006C92963D6C92963D0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_miwbgxtadrwzx','b_zomk64ke6voun','words','45704b15ac255d03b737cb1fa8516fbebf0795b641cff6d48f32437e0b34ec25',2768240640,X'539DAF3E539DAF3E539D2F3E539D2F3E00000000539DAF3E0000000000000000000000000000000000000000539DAF3E539D2F3E00000000539D2F3E539D2F3E000000000000000000000000000000000000000000000000539D2F3E539D2F3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000539D2F3E00000000539DAF3E00000000000000000000000000000000000000000000000000000000539D2F3E0000000000000000539D2F3E0000000000000000539D2F3E539D2F3E00000000000000000000000000000000539D2F3E000000000000000000000000539D2F3E00000000');
INSERT INTO "card_embeddings" VALUES('c_to5cnwjdwqxxf','b_zomk64ke6voun','words','03e031bd93f75c53d64b3390c5cee947bde3924f6b7a95416da1e37202d48cdd',2768240640,X'00000000000000000000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E0000000000000000000000002EF9E43E2EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_wdh26qkgtr2dk','b_zomk64ke6voun','words','37c25019cc007bcd2079af4012cb5d34675970af90c961cc213b789fd5e63b38',2768240640,X'00000000000000000000003F00000000000000000000000000000000000000000000003F0000000000000000000000000000003F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_y7v2lscpoph7l','b_zomk64ke6voun','words','592b0225b58386d687bd78cea8fb07fcc146f7b02452a381cebb105992ff8768',2768240640,X'000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000ABAA2A3F00000000ABAAAA3E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ABAAAA3E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_x43faqsgv7ni2','b_zomk64ke6voun','words','52371f8263193ddf6aa369cd934dad4c7dfddea01c24d960059ac76348b4784f',2768240640,X'00000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_5kkj3qpsulidr','b_zomk64ke6voun','words','b82e9d2f10b68aee865627ff40f5d4420cd942be9ad5de3907d58a62937360fe',2768240640,X'0000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000000000000000000000000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000000000000000000000000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_aai5ekqb3atmy','b_zomk64ke6voun','words','f55a9573096ffc1ec25dadc594093e87121a6ac073bf901bb99013bcc0b962f1',2768240640,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F0000000000000000000000000000003F0000000000000000000000000000003F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_km4dl4opbh3il','b_zomk64ke6voun','words','65fb695dd14ea2a6bcc165c01ff59405172dcf2c8c4ebe4870da201baaaf7af0',2768240640,X'000000000000000000000000B25F9A3E00000000000000000000000000000000B25F9A3E00000000000000000000000000000000000000000000000000000000B25F9A3EB25F9A3E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B25F9A3E0000000000000000B25F9A3E0000000000000000B25F1A3F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B25F9A3E00000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_ma4aimnpxebry','b_zomk64ke6voun','words','7f25d8c55667f8146e9529ef5f89b7a0b2a2d599a24a5f30e93b7e535c0d0d46',2768240640,X'0000000000000000000000008374DF3E83745F3E00000000000000000000000000000000000000000000000000000000000000008374DF3E8374DF3E000000000000000000000000000000000000000083745F3E0000000000000000000000000000000000000000000000000000000000000000000000000000000083745F3E00000000000000000000000000000000000000000000000083745F3E0000000083745F3E0000000000000000000000000000000083745F3E000000000000000083745F3E00000000000000000000000083745F3E000000000000000000000000000000000000000000000000000000000000000083745F3E0000000000000000');
INSERT INTO "card_embeddings" VALUES('c_bbh4rzoic4cbn','b_zomk64ke6voun','words','cd963050164db2699a228f74e70e557d058074b7e1a3b7060bd7a7c3a44b8962',2768240640,X'0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003F00000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_zjnvlk43uxg3w','b_zomk64ke6voun','words','85f1737820050153b385efef709c92fd5cda6ee699c3957dd4033d4426a0ccb9',2768240640,X'000000000000000000000000000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E00000000000000002EF9E43E000000002EF9E43E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002EF9E43E0000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_2dkc2vgsgqz4g','b_zomk64ke6voun','words','0462042063ba37c01d33f7c8ee9daa964a5f58647a2b058aaf90675d5a940f00',2768240640,X'0000000000000000000000008F84413F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000008F84C13E000000000000000000000000000000008F84C13E00000000000000008F84C13E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_z4vihat5kkjh5','b_zomk64ke6voun','words','32ffb324e98b1a48a73759d2bb4e9ea2c711ae38d863c60c15e6d03b019b0de1',2768240640,X'B25F9A3E0000000000000000B25F9A3EB25F9A3E00000000B25F9A3EB25F9A3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B25F9A3E00000000000000000000000000000000B25F9A3E00000000B25F9A3E0000000000000000B25F9A3E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B25F9A3E000000000000000000000000B25F9A3E00000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_c4wo7elckpta2','b_zomk64ke6voun','words','90d5b69121412387b262792e10dcf612a87ac7a25a89c136829451bcedbbabb8',2768240640,X'F304B53EF304B53EF304B53EF304B53E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304B53E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304B53EF304B53E0000000000000000F304B53E00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_hnw5tnryksude','b_zomk64ke6voun','words','7ddd4ff0de216a09dd4640f86e1d937ea92f0feffad717bc67bb24d9ff3f1663',2768240640,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD133F0000000000000000000000003ACD133F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD133F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_fcq4fjpmxepda','b_zomk64ke6voun','words','d66b925b5ae2277f8dc8cdf84c05567614457d3477f2c2f95cc8febe156bd0ff',2768240640,X'0000000000000000000000003ACD933E3ACD933E00000000000000003ACD933E000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD933E000000003ACD933E0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD933E3ACD933E00000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ACD133F3ACD933E00000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_6flmeliy7jewl','b_rd6ofzwfsipkq','words','e92cb7ec1ec91718cc197773f81fa31d78c4449547e66f6f8ce4e09a5c688c96',33554432,X'0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_2zcgpq276zpqg','b_t6ynyglkac2qy','words','02c1bde10433a2ad0bcc76fd0cd2a7352cb6809c92670ea3f464e09ebe70f25a',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_52xguyqezz5u4','b_t6ynyglkac2qy','words','d68d0d8d49e3dfff38a7926a7efabbc06eb9860ff96315ecbc380b9c170b2d17',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_5kl24adwiftvp','b_t6ynyglkac2qy','words','10532f8a302382535e96c818086b98146c3e616453cf8934439fab03ab74be4e',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_bf4g5peyejvme','b_t6ynyglkac2qy','words','98c3ff4c05f7904775cef26549b65473dc3d6241e2a3a441c16ec8c28f904f9c',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_bknwqi6xxabqx','b_t6ynyglkac2qy','words','ff2fdc7a81e5de0c23d72715aa628365168c3dbfa1af6d6e4a9834d67655a891',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_bvubhy3w4hi4q','b_t6ynyglkac2qy','words','f54efb8c59135c76ef433bdee1a982a3f6387afcce87d4391db2ac87fb4255d4',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353FF304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_f5x4d5qbatte7','b_t6ynyglkac2qy','words','130c6ca7cebbcfabb9ec1593faea75d3d4d1c7d01bd79d2c532995172a9564ba',520093696,X'0000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_frzdg5qlgnnhh','b_t6ynyglkac2qy','words','13dd8de86c0b2d2149072721ef74053565171ba1700d54071b05786ea3491a27',520093696,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_h2pjc6fpk45jh','b_t6ynyglkac2qy','words','09c0baa4909786701f0d80603745a389c3a5344787cd77453cd9d5d31f9b25ad',520093696,X'0000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_lesdh4erhg4dq','b_t6ynyglkac2qy','words','9e04b2a43453f74584de47b1e9d9a2825fb43a55e188cca8dbfbdfd132d6f025',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_lmdqlnidqr55o','b_t6ynyglkac2qy','words','14e0e70b0c5a98e8cb118946dfd4ec943e81e0738f3f906feb84d8e7961e3f72',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_m2epb4kt7dkqh','b_t6ynyglkac2qy','words','e85c033e2ab4c71b88275acabb7a0c05a3325666626b17a257af58f95cce70c2',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_mrtmvdj2suyv7','b_t6ynyglkac2qy','words','26a17acfd49167584656000d949baaf481357b02b625950fd1393b28c823980b',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_myvmoykbojwnq','b_t6ynyglkac2qy','words','c2a3dd41c39540b819b9adc2bae19eae522102f4e479b16fb1f745bd97efa85c',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_nj2dpbddwgkok','b_t6ynyglkac2qy','words','f4806c8518e5246e5b4087c623ffc0cca2232a69a05f7c8268727560825991ff',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_pwctls25534px','b_t6ynyglkac2qy','words','b1466b66f67ca9a62709761247a90b52cd49300e4f3f38e140a7439378c0fd96',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353FF304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_r74ca2rxfvdt7','b_t6ynyglkac2qy','words','769460afd909379360521439c297beb61e348dfc9afd23a9beca58cdaf116b28',520093696,X'0000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_uq5k4wiusqi4r','b_t6ynyglkac2qy','words','03cb978f9e1406c6798b58fd22c8820239184c54de374e301b520c26a0df5e4f',520093696,X'000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000803F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_vglf4napp46cg','b_t6ynyglkac2qy','words','52a21e7cd5f15961ddd417c737f43e7d1922cc90ab4e6c8228419efb53121834',520093696,X'0000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_xhydqiimx672m','b_t6ynyglkac2qy','words','3b8bcc131d3f5c8c444d27206f0f965430029d5224770285cb3f5ef13d54c955',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_ytvhb23hw4c2e','b_t6ynyglkac2qy','words','f77ca16af7e7e673c1f283c9948d3f04f5e9aaa466c144457066ee1d7a7e906e',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_huxdvkczi3oyy','b_t6ynyglkac2qy','words','71980c8d1b8a91071733e3f16d2f507b92f7573d5d7976317ad33dda4b84f0da',520093696,X'00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F304353F00000000000000000000000000000000000000000000000000000000F304353F');
INSERT INTO "card_embeddings" VALUES('c_3qgbkhhfbxm2s','b_t6ynyglkac2qy','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_zukt4iwvvd4ti','b_t6ynyglkac2qy','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_zc67mesxfcuka','b_t6ynyglkac2qy','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_iaskav6ayy7ke','b_t6ynyglkac2qy','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_yt5m5szauzlkm','b_t6ynyglkac2qy','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_4g5lruiqd7o3g','b_t6ynyglkac2qy','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_m55pgklwumgfq','b_t6ynyglkac2qy','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "card_embeddings" VALUES('c_edkjpqtudfsa6','b_t6ynyglkac2qy','words','6538056e73a4031ebc77a0b184c66825630919bf2dad8c271c7b8311efd87915',520093696,X'000000000000000000000000F304353F0000000000000000F304353F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
CREATE TABLE card_labels (
	card_id TEXT NOT NULL, 
	label_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_card_labels PRIMARY KEY (card_id, label_id), 
	CONSTRAINT fk_card_labels_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_labels_label_id FOREIGN KEY(label_id) REFERENCES labels (id) ON DELETE CASCADE
);
INSERT INTO "card_labels" VALUES('c_5yjqemzkuuhcn','t_hk2ernhzh6ntq',0);
INSERT INTO "card_labels" VALUES('c_vne7gfo2ks4as','t_pxeqmni3enp6b',0);
INSERT INTO "card_labels" VALUES('c_vne7gfo2ks4as','t_hk2ernhzh6ntq',1);
INSERT INTO "card_labels" VALUES('c_hu3kc4gauyqkb','t_az5mhjgrptiyj',0);
INSERT INTO "card_labels" VALUES('c_mgc3bb3jdhvyg','t_ylloe6xfl4cj4',0);
INSERT INTO "card_labels" VALUES('c_miwbgxtadrwzx','t_4gcyvgbwbcmxx',0);
INSERT INTO "card_labels" VALUES('c_miwbgxtadrwzx','t_az5mhjgrptiyj',1);
INSERT INTO "card_labels" VALUES('c_to5cnwjdwqxxf','t_pxeqmni3enp6b',0);
INSERT INTO "card_labels" VALUES('c_wdh26qkgtr2dk','t_pxeqmni3enp6b',0);
INSERT INTO "card_labels" VALUES('c_y7v2lscpoph7l','t_ylloe6xfl4cj4',0);
INSERT INTO "card_labels" VALUES('c_x43faqsgv7ni2','t_ylloe6xfl4cj4',0);
INSERT INTO "card_labels" VALUES('c_5kkj3qpsulidr','t_az5mhjgrptiyj',0);
INSERT INTO "card_labels" VALUES('c_aai5ekqb3atmy','t_ylloe6xfl4cj4',0);
INSERT INTO "card_labels" VALUES('c_ndwwgcgs4nci3','t_pxeqmni3enp6b',0);
INSERT INTO "card_labels" VALUES('c_km4dl4opbh3il','t_4gcyvgbwbcmxx',0);
INSERT INTO "card_labels" VALUES('c_ma4aimnpxebry','t_4gcyvgbwbcmxx',0);
INSERT INTO "card_labels" VALUES('c_bbh4rzoic4cbn','t_hk2ernhzh6ntq',0);
INSERT INTO "card_labels" VALUES('c_zjnvlk43uxg3w','t_pxeqmni3enp6b',0);
INSERT INTO "card_labels" VALUES('c_2dkc2vgsgqz4g','t_az5mhjgrptiyj',0);
INSERT INTO "card_labels" VALUES('c_be47pcqqiqtnr','t_4gcyvgbwbcmxx',0);
INSERT INTO "card_labels" VALUES('c_vehgw4qbztnvt','t_az5mhjgrptiyj',0);
INSERT INTO "card_labels" VALUES('c_c4wo7elckpta2','t_hk2ernhzh6ntq',0);
INSERT INTO "card_labels" VALUES('c_hnw5tnryksude','t_ce4l7ivugajbg',0);
INSERT INTO "card_labels" VALUES('c_2ce5vw5tvn2pm','t_wy72zgxgvigyi',0);
INSERT INTO "card_labels" VALUES('c_3jab6nj4kmimm','t_wy72zgxgvigyi',0);
INSERT INTO "card_labels" VALUES('c_5k7k26lvwkpzg','t_6uw3gikusxbat',0);
INSERT INTO "card_labels" VALUES('c_62bwqa3p2vduv','t_lswic52iunavx',0);
INSERT INTO "card_labels" VALUES('c_cct3rmm237ew5','t_4u2gprdtb75jz',0);
INSERT INTO "card_labels" VALUES('c_cle5kogl7crx3','t_5tjuzkrkeujys',0);
INSERT INTO "card_labels" VALUES('c_f3xvjxthvoiqb','t_6uw3gikusxbat',0);
INSERT INTO "card_labels" VALUES('c_fnxcxtxqmloil','t_4u2gprdtb75jz',0);
INSERT INTO "card_labels" VALUES('c_fnxcxtxqmloil','t_6uw3gikusxbat',1);
INSERT INTO "card_labels" VALUES('c_g46dfnqlf2h3u','t_5tjuzkrkeujys',0);
INSERT INTO "card_labels" VALUES('c_gmcjbjxofxkzu','t_5tjuzkrkeujys',0);
INSERT INTO "card_labels" VALUES('c_gqxvh3t5qq6fe','t_4u2gprdtb75jz',0);
INSERT INTO "card_labels" VALUES('c_j7ef5kgtbsp7t','t_dfojew4gj7tho',0);
INSERT INTO "card_labels" VALUES('c_mqmq5mvp7xca5','t_wy72zgxgvigyi',0);
INSERT INTO "card_labels" VALUES('c_mqmq5mvp7xca5','t_5tjuzkrkeujys',1);
INSERT INTO "card_labels" VALUES('c_n5aizyv5lpu2n','t_4u2gprdtb75jz',0);
INSERT INTO "card_labels" VALUES('c_nel5r7ff2gyj3','t_6uw3gikusxbat',0);
INSERT INTO "card_labels" VALUES('c_onh3lm2ur4hbw','t_wy72zgxgvigyi',0);
INSERT INTO "card_labels" VALUES('c_qn2j425ig6q4c','t_4u2gprdtb75jz',0);
INSERT INTO "card_labels" VALUES('c_snbgd4ydlvxoq','t_dfojew4gj7tho',0);
INSERT INTO "card_labels" VALUES('c_v45lznmbqlqge','t_dfojew4gj7tho',0);
INSERT INTO "card_labels" VALUES('c_vynq752mehktj','t_5tjuzkrkeujys',0);
INSERT INTO "card_labels" VALUES('c_xck64ziitkx2f','t_dfojew4gj7tho',0);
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
INSERT INTO "card_values" VALUES('c_5yjqemzkuuhcn','fields','priority','"high"',NULL,'high',NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_5yjqemzkuuhcn','fields','estimate','2',2.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_5yjqemzkuuhcn','fields','start_date','"2027-03-20"',740060.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_vne7gfo2ks4as','fields','priority','"medium"',NULL,'medium',NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_vne7gfo2ks4as','fields','estimate','3',3.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_vne7gfo2ks4as','fields','start_date','"2027-03-14"',740054.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_hu3kc4gauyqkb','fields','priority','"high"',NULL,'high',NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_hu3kc4gauyqkb','fields','estimate','3',3.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_hu3kc4gauyqkb','fields','start_date','"2027-03-14"',740054.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_mgc3bb3jdhvyg','fields','priority','"high"',NULL,'high',NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_mgc3bb3jdhvyg','fields','estimate','5',5.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_mgc3bb3jdhvyg','fields','start_date','"2027-03-07"',740047.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_miwbgxtadrwzx','fields','priority','"urgent"',NULL,'urgent',NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_miwbgxtadrwzx','fields','estimate','2',2.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_miwbgxtadrwzx','fields','start_date','"2027-03-09"',740049.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_to5cnwjdwqxxf','fields','priority','"low"',NULL,'low',NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_to5cnwjdwqxxf','fields','estimate','2',2.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_to5cnwjdwqxxf','fields','start_date','"2027-03-11"',740051.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_wdh26qkgtr2dk','fields','priority','"medium"',NULL,'medium',NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_wdh26qkgtr2dk','fields','estimate','1',1.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_wdh26qkgtr2dk','fields','start_date','"2027-03-07"',740047.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_y7v2lscpoph7l','fields','estimate','2',2.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_y7v2lscpoph7l','fields','start_date','"2027-03-12"',740052.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_x43faqsgv7ni2','fields','estimate','3',3.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_x43faqsgv7ni2','fields','start_date','"2027-02-27"',740039.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_5kkj3qpsulidr','fields','estimate','5',5.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_5kkj3qpsulidr','fields','start_date','"2027-03-01"',740041.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_aai5ekqb3atmy','fields','estimate','3',3.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_aai5ekqb3atmy','fields','start_date','"2027-03-03"',740043.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_vehgw4qbztnvt','fields','priority','"low"',NULL,'low',NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_vehgw4qbztnvt','fields','estimate','1',1.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_zjnvlk43uxg3w','fields','priority','"medium"',NULL,'medium',NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_zjnvlk43uxg3w','fields','estimate','8',8.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_2dkc2vgsgqz4g','fields','priority','"low"',NULL,'low',NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_2dkc2vgsgqz4g','fields','estimate','2',2.0,NULL,NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_mgc3bb3jdhvyg','fields','r_z66imgabdty5i','"choice-2acaf34fe15c"',NULL,'choice-2acaf34fe15c',NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_miwbgxtadrwzx','fields','r_z66imgabdty5i','"choice-b9c8fede7024"',NULL,'choice-b9c8fede7024',NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_ma4aimnpxebry','fields','r_z66imgabdty5i','"choice-b9c8fede7024"',NULL,'choice-b9c8fede7024',NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_vehgw4qbztnvt','fields','r_z66imgabdty5i','"choice-d30ce6a616c1"',NULL,'choice-d30ce6a616c1',NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_to5cnwjdwqxxf','fields','r_z66imgabdty5i','"choice-d30ce6a616c1"',NULL,'choice-d30ce6a616c1',NULL,'b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_x43faqsgv7ni2','subcards','parent','"c_bbh4rzoic4cbn"',NULL,'c_bbh4rzoic4cbn','c_bbh4rzoic4cbn','b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_mgc3bb3jdhvyg','subcards','parent','"c_bbh4rzoic4cbn"',NULL,'c_bbh4rzoic4cbn','c_bbh4rzoic4cbn','b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_to5cnwjdwqxxf','subcards','parent','"c_bbh4rzoic4cbn"',NULL,'c_bbh4rzoic4cbn','c_bbh4rzoic4cbn','b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_z4vihat5kkjh5','subcards','parent','"c_bbh4rzoic4cbn"',NULL,'c_bbh4rzoic4cbn','c_bbh4rzoic4cbn','b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_x43faqsgv7ni2','cycles','cycle','"r_tahfazfu5l5ta"',NULL,'r_tahfazfu5l5ta','r_tahfazfu5l5ta','b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_5kkj3qpsulidr','cycles','cycle','"r_tahfazfu5l5ta"',NULL,'r_tahfazfu5l5ta','r_tahfazfu5l5ta','b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_aai5ekqb3atmy','cycles','cycle','"r_tahfazfu5l5ta"',NULL,'r_tahfazfu5l5ta','r_tahfazfu5l5ta','b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_mgc3bb3jdhvyg','cycles','cycle','"r_bsga33kyro67h"',NULL,'r_bsga33kyro67h','r_bsga33kyro67h','b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_miwbgxtadrwzx','cycles','cycle','"r_bsga33kyro67h"',NULL,'r_bsga33kyro67h','r_bsga33kyro67h','b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_wdh26qkgtr2dk','cycles','cycle','"r_bsga33kyro67h"',NULL,'r_bsga33kyro67h','r_bsga33kyro67h','b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_y7v2lscpoph7l','cycles','cycle','"r_bsga33kyro67h"',NULL,'r_bsga33kyro67h','r_bsga33kyro67h','b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_to5cnwjdwqxxf','cycles','cycle','"r_bsga33kyro67h"',NULL,'r_bsga33kyro67h','r_bsga33kyro67h','b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_vne7gfo2ks4as','cycles','cycle','"r_bsga33kyro67h"',NULL,'r_bsga33kyro67h','r_bsga33kyro67h','b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_hu3kc4gauyqkb','cycles','cycle','"r_bsga33kyro67h"',NULL,'r_bsga33kyro67h','r_bsga33kyro67h','b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_5yjqemzkuuhcn','cycles','cycle','"r_bsga33kyro67h"',NULL,'r_bsga33kyro67h','r_bsga33kyro67h','b_zomk64ke6voun');
INSERT INTO "card_values" VALUES('c_3qgbkhhfbxm2s','subcards','parent','"c_huxdvkczi3oyy"',NULL,'c_huxdvkczi3oyy','c_huxdvkczi3oyy','b_t6ynyglkac2qy');
INSERT INTO "card_values" VALUES('c_zukt4iwvvd4ti','subcards','parent','"c_huxdvkczi3oyy"',NULL,'c_huxdvkczi3oyy','c_huxdvkczi3oyy','b_t6ynyglkac2qy');
INSERT INTO "card_values" VALUES('c_zc67mesxfcuka','subcards','parent','"c_huxdvkczi3oyy"',NULL,'c_huxdvkczi3oyy','c_huxdvkczi3oyy','b_t6ynyglkac2qy');
INSERT INTO "card_values" VALUES('c_iaskav6ayy7ke','subcards','parent','"c_huxdvkczi3oyy"',NULL,'c_huxdvkczi3oyy','c_huxdvkczi3oyy','b_t6ynyglkac2qy');
INSERT INTO "card_values" VALUES('c_yt5m5szauzlkm','subcards','parent','"c_huxdvkczi3oyy"',NULL,'c_huxdvkczi3oyy','c_huxdvkczi3oyy','b_t6ynyglkac2qy');
INSERT INTO "card_values" VALUES('c_4g5lruiqd7o3g','subcards','parent','"c_huxdvkczi3oyy"',NULL,'c_huxdvkczi3oyy','c_huxdvkczi3oyy','b_t6ynyglkac2qy');
INSERT INTO "card_values" VALUES('c_m55pgklwumgfq','subcards','parent','"c_huxdvkczi3oyy"',NULL,'c_huxdvkczi3oyy','c_huxdvkczi3oyy','b_t6ynyglkac2qy');
INSERT INTO "card_values" VALUES('c_edkjpqtudfsa6','subcards','parent','"c_huxdvkczi3oyy"',NULL,'c_huxdvkczi3oyy','c_huxdvkczi3oyy','b_t6ynyglkac2qy');
INSERT INTO "card_values" VALUES('c_3jab6nj4kmimm','fields','r_rbbcggnqif5xq','"choice-7b922281d0ee"',NULL,'choice-7b922281d0ee',NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_cct3rmm237ew5','fields','estimate','8',8.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_cct3rmm237ew5','fields','priority','"medium"',NULL,'medium',NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_cle5kogl7crx3','fields','estimate','2',2.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_cle5kogl7crx3','fields','priority','"low"',NULL,'low',NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_f3xvjxthvoiqb','cycles','cycle','"r_7unvdtl2t3cs3"',NULL,'r_7unvdtl2t3cs3','r_7unvdtl2t3cs3','b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_f3xvjxthvoiqb','fields','estimate','2',2.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_f3xvjxthvoiqb','fields','priority','"high"',NULL,'high',NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_f3xvjxthvoiqb','fields','start_date','"2027-03-20"',740060.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_fnxcxtxqmloil','cycles','cycle','"r_7unvdtl2t3cs3"',NULL,'r_7unvdtl2t3cs3','r_7unvdtl2t3cs3','b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_fnxcxtxqmloil','fields','estimate','3',3.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_fnxcxtxqmloil','fields','priority','"medium"',NULL,'medium',NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_fnxcxtxqmloil','fields','start_date','"2027-03-14"',740054.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_g46dfnqlf2h3u','cycles','cycle','"r_7unvdtl2t3cs3"',NULL,'r_7unvdtl2t3cs3','r_7unvdtl2t3cs3','b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_g46dfnqlf2h3u','fields','estimate','3',3.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_g46dfnqlf2h3u','fields','priority','"high"',NULL,'high',NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_g46dfnqlf2h3u','fields','start_date','"2027-03-14"',740054.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_gmcjbjxofxkzu','fields','estimate','1',1.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_gmcjbjxofxkzu','fields','r_rbbcggnqif5xq','"choice-b78aacf6ceb7"',NULL,'choice-b78aacf6ceb7',NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_gmcjbjxofxkzu','fields','priority','"low"',NULL,'low',NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_j7ef5kgtbsp7t','cycles','cycle','"r_7unvdtl2t3cs3"',NULL,'r_7unvdtl2t3cs3','r_7unvdtl2t3cs3','b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_j7ef5kgtbsp7t','fields','estimate','5',5.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_j7ef5kgtbsp7t','fields','r_rbbcggnqif5xq','"choice-731d6eb7056a"',NULL,'choice-731d6eb7056a',NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_j7ef5kgtbsp7t','subcards','parent','"c_nel5r7ff2gyj3"',NULL,'c_nel5r7ff2gyj3','c_nel5r7ff2gyj3','b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_j7ef5kgtbsp7t','fields','priority','"high"',NULL,'high',NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_j7ef5kgtbsp7t','fields','start_date','"2027-03-07"',740047.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_mqmq5mvp7xca5','cycles','cycle','"r_7unvdtl2t3cs3"',NULL,'r_7unvdtl2t3cs3','r_7unvdtl2t3cs3','b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_mqmq5mvp7xca5','fields','estimate','2',2.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_mqmq5mvp7xca5','fields','r_rbbcggnqif5xq','"choice-7b922281d0ee"',NULL,'choice-7b922281d0ee',NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_mqmq5mvp7xca5','fields','priority','"urgent"',NULL,'urgent',NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_mqmq5mvp7xca5','fields','start_date','"2027-03-09"',740049.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_n5aizyv5lpu2n','cycles','cycle','"r_7unvdtl2t3cs3"',NULL,'r_7unvdtl2t3cs3','r_7unvdtl2t3cs3','b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_n5aizyv5lpu2n','fields','estimate','2',2.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_n5aizyv5lpu2n','fields','r_rbbcggnqif5xq','"choice-b78aacf6ceb7"',NULL,'choice-b78aacf6ceb7',NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_n5aizyv5lpu2n','subcards','parent','"c_nel5r7ff2gyj3"',NULL,'c_nel5r7ff2gyj3','c_nel5r7ff2gyj3','b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_n5aizyv5lpu2n','fields','priority','"low"',NULL,'low',NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_n5aizyv5lpu2n','fields','start_date','"2027-03-11"',740051.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_qn2j425ig6q4c','cycles','cycle','"r_7unvdtl2t3cs3"',NULL,'r_7unvdtl2t3cs3','r_7unvdtl2t3cs3','b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_qn2j425ig6q4c','fields','estimate','1',1.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_qn2j425ig6q4c','fields','priority','"medium"',NULL,'medium',NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_qn2j425ig6q4c','fields','start_date','"2027-03-07"',740047.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_snbgd4ydlvxoq','cycles','cycle','"r_7unvdtl2t3cs3"',NULL,'r_7unvdtl2t3cs3','r_7unvdtl2t3cs3','b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_snbgd4ydlvxoq','fields','estimate','2',2.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_snbgd4ydlvxoq','fields','start_date','"2027-03-12"',740052.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_v45lznmbqlqge','cycles','cycle','"r_fkoo2f2acpikq"',NULL,'r_fkoo2f2acpikq','r_fkoo2f2acpikq','b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_v45lznmbqlqge','fields','estimate','3',3.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_v45lznmbqlqge','subcards','parent','"c_nel5r7ff2gyj3"',NULL,'c_nel5r7ff2gyj3','c_nel5r7ff2gyj3','b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_v45lznmbqlqge','fields','start_date','"2027-02-27"',740039.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_vynq752mehktj','cycles','cycle','"r_fkoo2f2acpikq"',NULL,'r_fkoo2f2acpikq','r_fkoo2f2acpikq','b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_vynq752mehktj','fields','estimate','5',5.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_vynq752mehktj','fields','start_date','"2027-03-01"',740041.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_xck64ziitkx2f','cycles','cycle','"r_fkoo2f2acpikq"',NULL,'r_fkoo2f2acpikq','r_fkoo2f2acpikq','b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_xck64ziitkx2f','fields','estimate','3',3.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_xck64ziitkx2f','fields','start_date','"2027-03-03"',740043.0,NULL,NULL,'b_yaaz3c6ggw5xp');
INSERT INTO "card_values" VALUES('c_y5at6llyswa77','subcards','parent','"c_nel5r7ff2gyj3"',NULL,'c_nel5r7ff2gyj3','c_nel5r7ff2gyj3','b_yaaz3c6ggw5xp');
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
INSERT INTO "cards" VALUES('c_j7d5rhxsbegwj','b_zomk64ke6voun','l_xzfglffl3rbxa',1,0,0,0,'2027-03-12',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Start here: a tour in one minute','start here: a tour in one minute','start here: a tour in one minute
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
INSERT INTO "cards" VALUES('c_5yjqemzkuuhcn','b_zomk64ke6voun','l_xzfglffl3rbxa',2,4294967296,0,0,'2027-03-21',3,'{"priority": 2, "estimate": 2, "start_date": 2, "cycle": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Put the new site live','put the new site live','put the new site live
switch over in the morning, while everyone is around. keep the old site for a week, in case we must go back.','Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.',NULL,NULL);
INSERT INTO "cards" VALUES('c_vne7gfo2ks4as','b_zomk64ke6voun','l_xzfglffl3rbxa',3,8589934592,0,0,'2027-03-17',3,'{"priority": 2, "estimate": 2, "start_date": 2, "cycle": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Write the launch announcement','write the launch announcement','write the launch announcement
one post for the blog, and a shorter version for the newsletter. lead with the new **prices**.','One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.',NULL,NULL);
INSERT INTO "cards" VALUES('c_hu3kc4gauyqkb','b_zomk64ke6voun','l_xzfglffl3rbxa',4,12884901888,0,0,'2027-03-18',3,'{"priority": 2, "estimate": 2, "start_date": 2, "cycle": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Redirect the old addresses','redirect the old addresses','redirect the old addresses
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_vehgw4qbztnvt','b_zomk64ke6voun','l_xzfglffl3rbxa',5,17179869184,0,0,'2027-03-16',4,'{"priority": 2, "estimate": 2, "r_z66imgabdty5i": 3, "due_date": 4, "labels": 4}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Compress the images on the home page','compress the images on the home page','compress the images on the home page
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_be47pcqqiqtnr','b_zomk64ke6voun','l_ih4bgnruucl76',6,17179869184,0,0,NULL,3,'{"assignees": 2, "labels": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Footer links are cut off on small phones','footer links are cut off on small phones','footer links are cut off on small phones
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_mgc3bb3jdhvyg','b_zomk64ke6voun','l_ih4bgnruucl76',7,0,0,0,'2027-03-13',7,'{"priority": 3, "estimate": 3, "start_date": 3, "r_z66imgabdty5i": 4, "parent": 5, "cycle": 7}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Design the pricing page','design the pricing page','design the pricing page
three plans side by side, and one under another on a phone. | plan | for | |---|---| | free | one person | | team | up to 20 | | company | everyone else |','Three plans side by side, and one under another on a phone.

| Plan | For |
|---|---|
| Free | One person |
| Team | Up to 20 |
| Company | Everyone else |','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_miwbgxtadrwzx','b_zomk64ke6voun','l_ih4bgnruucl76',8,4294967296,0,0,'2027-03-11',5,'{"priority": 3, "estimate": 3, "start_date": 3, "r_z66imgabdty5i": 4, "cycle": 5}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus
1. open the sign-up form. 2. enter `name+news@example.com`. 3. it says that the address is not valid.','1. Open the sign-up form.
2. Enter `name+news@example.com`.
3. It says that the address is not valid.','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_to5cnwjdwqxxf','b_zomk64ke6voun','l_ih4bgnruucl76',9,8589934592,0,0,'2027-03-15',6,'{"priority": 3, "estimate": 3, "start_date": 3, "r_z66imgabdty5i": 4, "parent": 5, "cycle": 6}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Collect three quotes from customers','collect three quotes from customers','collect three quotes from customers
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_wdh26qkgtr2dk','b_zomk64ke6voun','l_kjsto4x7awzaf',10,0,0,0,'2027-03-10',4,'{"priority": 3, "estimate": 3, "start_date": 3, "cycle": 4}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Approve the privacy notice','approve the privacy notice','approve the privacy notice
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_y7v2lscpoph7l','b_zomk64ke6voun','l_kjsto4x7awzaf',11,4294967296,0,0,'2027-03-14',4,'{"estimate": 3, "start_date": 3, "cycle": 4}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Check the menu with a keyboard alone','check the menu with a keyboard alone','check the menu with a keyboard alone
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_x43faqsgv7ni2','b_zomk64ke6voun','l_2qjsib44vlv5k',12,0,0,0,'2027-03-03',5,'{"estimate": 3, "start_date": 3, "parent": 4, "cycle": 5}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Agree on the site map','agree on the site map','agree on the site map
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_5kkj3qpsulidr','b_zomk64ke6voun','l_2qjsib44vlv5k',13,4294967296,0,0,'2027-03-06',4,'{"estimate": 3, "start_date": 3, "cycle": 4}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Set up a staging server','set up a staging server','set up a staging server
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_aai5ekqb3atmy','b_zomk64ke6voun','l_2qjsib44vlv5k',14,8589934592,0,0,'2027-03-08',4,'{"estimate": 3, "start_date": 3, "cycle": 4}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Choose colours and type','choose colours and type','choose colours and type
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_ndwwgcgs4nci3','b_zomk64ke6voun','l_xzfglffl3rbxa',15,60129542144,1,0,NULL,2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Film a video for the home page','film a video for the home page','film a video for the home page
not for this launch.','Not for this launch.',NULL,NULL);
INSERT INTO "cards" VALUES('c_km4dl4opbh3il','b_zomk64ke6voun','l_4vq6zbspjwaoo',16,0,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','The home page takes six seconds on a train','the home page takes six seconds on a train','the home page takes six seconds on a train
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_ma4aimnpxebry','b_zomk64ke6voun','l_4vq6zbspjwaoo',17,4294967296,0,0,NULL,2,'{"r_z66imgabdty5i": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Cannot register with a + in my email','cannot register with a + in my email','cannot register with a + in my email
from a customer. the same as #8?','From a customer. The same as #8?',NULL,NULL);
INSERT INTO "cards" VALUES('c_bbh4rzoic4cbn','b_zomk64ke6voun','l_ih4bgnruucl76',18,12884901888,0,0,'2027-03-19',2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Finish the public pages','finish the public pages','finish the public pages
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_zjnvlk43uxg3w','b_zomk64ke6voun','l_yavna4zsbi6xs',19,0,0,0,NULL,2,'{"priority": 2, "estimate": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Translate the site into German','translate the site into german','translate the site into german
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_2dkc2vgsgqz4g','b_zomk64ke6voun','l_yavna4zsbi6xs',20,4294967296,0,0,NULL,2,'{"priority": 2, "estimate": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Give the blog a feed','give the blog a feed','give the blog a feed
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_z4vihat5kkjh5','b_zomk64ke6voun','l_ru2lwkxr462if',21,0,0,0,NULL,3,'{"parent": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Add a chat bubble to every page','add a chat bubble to every page','add a chat bubble to every page
nobody would answer it.','Nobody would answer it.',NULL,NULL);
INSERT INTO "cards" VALUES('c_c4wo7elckpta2','b_zomk64ke6voun','l_4vq6zbspjwaoo',22,8589934592,0,0,'2027-03-28',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Look for broken links a week after launch','look for broken links a week after launch','look for broken links a week after launch
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_hnw5tnryksude','b_zomk64ke6voun','l_4vq6zbspjwaoo',23,12884901888,0,0,'2027-03-15',2,'{"assignees": 2}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Water the plants','water the plants','water the plants
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_6flmeliy7jewl','b_rd6ofzwfsipkq','l_mnoyqeqfbigau',1,0,0,0,NULL,2,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Belongs elsewhere','belongs elsewhere','belongs elsewhere
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_2zcgpq276zpqg','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',1,0,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 1','card 1','card 1
','',NULL,'2027-02-19 10:00:00.000000');
INSERT INTO "cards" VALUES('c_52xguyqezz5u4','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',2,4294967296,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 2','card 2','card 2
','',NULL,'2027-02-20 10:00:00.000000');
INSERT INTO "cards" VALUES('c_5kl24adwiftvp','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',3,8589934592,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 3','card 3','card 3
','',NULL,'2027-02-21 10:00:00.000000');
INSERT INTO "cards" VALUES('c_bf4g5peyejvme','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',4,12884901888,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 4','card 4','card 4
','',NULL,'2027-02-22 10:00:00.000000');
INSERT INTO "cards" VALUES('c_bknwqi6xxabqx','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',5,17179869184,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 5','card 5','card 5
','',NULL,'2027-02-23 10:00:00.000000');
INSERT INTO "cards" VALUES('c_bvubhy3w4hi4q','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',6,21474836480,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 6','card 6','card 6
','',NULL,'2027-02-24 10:00:00.000000');
INSERT INTO "cards" VALUES('c_f5x4d5qbatte7','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',7,25769803776,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 7','card 7','card 7
','',NULL,'2027-02-25 10:00:00.000000');
INSERT INTO "cards" VALUES('c_frzdg5qlgnnhh','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',8,30064771072,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 8','card 8','card 8
','',NULL,'2027-02-26 10:00:00.000000');
INSERT INTO "cards" VALUES('c_h2pjc6fpk45jh','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',9,34359738368,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 9','card 9','card 9
','',NULL,'2027-02-27 10:00:00.000000');
INSERT INTO "cards" VALUES('c_lesdh4erhg4dq','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',10,38654705664,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 10','card 10','card 10
','',NULL,'2027-02-28 10:00:00.000000');
INSERT INTO "cards" VALUES('c_lmdqlnidqr55o','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',11,42949672960,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 11','card 11','card 11
','',NULL,'2027-03-01 10:00:00.000000');
INSERT INTO "cards" VALUES('c_m2epb4kt7dkqh','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',12,47244640256,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 12','card 12','card 12
','',NULL,'2027-03-02 10:00:00.000000');
INSERT INTO "cards" VALUES('c_mrtmvdj2suyv7','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',13,51539607552,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 13','card 13','card 13
','',NULL,'2027-03-03 10:00:00.000000');
INSERT INTO "cards" VALUES('c_myvmoykbojwnq','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',14,55834574848,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 14','card 14','card 14
','',NULL,'2027-03-04 10:00:00.000000');
INSERT INTO "cards" VALUES('c_nj2dpbddwgkok','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',15,60129542144,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 15','card 15','card 15
','',NULL,'2027-03-05 10:00:00.000000');
INSERT INTO "cards" VALUES('c_pwctls25534px','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',16,64424509440,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 16','card 16','card 16
','',NULL,'2027-03-06 10:00:00.000000');
INSERT INTO "cards" VALUES('c_r74ca2rxfvdt7','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',17,68719476736,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 17','card 17','card 17
','',NULL,'2027-03-07 10:00:00.000000');
INSERT INTO "cards" VALUES('c_uq5k4wiusqi4r','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',18,73014444032,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 18','card 18','card 18
','',NULL,'2027-03-08 10:00:00.000000');
INSERT INTO "cards" VALUES('c_vglf4napp46cg','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',19,77309411328,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 19','card 19','card 19
','',NULL,'2027-03-09 10:00:00.000000');
INSERT INTO "cards" VALUES('c_xhydqiimx672m','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',20,81604378624,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 20','card 20','card 20
','',NULL,'2027-03-10 10:00:00.000000');
INSERT INTO "cards" VALUES('c_ytvhb23hw4c2e','b_t6ynyglkac2qy','l_r2ksmd74ojdpl',21,85899345920,0,0,NULL,1,'{}','2027-02-10 09:00:00.000000','2027-02-10 09:00:00.000000','Card 21','card 21','card 21
','',NULL,'2027-03-11 10:00:00.000000');
INSERT INTO "cards" VALUES('c_huxdvkczi3oyy','b_t6ynyglkac2qy','l_3xh4q62bh64mj',22,0,0,0,'2027-03-13',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Too much','too much','too much
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_3qgbkhhfbxm2s','b_t6ynyglkac2qy','l_3xh4q62bh64mj',23,4294967296,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_zukt4iwvvd4ti','b_t6ynyglkac2qy','l_3xh4q62bh64mj',24,8589934592,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_zc67mesxfcuka','b_t6ynyglkac2qy','l_3xh4q62bh64mj',25,12884901888,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_iaskav6ayy7ke','b_t6ynyglkac2qy','l_3xh4q62bh64mj',26,17179869184,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_yt5m5szauzlkm','b_t6ynyglkac2qy','l_3xh4q62bh64mj',27,21474836480,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_4g5lruiqd7o3g','b_t6ynyglkac2qy','l_3xh4q62bh64mj',28,25769803776,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_m55pgklwumgfq','b_t6ynyglkac2qy','l_3xh4q62bh64mj',29,30064771072,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_edkjpqtudfsa6','b_t6ynyglkac2qy','l_3xh4q62bh64mj',30,34359738368,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','A part','a part','a part
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_fcq4fjpmxepda','b_zomk64ke6voun','l_4vq6zbspjwaoo',25,17179869184,0,0,'2027-03-01',3,'{"done": 3}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Später: 请发送发票 🦦','später: 请发送发票 🦦','spater: 请发送发票 🦦
it''s "quoted", <b>two</b> lines; a \ too.','It''s "quoted",
<b>two</b> lines; a \ too.',NULL,NULL);
INSERT INTO "cards" VALUES('c_2ce5vw5tvn2pm','b_yaaz3c6ggw5xp','l_5mq2rar2bmw6l',16,0,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','The home page takes six seconds on a train','the home page takes six seconds on a train','the home page takes six seconds on a train
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_3jab6nj4kmimm','b_yaaz3c6ggw5xp','l_5mq2rar2bmw6l',17,4294967296,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Cannot register with a + in my email','cannot register with a + in my email','cannot register with a + in my email
from a customer. the same as #8?','From a customer. The same as #8?',NULL,NULL);
INSERT INTO "cards" VALUES('c_5k7k26lvwkpzg','b_yaaz3c6ggw5xp','l_5mq2rar2bmw6l',22,8589934592,0,0,'2027-03-28',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Look for broken links a week after launch','look for broken links a week after launch','look for broken links a week after launch
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_62bwqa3p2vduv','b_yaaz3c6ggw5xp','l_5mq2rar2bmw6l',23,12884901888,0,0,'2027-03-15',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Water the plants','water the plants','water the plants
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_c4suywu4otpcv','b_yaaz3c6ggw5xp','l_5mq2rar2bmw6l',25,17179869184,0,1,'2027-03-01',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Später: 请发送发票 🦦','später: 请发送发票 🦦','spater: 请发送发票 🦦
it''s "quoted", <b>two</b> lines; a \ too.','It''s "quoted",
<b>two</b> lines; a \ too.',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_cct3rmm237ew5','b_yaaz3c6ggw5xp','l_7f4edfyqmi3dd',19,21474836480,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Translate the site into German','translate the site into german','translate the site into german
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_cle5kogl7crx3','b_yaaz3c6ggw5xp','l_7f4edfyqmi3dd',20,25769803776,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Give the blog a feed','give the blog a feed','give the blog a feed
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_dh3g7cs7r6vsl','b_yaaz3c6ggw5xp','l_d2qmkwb6dyhf4',1,30064771072,0,0,'2027-03-12',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Start here: a tour in one minute','start here: a tour in one minute','start here: a tour in one minute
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
INSERT INTO "cards" VALUES('c_f3xvjxthvoiqb','b_yaaz3c6ggw5xp','l_d2qmkwb6dyhf4',2,34359738368,0,0,'2027-03-21',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Put the new site live','put the new site live','put the new site live
switch over in the morning, while everyone is around. keep the old site for a week, in case we must go back.','Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.',NULL,NULL);
INSERT INTO "cards" VALUES('c_fnxcxtxqmloil','b_yaaz3c6ggw5xp','l_d2qmkwb6dyhf4',3,38654705664,0,0,'2027-03-17',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Write the launch announcement','write the launch announcement','write the launch announcement
one post for the blog, and a shorter version for the newsletter. lead with the new **prices**.','One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.',NULL,NULL);
INSERT INTO "cards" VALUES('c_g46dfnqlf2h3u','b_yaaz3c6ggw5xp','l_d2qmkwb6dyhf4',4,42949672960,0,0,'2027-03-18',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Redirect the old addresses','redirect the old addresses','redirect the old addresses
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_gmcjbjxofxkzu','b_yaaz3c6ggw5xp','l_d2qmkwb6dyhf4',5,47244640256,0,0,'2027-03-16',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Compress the images on the home page','compress the images on the home page','compress the images on the home page
','',NULL,NULL);
INSERT INTO "cards" VALUES('c_gqxvh3t5qq6fe','b_yaaz3c6ggw5xp','l_d2qmkwb6dyhf4',15,51539607552,1,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Film a video for the home page','film a video for the home page','film a video for the home page
not for this launch.','Not for this launch.',NULL,NULL);
INSERT INTO "cards" VALUES('c_j7ef5kgtbsp7t','b_yaaz3c6ggw5xp','l_h5zyf2zbh2yiz',7,55834574848,0,0,'2027-03-13',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Design the pricing page','design the pricing page','design the pricing page
three plans side by side, and one under another on a phone. | plan | for | |---|---| | free | one person | | team | up to 20 | | company | everyone else |','Three plans side by side, and one under another on a phone.

| Plan | For |
|---|---|
| Free | One person |
| Team | Up to 20 |
| Company | Everyone else |','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_mqmq5mvp7xca5','b_yaaz3c6ggw5xp','l_h5zyf2zbh2yiz',8,60129542144,0,0,'2027-03-11',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus','sign-up form rejects addresses with a plus
1. open the sign-up form. 2. enter `name+news@example.com`. 3. it says that the address is not valid.','1. Open the sign-up form.
2. Enter `name+news@example.com`.
3. It says that the address is not valid.','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_n5aizyv5lpu2n','b_yaaz3c6ggw5xp','l_h5zyf2zbh2yiz',9,64424509440,0,0,'2027-03-15',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Collect three quotes from customers','collect three quotes from customers','collect three quotes from customers
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_nel5r7ff2gyj3','b_yaaz3c6ggw5xp','l_h5zyf2zbh2yiz',18,68719476736,0,0,'2027-03-19',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Finish the public pages','finish the public pages','finish the public pages
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_onh3lm2ur4hbw','b_yaaz3c6ggw5xp','l_h5zyf2zbh2yiz',6,73014444032,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Footer links are cut off on small phones','footer links are cut off on small phones','footer links are cut off on small phones
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_qn2j425ig6q4c','b_yaaz3c6ggw5xp','l_i7kj2to6xaa6u',10,77309411328,0,0,'2027-03-10',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Approve the privacy notice','approve the privacy notice','approve the privacy notice
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_snbgd4ydlvxoq','b_yaaz3c6ggw5xp','l_i7kj2to6xaa6u',11,81604378624,0,0,'2027-03-14',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Check the menu with a keyboard alone','check the menu with a keyboard alone','check the menu with a keyboard alone
','','2027-03-12 09:00:00.000000',NULL);
INSERT INTO "cards" VALUES('c_v45lznmbqlqge','b_yaaz3c6ggw5xp','l_ot2j3dyfem6ox',12,85899345920,0,0,'2027-03-03',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Agree on the site map','agree on the site map','agree on the site map
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_vynq752mehktj','b_yaaz3c6ggw5xp','l_ot2j3dyfem6ox',13,90194313216,0,0,'2027-03-06',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Set up a staging server','set up a staging server','set up a staging server
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_xck64ziitkx2f','b_yaaz3c6ggw5xp','l_ot2j3dyfem6ox',14,94489280512,0,0,'2027-03-08',1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Choose colours and type','choose colours and type','choose colours and type
','',NULL,'2027-03-12 09:00:00.000000');
INSERT INTO "cards" VALUES('c_y5at6llyswa77','b_yaaz3c6ggw5xp','l_t5moog3sqiueu',21,98784247808,0,0,NULL,1,'{}','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000','Add a chat bubble to every page','add a chat bubble to every page','add a chat bubble to every page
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
INSERT INTO "checklists_item" VALUES('c_5yjqemzkuuhcn','r_mjvugtyc5mmvx',0,'Back up the old site',1,'back up the old site');
INSERT INTO "checklists_item" VALUES('c_5yjqemzkuuhcn','r_b5vspxprga3by',1,'Point the domain at the new server',0,'point the domain at the new server');
INSERT INTO "checklists_item" VALUES('c_5yjqemzkuuhcn','r_fryjr4ftl4brb',2,'Try a sign-up',0,'try a sign-up');
INSERT INTO "checklists_item" VALUES('c_mgc3bb3jdhvyg','r_hlplfqgwlstyd',0,'Sketch the three plans',1,'sketch the three plans');
INSERT INTO "checklists_item" VALUES('c_mgc3bb3jdhvyg','r_3ciimp6s55hmg',1,'Wide layout',1,'wide layout');
INSERT INTO "checklists_item" VALUES('c_mgc3bb3jdhvyg','r_ntacayxejqh5q',2,'Phone layout',0,'phone layout');
INSERT INTO "checklists_item" VALUES('c_mgc3bb3jdhvyg','r_iuy4gipnbkaul',3,'Dark theme',0,'dark theme');
INSERT INTO "checklists_item" VALUES('c_5kkj3qpsulidr','r_e5hfh7vz5c4zc',0,'Order the server',1,'order the server');
INSERT INTO "checklists_item" VALUES('c_5kkj3qpsulidr','r_y37liwthgioo5',1,'Deploy on each push',1,'deploy on each push');
INSERT INTO "checklists_item" VALUES('c_fcq4fjpmxepda','r_ojs3anyw357xe',0,'Draft',0,'draft');
INSERT INTO "checklists_item" VALUES('c_fcq4fjpmxepda','r_qwnx7lxmt2ing',1,'Send',0,'send');
INSERT INTO "checklists_item" VALUES('c_c4suywu4otpcv','r_2a3s6y6ktx3ru',0,'Draft',0,'draft');
INSERT INTO "checklists_item" VALUES('c_c4suywu4otpcv','r_4vdmdvlhe4qnl',1,'Send',0,'send');
INSERT INTO "checklists_item" VALUES('c_f3xvjxthvoiqb','r_h6i7dcyvnp2ic',1,'Point the domain at the new server',0,'point the domain at the new server');
INSERT INTO "checklists_item" VALUES('c_f3xvjxthvoiqb','r_hqzdvkmalgcd6',2,'Try a sign-up',0,'try a sign-up');
INSERT INTO "checklists_item" VALUES('c_f3xvjxthvoiqb','r_m3u3id2wtrwzi',0,'Back up the old site',1,'back up the old site');
INSERT INTO "checklists_item" VALUES('c_j7ef5kgtbsp7t','r_mmn2c2rdyj635',1,'Wide layout',1,'wide layout');
INSERT INTO "checklists_item" VALUES('c_j7ef5kgtbsp7t','r_n735smeuh6r7r',0,'Sketch the three plans',1,'sketch the three plans');
INSERT INTO "checklists_item" VALUES('c_j7ef5kgtbsp7t','r_rnoie2re4dr4s',3,'Dark theme',0,'dark theme');
INSERT INTO "checklists_item" VALUES('c_j7ef5kgtbsp7t','r_sbbau2hk6bpug',2,'Phone layout',0,'phone layout');
INSERT INTO "checklists_item" VALUES('c_vynq752mehktj','r_yzuvzkzggsp6u',0,'Order the server',1,'order the server');
INSERT INTO "checklists_item" VALUES('c_vynq752mehktj','r_z5t5q3xx3tzpn',1,'Deploy on each push',1,'deploy on each push');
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
INSERT INTO "claims_claim" VALUES('c_j7d5rhxsbegwj','p_j2e7xnt4oo5pd','k_ubecryd7jgyy2','Ann via Robot','2027-03-12 09:30:00.000000',0,0);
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
INSERT INTO "comments_comment" VALUES('r_kwddftmqppbfq','c_mgc3bb3jdhvyg','p_sw7ibtgjrxc26','Sample Writer',NULL,'Could **Team** stand out a little more? It is the plan that most people want.','could **team** stand out a little more? it is the plan that most people want.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_vfsfclgr2s25b','c_mgc3bb3jdhvyg','p_xnvsvipy2ctsu','Sample Designer',NULL,'Good idea. It now has a coloured border, and comes first on a phone.','good idea. it now has a coloured border, and comes first on a phone.','2027-03-12 09:00:00.000001',NULL,0);
INSERT INTO "comments_comment" VALUES('r_nmz42xan37iia','c_miwbgxtadrwzx','p_dndx7kwmfiffu','Sample Engineer',NULL,'Found it: our pattern leaves out `+`. The fix is on staging.','found it: our pattern leaves out `+`. the fix is on staging.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_3i2pbjr3qonjc','c_wdh26qkgtr2dk','p_sw7ibtgjrxc26','Sample Writer',NULL,'@ann@otter.test this is ready for you. Only the part about cookies has changed.','@ann@otter.test this is ready for you. only the part about cookies has changed.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_abavaxg56r2ub','c_6flmeliy7jewl','p_j2e7xnt4oo5pd','Ann',NULL,'Not ours','not ours','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_ofva75w7p6d65','c_fcq4fjpmxepda','p_u32bf3mvumbl4','bo@otter.test',NULL,'Second thoughts, @ann','second thoughts, @ann','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000',0);
INSERT INTO "comments_comment" VALUES('r_ps4o3jznzhsfa','c_hnw5tnryksude','plugin_rules','Rules',NULL,'A rule saw this.','a rule saw this.','2027-03-12 09:00:00.000000',NULL,0);
INSERT INTO "comments_comment" VALUES('r_6idmgwn2ceqem','c_qn2j425ig6q4c','p_yxgszs7hw3s7b','Sample Writer',NULL,'@ann@otter.test this is ready for you. Only the part about cookies has changed.','@ann@otter.test this is ready for you. only the part about cookies has changed.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_e7ufomj33u6ny','c_j7ef5kgtbsp7t','p_yxgszs7hw3s7b','Sample Writer',NULL,'Could **Team** stand out a little more? It is the plan that most people want.','could **team** stand out a little more? it is the plan that most people want.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_gmuxmryajo5ne','c_mqmq5mvp7xca5','p_ogfcefly2heii','Sample Engineer',NULL,'Found it: our pattern leaves out `+`. The fix is on staging.','found it: our pattern leaves out `+`. the fix is on staging.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_h2pwwwtg75bsh','c_c4suywu4otpcv','p_u32bf3mvumbl4','bo@otter.test',NULL,'Second thoughts, @ann','second thoughts, @ann','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000',1);
INSERT INTO "comments_comment" VALUES('r_r2bx7f7ojqchn','c_62bwqa3p2vduv','p_xl65x6ofwxayz','Rules',NULL,'A rule saw this.','a rule saw this.','2027-03-12 09:00:00.000000',NULL,1);
INSERT INTO "comments_comment" VALUES('r_ti44gza7a4l2v','c_j7ef5kgtbsp7t','p_k4426ojlukluh','Sample Designer',NULL,'Good idea. It now has a coloured border, and comes first on a phone.','good idea. it now has a coloured border, and comes first on a phone.','2027-03-12 09:00:00.000001',NULL,1);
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
INSERT INTO "comments_version" VALUES('r_u4tg2trvxaxmb','c_fcq4fjpmxepda','r_ofva75w7p6d65','p_u32bf3mvumbl4','bo@otter.test',NULL,'First thoughts, @ann','2027-03-12 09:00:00.000000',NULL,0,'2027-03-12 09:00:00.000000',0);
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
INSERT INTO "connections" VALUES('k_ne646h2bp7cxm','b4f947f9137fd98d45091961bfb4addbce76669cf5b31f9f16233c1d4e3c4c85','p_ryuwgn5btub73','b_zomk64ke6voun','Robin',0,0,NULL,'2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
INSERT INTO "connections" VALUES('k_ubecryd7jgyy2','752d8cf44ad3b110a6d5851aabdd6c8b9e5c0cd21b6c6f6bcfc5a27d0f73232d','p_j2e7xnt4oo5pd',NULL,'Robot',0,0,NULL,'2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
INSERT INTO "connections" VALUES('k_zg5ndlrxacgu7','aca3b537e40df991d3ea4b47b2b47d011653fd0eee9fcaa85ce70918210c165a','p_j2e7xnt4oo5pd',NULL,'Helper',0,0,NULL,'2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
CREATE TABLE cycles_capacity (
	cycle_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	amount DOUBLE NOT NULL, 
	CONSTRAINT pk_cycles_capacity PRIMARY KEY (cycle_id, person_id), 
	CONSTRAINT fk_cycles_capacity_cycle_id FOREIGN KEY(cycle_id) REFERENCES cycles_cycle (id) ON DELETE CASCADE, 
	CONSTRAINT fk_cycles_capacity_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "cycles_capacity" VALUES('r_bsga33kyro67h','p_xnvsvipy2ctsu',5.0);
INSERT INTO "cycles_capacity" VALUES('r_7unvdtl2t3cs3','p_k4426ojlukluh',5.0);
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
INSERT INTO "cycles_cycle" VALUES('r_tahfazfu5l5ta','b_zomk64ke6voun','Cycle 1','2027-02-23','2027-03-08',1,NULL,8.0,'2027-03-12 09:00:00.000000',0,4,16.0,3,11.0);
INSERT INTO "cycles_cycle" VALUES('r_bsga33kyro67h','b_zomk64ke6voun','Cycle 2','2027-03-09','2027-03-22',1,NULL,8.0,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "cycles_cycle" VALUES('r_ztavkrjfgtjgp','b_zomk64ke6voun','Cycle 3','2027-03-23','2027-04-05',1,NULL,8.0,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "cycles_cycle" VALUES('r_7unvdtl2t3cs3','b_yaaz3c6ggw5xp','Cycle 2','2027-03-09','2027-03-22',1,NULL,8.0,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO "cycles_cycle" VALUES('r_fkoo2f2acpikq','b_yaaz3c6ggw5xp','Cycle 1','2027-02-23','2027-03-08',1,NULL,8.0,'2027-03-12 09:00:00.000000',0,4,16.0,3,11.0);
INSERT INTO "cycles_cycle" VALUES('r_retjemvbw53hk','b_yaaz3c6ggw5xp','Cycle 3','2027-03-23','2027-04-05',1,NULL,8.0,NULL,0,NULL,NULL,NULL,NULL);
CREATE TABLE cycles_outcome (
	cycle_id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	estimate DOUBLE, 
	CONSTRAINT pk_cycles_outcome PRIMARY KEY (cycle_id, card_id), 
	CONSTRAINT fk_cycles_outcome_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_cycles_outcome_cycle_id FOREIGN KEY(cycle_id) REFERENCES cycles_cycle (id) ON DELETE CASCADE
);
INSERT INTO "cycles_outcome" VALUES('r_tahfazfu5l5ta','c_mgc3bb3jdhvyg','carried_over',5.0);
INSERT INTO "cycles_outcome" VALUES('r_tahfazfu5l5ta','c_x43faqsgv7ni2','finished',3.0);
INSERT INTO "cycles_outcome" VALUES('r_tahfazfu5l5ta','c_5kkj3qpsulidr','finished',5.0);
INSERT INTO "cycles_outcome" VALUES('r_tahfazfu5l5ta','c_aai5ekqb3atmy','finished',3.0);
INSERT INTO "cycles_outcome" VALUES('r_fkoo2f2acpikq','c_j7ef5kgtbsp7t','carried_over',5.0);
INSERT INTO "cycles_outcome" VALUES('r_fkoo2f2acpikq','c_v45lznmbqlqge','finished',3.0);
INSERT INTO "cycles_outcome" VALUES('r_fkoo2f2acpikq','c_vynq752mehktj','finished',5.0);
INSERT INTO "cycles_outcome" VALUES('r_fkoo2f2acpikq','c_xck64ziitkx2f','finished',3.0);
CREATE TABLE departed_rows (
	board_id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_departed_rows PRIMARY KEY (board_id, card_id, digest), 
	CONSTRAINT fk_departed_rows_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "departed_rows" VALUES('b_zomk64ke6voun','c_6flmeliy7jewl','1aa677e47296da5f3e463ca3e46aea076aca95c00bbafa99387b15372ced788c','{"id": "r_abavaxg56r2ub", "card_id": "c_6flmeliy7jewl", "person_id": "p_j2e7xnt4oo5pd", "author": "Ann", "via": null, "text": "Not ours", "search_text": "not ours", "created_at": "2027-03-12T09:00:00Z", "edited_at": null, "imported": false}');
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
INSERT INTO "departures" VALUES('b_zomk64ke6voun',154,'c_6flmeliy7jewl','2027-03-12 09:00:00.000000','{"title": "Belongs elsewhere", "description": "", "assignees": [], "due_date": null, "labels": [], "done": false, "priority": null, "estimate": null, "start_date": null, "cycle": null, "parent": null, "number": 24, "list_id": "l_4vq6zbspjwaoo", "before": null, "created_at": "2027-03-12T09:00:00Z", "started_at": null, "completed_at": null}','[["comments_comment", "1aa677e47296da5f3e463ca3e46aea076aca95c00bbafa99387b15372ced788c"]]');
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
INSERT INTO "fields_definition" VALUES('r_z66imgabdty5i','b_zomk64ke6voun','Page','choice','[{"id": "choice-d30ce6a616c1", "name": "Home"}, {"id": "choice-2acaf34fe15c", "name": "Pricing"}, {"id": "choice-b9c8fede7024", "name": "Sign-up"}]',0,0,0);
INSERT INTO "fields_definition" VALUES('r_rbbcggnqif5xq','b_yaaz3c6ggw5xp','Page','choice','[{"id": "choice-b78aacf6ceb7", "name": "Home"}, {"id": "choice-731d6eb7056a", "name": "Pricing"}, {"id": "choice-7b922281d0ee", "name": "Sign-up"}]',0,0,0);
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
INSERT INTO "git_check" VALUES('b_zomk64ke6voun','head7','tests','passed','2027-03-12 09:00:00.000000','2027-03-12 09:00:00.000000');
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
INSERT INTO "git_delivery" VALUES(1,'r_z34xjg2x7d4ic','b991d213-f38b-402c-974e-dd7ca8ddae6b','2027-03-12 09:00:00.000000','pull_request','acme/site#7 is open. It is about SAM-23.');
INSERT INTO "git_delivery" VALUES(2,'r_z34xjg2x7d4ic','04b3dde7-098f-4a58-971a-93aadbf4b207','2027-03-12 09:00:00.000000','check_run','The check tests: passed. It is about SAM-23.');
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
INSERT INTO "git_hook" VALUES('r_z34xjg2x7d4ic','b_zomk64ke6voun','github','7963c3b739824f8b834e502d0765ef5c23e50a7870f344d2dbe07b8a2d8e188e',NULL,NULL,'2027-03-12 09:00:00.000000');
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
INSERT INTO "git_link" VALUES('r_3j2m34a4n3vla','c_hnw5tnryksude','pull_request','git.test/5#7','acme/site#7','Closes SAM-23','https://git.test/acme/site/pull/7','open','head7','passed',0,NULL,NULL,0,0,'2027-03-12 09:00:00.000000');
INSERT INTO "git_link" VALUES('r_7qdfp5gkqmyk4','c_62bwqa3p2vduv','pull_request','git.test/5#7','acme/site#7','Closes SAM-23','https://git.test/acme/site/pull/7','open','head7','passed',0,NULL,NULL,0,0,'2027-03-12 09:00:00.000000');
CREATE TABLE git_pull (
	board_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	state TEXT NOT NULL, 
	updated_at DATETIME, 
	merge_is_handled BOOLEAN NOT NULL, 
	CONSTRAINT pk_git_pull PRIMARY KEY (board_id, "key"), 
	CONSTRAINT fk_git_pull_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "git_pull" VALUES('b_zomk64ke6voun','git.test/5#7','open','2027-03-12 09:00:00.000000',0);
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
INSERT INTO "idempotency_keys" VALUES('p_j2e7xnt4oo5pd','k','611aecfb0a0bf871159e5f5c487e54f2bb0a84095f9f8f8c4b4356a07a37a4f6','b_zomk64ke6voun','{"id": "c_fcq4fjpmxepda", "number": 25, "board": "Sample: website launch", "board_id": "b_zomk64ke6voun", "list": "Triage", "list_id": "l_4vq6zbspjwaoo", "title": "Sp\u00e4ter: \u8bf7\u53d1\u9001\u53d1\u7968 \ud83e\udda6", "description": "It''s \"quoted\",\n<b>two</b> lines; a \\ too.", "assignees": ["bo@otter.test"], "assignee": "bo@otter.test", "due_date": "2027-03-01", "labels": [], "done": false, "overdue": true, "archived": false, "created_at": "2027-03-12T09:00:00Z", "started_at": null, "completed_at": null, "version": 1, "url": "http://127.0.0.1:8000/cards/c_fcq4fjpmxepda", "badges": [], "links": [], "checklist": [], "attachment_count": 0, "attachments": [], "blocked": false, "blocked_by": [], "comment_count": 0, "comments": [], "agent": null, "priority": null, "estimate": null, "start_date": null, "cycle": null, "parent": null, "fields": {}}','2027-03-12 09:00:00.000000','c_fcq4fjpmxepda');
CREATE TABLE imported_assignees (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	CONSTRAINT pk_imported_assignees PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_imported_assignees_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imported_assignees_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "imported_assignees" VALUES('c_62bwqa3p2vduv','p_qs6b2szu7hlji',0);
INSERT INTO "imported_assignees" VALUES('c_cct3rmm237ew5','p_yxgszs7hw3s7b',0);
INSERT INTO "imported_assignees" VALUES('c_dh3g7cs7r6vsl','p_3eaxvzzsalzsk',0);
INSERT INTO "imported_assignees" VALUES('c_f3xvjxthvoiqb','p_3eaxvzzsalzsk',0);
INSERT INTO "imported_assignees" VALUES('c_f3xvjxthvoiqb','p_ogfcefly2heii',1);
INSERT INTO "imported_assignees" VALUES('c_fnxcxtxqmloil','p_yxgszs7hw3s7b',0);
INSERT INTO "imported_assignees" VALUES('c_g46dfnqlf2h3u','p_ogfcefly2heii',0);
INSERT INTO "imported_assignees" VALUES('c_gqxvh3t5qq6fe','p_yxgszs7hw3s7b',0);
INSERT INTO "imported_assignees" VALUES('c_j7ef5kgtbsp7t','p_k4426ojlukluh',0);
INSERT INTO "imported_assignees" VALUES('c_mqmq5mvp7xca5','p_ogfcefly2heii',0);
INSERT INTO "imported_assignees" VALUES('c_n5aizyv5lpu2n','p_yxgszs7hw3s7b',0);
INSERT INTO "imported_assignees" VALUES('c_nel5r7ff2gyj3','p_k4426ojlukluh',0);
INSERT INTO "imported_assignees" VALUES('c_onh3lm2ur4hbw','p_k4426ojlukluh',0);
INSERT INTO "imported_assignees" VALUES('c_qn2j425ig6q4c','p_3eaxvzzsalzsk',0);
INSERT INTO "imported_assignees" VALUES('c_snbgd4ydlvxoq','p_k4426ojlukluh',0);
INSERT INTO "imported_assignees" VALUES('c_snbgd4ydlvxoq','p_3eaxvzzsalzsk',1);
INSERT INTO "imported_assignees" VALUES('c_v45lznmbqlqge','p_3eaxvzzsalzsk',0);
INSERT INTO "imported_assignees" VALUES('c_vynq752mehktj','p_ogfcefly2heii',0);
INSERT INTO "imported_assignees" VALUES('c_xck64ziitkx2f','p_k4426ojlukluh',0);
INSERT INTO "imported_assignees" VALUES('c_y5at6llyswa77','p_ogfcefly2heii',0);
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
INSERT INTO "imports" VALUES('i_wekgije3aywsr','p_u32bf3mvumbl4','b_t6ynyglkac2qy','81a4cb750e06b518717166a6d7a861ce1144172e5a9035a3caa2cd2cb415b20d','done',42,42,'{"board_id": "b_t6ynyglkac2qy", "url": "http://127.0.0.1:8000/boards/b_t6ynyglkac2qy", "title": "Past", "format": "Otter Boards export", "counts": {"lists": 4, "cards": 21, "labels": 0, "people": 0, "history": 0, "archived_cards": 0}, "plugins": [], "card_fields": [{"title": "Time completed", "cards": 21}], "lists": [{"name": "To do", "cards": 0, "archived_cards": 0, "kind": "ready", "done": false, "archived": false, "first_cards": []}, {"name": "Doing", "cards": 0, "archived_cards": 0, "kind": "started", "done": false, "archived": false, "first_cards": []}, {"name": "Done", "cards": 21, "archived_cards": 0, "kind": "done", "done": true, "archived": false, "first_cards": ["Card 1", "Card 2", "Card 3"]}, {"name": "Dropped", "cards": 0, "archived_cards": 0, "kind": "cancelled", "done": true, "archived": false, "first_cards": []}], "warnings": [], "columns": [], "fields": [], "options": []}','2027-03-12 09:00:00.000000');
INSERT INTO "imports" VALUES('i_ues4fna6rlm3v','p_u32bf3mvumbl4','b_yaaz3c6ggw5xp','06d9161dbe778b2a45714fe8f87e6b6025a4541f31aad131b8b84aa18b06118e','done',336,336,'{"board_id": "b_yaaz3c6ggw5xp", "url": "http://127.0.0.1:8000/boards/b_yaaz3c6ggw5xp", "title": "A copy", "format": "Otter Boards export", "counts": {"lists": 7, "cards": 24, "labels": 6, "people": 7, "history": 165, "archived_cards": 1}, "plugins": [{"name": "attachments", "title": "Attachments", "rows": 4}, {"name": "blockers", "title": "Blockers (rows)", "rows": 7}, {"name": "checklists", "title": "Checklists (items)", "rows": 11}, {"name": "comments", "title": "Comments", "rows": 6}, {"name": "cycles", "title": "Cycles", "rows": 3}, {"name": "fields", "title": "Fields (definitions)", "rows": 1}, {"name": "git", "title": "Git (links)", "rows": 1}, {"name": "links", "title": "Links", "rows": 2}, {"name": "notifications", "title": "Notifications (watchers)", "rows": 1}, {"name": "recurring", "title": "Repeating cards", "rows": 1}, {"name": "rules", "title": "Rules", "rows": 1}, {"name": "templates", "title": "Card templates", "rows": 1}, {"name": "views", "title": "Views (shared views)", "rows": 2}, {"name": "wip_limits", "title": "WIP limits", "rows": 1}], "card_fields": [{"title": "Estimate", "cards": 14}, {"title": "Priority", "cards": 10}, {"title": "Cycle", "cards": 11}, {"title": "Start date", "cards": 11}, {"title": "Parent", "cards": 4}, {"title": "Page", "cards": 5}, {"title": "Time started", "cards": 7}, {"title": "Time completed", "cards": 4}], "lists": [{"name": "Triage", "cards": 5, "archived_cards": 0, "kind": "triage", "done": false, "archived": false, "first_cards": ["The home page takes six seconds on a train", "Cannot register with a + in my email", "Look for broken links a week after launch"]}, {"name": "Backlog", "cards": 2, "archived_cards": 0, "kind": "backlog", "done": false, "archived": false, "first_cards": ["Translate the site into German", "Give the blog a feed"]}, {"name": "To do", "cards": 5, "archived_cards": 1, "kind": "ready", "done": false, "archived": false, "first_cards": ["Start here: a tour in one minute", "Put the new site live", "Write the launch announcement"]}, {"name": "Doing", "cards": 5, "archived_cards": 0, "kind": "started", "done": false, "archived": false, "first_cards": ["Design the pricing page", "Sign-up form rejects addresses with a plus", "Collect three quotes from customers"]}, {"name": "Review", "cards": 2, "archived_cards": 0, "kind": "started", "done": false, "archived": false, "first_cards": ["Approve the privacy notice", "Check the menu with a keyboard alone"]}, {"name": "Done", "cards": 3, "archived_cards": 0, "kind": "done", "done": true, "archived": false, "first_cards": ["Agree on the site map", "Set up a staging server", "Choose colours and type"]}, {"name": "Cancelled", "cards": 1, "archived_cards": 0, "kind": "cancelled", "done": true, "archived": false, "first_cards": ["Add a chat bubble to every page"]}], "warnings": ["These are not email addresses, and count as names: \"rules@plugin.invalid\".", "The board''s rules are paused. Read them on its Rules page, and resume those that you want.", "Plugins that may call other services stay off until you switch them on: \"Webhooks\".", "These people are kept by name, and get no access. Add or match them in the board''s settings: \"Ann\", \"Sample Designer\", \"Sample Engineer\", \"Robin\", \"Rules\" and 1 more."], "columns": [], "fields": [], "options": []}','2027-03-12 09:00:00.000000');
CREATE TABLE insights_late_parent (
	board_id TEXT NOT NULL, 
	card_id TEXT NOT NULL, 
	due_date DATE NOT NULL, 
	CONSTRAINT pk_insights_late_parent PRIMARY KEY (board_id, card_id), 
	CONSTRAINT fk_insights_late_parent_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_insights_late_parent_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "insights_late_parent" VALUES('b_t6ynyglkac2qy','c_huxdvkczi3oyy','2027-03-13');
CREATE TABLE insights_outlook (
	board_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	day DATE NOT NULL, 
	ageing_before DATETIME, 
	late_cycle TEXT, 
	CONSTRAINT pk_insights_outlook PRIMARY KEY (board_id), 
	CONSTRAINT fk_insights_outlook_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "insights_outlook" VALUES('b_t6ynyglkac2qy',31,'2027-03-12',NULL,NULL);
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
INSERT INTO "insights_totals" VALUES('b_t6ynyglkac2qy',31,'2027-02-10','2027-03-11','UTC',21,'[["in","l_3xh4q62bh64mj",0,21,0.0],["out","l_3xh4q62bh64mj",9,1,0.0],["out","l_3xh4q62bh64mj",10,1,0.0],["out","l_3xh4q62bh64mj",11,1,0.0],["out","l_3xh4q62bh64mj",12,1,0.0],["out","l_3xh4q62bh64mj",13,1,0.0],["out","l_3xh4q62bh64mj",14,1,0.0],["out","l_3xh4q62bh64mj",15,1,0.0],["out","l_3xh4q62bh64mj",16,1,0.0],["out","l_3xh4q62bh64mj",17,1,0.0],["out","l_3xh4q62bh64mj",18,1,0.0],["out","l_3xh4q62bh64mj",19,1,0.0],["out","l_3xh4q62bh64mj",20,1,0.0],["out","l_3xh4q62bh64mj",21,1,0.0],["out","l_3xh4q62bh64mj",22,1,0.0],["out","l_3xh4q62bh64mj",23,1,0.0],["out","l_3xh4q62bh64mj",24,1,0.0],["out","l_3xh4q62bh64mj",25,1,0.0],["out","l_3xh4q62bh64mj",26,1,0.0],["out","l_3xh4q62bh64mj",27,1,0.0],["out","l_3xh4q62bh64mj",28,1,0.0],["out","l_3xh4q62bh64mj",29,1,0.0],["finished","l_3xh4q62bh64mj",9,1,781200.0],["finished","l_3xh4q62bh64mj",10,1,867600.0],["finished","l_3xh4q62bh64mj",11,1,954000.0],["finished","l_3xh4q62bh64mj",12,1,1040400.0],["finished","l_3xh4q62bh64mj",13,1,1126800.0],["finished","l_3xh4q62bh64mj",14,1,1213200.0],["finished","l_3xh4q62bh64mj",15,1,1299600.0],["finished","l_3xh4q62bh64mj",16,1,1386000.0],["finished","l_3xh4q62bh64mj",17,1,1472400.0],["finished","l_3xh4q62bh64mj",18,1,1558800.0],["finished","l_3xh4q62bh64mj",19,1,1645200.0],["finished","l_3xh4q62bh64mj",20,1,1731600.0],["finished","l_3xh4q62bh64mj",21,1,1818000.0],["finished","l_3xh4q62bh64mj",22,1,1904400.0],["finished","l_3xh4q62bh64mj",23,1,1990800.0],["finished","l_3xh4q62bh64mj",24,1,2077200.0],["finished","l_3xh4q62bh64mj",25,1,2163600.0],["finished","l_3xh4q62bh64mj",26,1,2250000.0],["finished","l_3xh4q62bh64mj",27,1,2336400.0],["finished","l_3xh4q62bh64mj",28,1,2422800.0],["finished","l_3xh4q62bh64mj",29,1,2509200.0]]');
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
INSERT INTO "invitations" VALUES('i_bdv4uveewko7u','5edadbf2e0927e5b0cc47833d74899e238015dcf6e74c4071383dd908b50a25e','b_zomk64ke6voun','p_j2e7xnt4oo5pd','viewer',NULL,'2027-03-19 09:00:00.000000');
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
INSERT INTO "jobs" VALUES(5,'mail.send','b_zomk64ke6voun',NULL,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000','m_fdphiujwvmw6a');
INSERT INTO "jobs" VALUES(6,'insights','b_yaaz3c6ggw5xp',166,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000',NULL);
INSERT INTO "jobs" VALUES(7,'webhooks','b_zomk64ke6voun',166,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000',NULL);
INSERT INTO "jobs" VALUES(8,'webhooks','b_zomk64ke6voun',167,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000',NULL);
INSERT INTO "jobs" VALUES(9,'webhooks','b_zomk64ke6voun',168,0,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.000000',NULL);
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
INSERT INTO "labels" VALUES('t_ylloe6xfl4cj4','b_zomk64ke6voun','design','design','purple');
INSERT INTO "labels" VALUES('t_pxeqmni3enp6b','b_zomk64ke6voun','content','content','blue');
INSERT INTO "labels" VALUES('t_az5mhjgrptiyj','b_zomk64ke6voun','engineering','engineering','teal');
INSERT INTO "labels" VALUES('t_4gcyvgbwbcmxx','b_zomk64ke6voun','bug','bug','red');
INSERT INTO "labels" VALUES('t_hk2ernhzh6ntq','b_zomk64ke6voun','launch','launch','orange');
INSERT INTO "labels" VALUES('t_ce4l7ivugajbg','b_zomk64ke6voun','chore','chore','yellow');
INSERT INTO "labels" VALUES('t_wy72zgxgvigyi','b_yaaz3c6ggw5xp','bug','bug','red');
INSERT INTO "labels" VALUES('t_lswic52iunavx','b_yaaz3c6ggw5xp','chore','chore','yellow');
INSERT INTO "labels" VALUES('t_4u2gprdtb75jz','b_yaaz3c6ggw5xp','content','content','blue');
INSERT INTO "labels" VALUES('t_dfojew4gj7tho','b_yaaz3c6ggw5xp','design','design','purple');
INSERT INTO "labels" VALUES('t_5tjuzkrkeujys','b_yaaz3c6ggw5xp','engineering','engineering','teal');
INSERT INTO "labels" VALUES('t_6uw3gikusxbat','b_yaaz3c6ggw5xp','launch','launch','orange');
CREATE TABLE links_link (
	card_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	CONSTRAINT pk_links_link PRIMARY KEY (card_id, other_id), 
	CONSTRAINT fk_links_link_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_links_link_other_id FOREIGN KEY(other_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "links_link" VALUES('c_ma4aimnpxebry','c_miwbgxtadrwzx','duplicate_of');
INSERT INTO "links_link" VALUES('c_km4dl4opbh3il','c_vehgw4qbztnvt','related');
INSERT INTO "links_link" VALUES('c_3jab6nj4kmimm','c_mqmq5mvp7xca5','duplicate_of');
INSERT INTO "links_link" VALUES('c_2ce5vw5tvn2pm','c_gmcjbjxofxkzu','related');
CREATE TABLE links_mention (
	card_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	source_id TEXT NOT NULL, 
	CONSTRAINT pk_links_mention PRIMARY KEY (card_id, other_id, source_id), 
	CONSTRAINT fk_links_mention_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_links_mention_other_id FOREIGN KEY(other_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "links_mention" VALUES('c_ma4aimnpxebry','c_miwbgxtadrwzx','description');
INSERT INTO "links_mention" VALUES('c_3jab6nj4kmimm','c_mqmq5mvp7xca5','description');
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
INSERT INTO "lists" VALUES('l_4vq6zbspjwaoo','b_zomk64ke6voun','Triage','triage',0,0,0,5,'triage');
INSERT INTO "lists" VALUES('l_yavna4zsbi6xs','b_zomk64ke6voun','Backlog','backlog',4294967296,0,0,2,'backlog');
INSERT INTO "lists" VALUES('l_xzfglffl3rbxa','b_zomk64ke6voun','To do','to do',8589934592,0,0,5,'ready');
INSERT INTO "lists" VALUES('l_ih4bgnruucl76','b_zomk64ke6voun','Doing','doing',12884901888,0,0,5,'started');
INSERT INTO "lists" VALUES('l_kjsto4x7awzaf','b_zomk64ke6voun','Review','review',17179869184,0,0,2,'started');
INSERT INTO "lists" VALUES('l_2qjsib44vlv5k','b_zomk64ke6voun','Done','done',21474836480,1,0,3,'done');
INSERT INTO "lists" VALUES('l_ru2lwkxr462if','b_zomk64ke6voun','Cancelled','cancelled',25769803776,1,0,1,'cancelled');
INSERT INTO "lists" VALUES('l_mnoyqeqfbigau','b_rd6ofzwfsipkq','To do','to do',0,0,0,1,'ready');
INSERT INTO "lists" VALUES('l_v7dviqguruabb','b_rd6ofzwfsipkq','Doing','doing',4294967296,0,0,0,'started');
INSERT INTO "lists" VALUES('l_ba5ga25umib4j','b_rd6ofzwfsipkq','Done','done',8589934592,1,0,0,'done');
INSERT INTO "lists" VALUES('l_3xh4q62bh64mj','b_t6ynyglkac2qy','To do','to do',0,0,0,9,'ready');
INSERT INTO "lists" VALUES('l_ijre2fa5ppye7','b_t6ynyglkac2qy','Doing','doing',4294967296,0,0,0,'started');
INSERT INTO "lists" VALUES('l_r2ksmd74ojdpl','b_t6ynyglkac2qy','Done','done',8589934592,1,0,21,'done');
INSERT INTO "lists" VALUES('l_vzpwh7aojgbkl','b_t6ynyglkac2qy','Dropped','dropped',12884901888,1,0,0,'cancelled');
INSERT INTO "lists" VALUES('l_5mq2rar2bmw6l','b_yaaz3c6ggw5xp','Triage','triage',0,0,0,5,'triage');
INSERT INTO "lists" VALUES('l_7f4edfyqmi3dd','b_yaaz3c6ggw5xp','Backlog','backlog',4294967296,0,0,2,'backlog');
INSERT INTO "lists" VALUES('l_d2qmkwb6dyhf4','b_yaaz3c6ggw5xp','To do','to do',8589934592,0,0,5,'ready');
INSERT INTO "lists" VALUES('l_h5zyf2zbh2yiz','b_yaaz3c6ggw5xp','Doing','doing',12884901888,0,0,5,'started');
INSERT INTO "lists" VALUES('l_i7kj2to6xaa6u','b_yaaz3c6ggw5xp','Review','review',17179869184,0,0,2,'started');
INSERT INTO "lists" VALUES('l_ot2j3dyfem6ox','b_yaaz3c6ggw5xp','Done','done',21474836480,1,0,3,'done');
INSERT INTO "lists" VALUES('l_t5moog3sqiueu','b_yaaz3c6ggw5xp','Cancelled','cancelled',25769803776,1,0,1,'cancelled');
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
INSERT INTO "members" VALUES('b_zomk64ke6voun','p_j2e7xnt4oo5pd','owner',0,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_zomk64ke6voun','p_xnvsvipy2ctsu','member',1,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_zomk64ke6voun','p_dndx7kwmfiffu','member',1,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_zomk64ke6voun','p_sw7ibtgjrxc26','member',1,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_zomk64ke6voun','p_u32bf3mvumbl4','member',1,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_zomk64ke6voun','p_ryuwgn5btub73','member',0,'2027-03-12 09:00:00.000000',1);
INSERT INTO "members" VALUES('b_rd6ofzwfsipkq','p_u32bf3mvumbl4','owner',0,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_t6ynyglkac2qy','p_u32bf3mvumbl4','owner',0,'2027-03-12 09:00:00.000000',0);
INSERT INTO "members" VALUES('b_yaaz3c6ggw5xp','p_u32bf3mvumbl4','owner',0,'2027-03-12 09:00:00.000000',0);
CREATE TABLE notifications_mail_choice (
	person_id TEXT NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_notifications_mail_choice PRIMARY KEY (person_id), 
	CONSTRAINT fk_notifications_mail_choice_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "notifications_mail_choice" VALUES('p_u32bf3mvumbl4','2027-03-12 09:00:00.000000');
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
INSERT INTO "notifications_notification" VALUES('r_f2njx4no6hryd','p_dndx7kwmfiffu','c_5yjqemzkuuhcn','assigned','assigned:b_zomk64ke6voun:p_j2e7xnt4oo5pd','ann@otter.test',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_pflupr2oisfjs','p_j2e7xnt4oo5pd','c_y7v2lscpoph7l','assigned','assigned:b_zomk64ke6voun:p_xnvsvipy2ctsu','Sample Designer',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_i5nmk5euudvua','p_xnvsvipy2ctsu','c_mgc3bb3jdhvyg','commented','commented:c_mgc3bb3jdhvyg','Sample Writer','r_kwddftmqppbfq','Could Team stand out a little more? It is the plan that most people want.',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_ef5f7jysv7pea','p_sw7ibtgjrxc26','c_mgc3bb3jdhvyg','commented','commented:c_mgc3bb3jdhvyg','Sample Designer','r_vfsfclgr2s25b','Good idea. It now has a coloured border, and comes first on a phone.',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_k6s6hau5ugo5i','p_j2e7xnt4oo5pd','c_miwbgxtadrwzx','commented','commented:c_miwbgxtadrwzx','Sample Engineer','r_nmz42xan37iia','Found it: our pattern leaves out +. The fix is on staging.',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_jybqzbizgmmao','p_j2e7xnt4oo5pd','c_wdh26qkgtr2dk','mentioned','mentioned:r_3i2pbjr3qonjc','Sample Writer','r_3i2pbjr3qonjc','@ann@otter.test this is ready for you. Only the part about cookies has changed.',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_zs3od467tvr4p','p_j2e7xnt4oo5pd','c_miwbgxtadrwzx','card_changed','card_changed:c_miwbgxtadrwzx','Sample Designer',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,'Sample Designer set Page to Sign-up');
INSERT INTO "notifications_notification" VALUES('r_j4iam7exmr3e4','p_xnvsvipy2ctsu','c_be47pcqqiqtnr','assigned','assigned:b_zomk64ke6voun:p_j2e7xnt4oo5pd','ann@otter.test via Sample assistant',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_sjctzorzdaa7r','p_ryuwgn5btub73','c_hnw5tnryksude','assigned','assigned:b_zomk64ke6voun:p_j2e7xnt4oo5pd','Ann',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_ykttwlis75qvh','p_j2e7xnt4oo5pd','c_hnw5tnryksude','question','question:b_zomk64ke6voun:Robin asks: The cactus too?','Robin',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,'Robin asks: The cactus too?');
INSERT INTO "notifications_notification" VALUES('r_cdqwins75tw3t','p_u32bf3mvumbl4','c_fcq4fjpmxepda','assigned','assigned:b_zomk64ke6voun:p_j2e7xnt4oo5pd','Ann',NULL,NULL,NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_iignlkzu77tju','p_j2e7xnt4oo5pd','c_fcq4fjpmxepda','mentioned','mentioned:r_ofva75w7p6d65','bo@otter.test','r_ofva75w7p6d65','Second thoughts, @ann',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
INSERT INTO "notifications_notification" VALUES('r_nbi3b2psq465t','p_ryuwgn5btub73','c_hnw5tnryksude','commented','commented:c_hnw5tnryksude','Greet via Rules','r_ps4o3jznzhsfa','A rule saw this.',NULL,'2027-03-12 09:00:00.000000',NULL,0,NULL);
CREATE TABLE notifications_watcher (
	card_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	CONSTRAINT pk_notifications_watcher PRIMARY KEY (card_id, person_id), 
	CONSTRAINT fk_notifications_watcher_card_id FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE, 
	CONSTRAINT fk_notifications_watcher_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "notifications_watcher" VALUES('c_miwbgxtadrwzx','p_j2e7xnt4oo5pd');
INSERT INTO "notifications_watcher" VALUES('c_mqmq5mvp7xca5','p_3eaxvzzsalzsk');
CREATE TABLE oauth_access_tokens (
	token_hash TEXT NOT NULL, 
	grant_id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_oauth_access_tokens PRIMARY KEY (token_hash), 
	CONSTRAINT fk_oauth_access_tokens_grant_id FOREIGN KEY(grant_id) REFERENCES oauth_grants (id) ON DELETE CASCADE
);
INSERT INTO "oauth_access_tokens" VALUES('994b6db4a62c727794905c9960ddf92976b88dbae11016385c91b2d9e1aafe21','k_zg5ndlrxacgu7','2027-03-12 10:00:00.000000');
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
INSERT INTO "oauth_clients" VALUES('client_h7mbvchjjdfw2','Helper','["https://assistant.test/callback"]',NULL,NULL,'2027-03-12 09:00:00.000000','2028-03-11 09:00:00.000000');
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
INSERT INTO "oauth_grants" VALUES('k_zg5ndlrxacgu7','client_h7mbvchjjdfw2','http://127.0.0.1:8000/mcp','https://assistant.test/callback','t3Zn5gTj2BXbQhcEP0vYaZh-AV-oUl-iESssv_ybMgY','cc2f66024a657c9e24e8b8845679675fbf3c4193f8e6cd83dcf8af9d1e354652','9154e0606cd409bd199e410a31b5697087cc07f0bd413c56348bcd48e63e0f8d','b69d293d92d41c180264e6b744f0eec63f7dd8e413abb9bca30af1c95bf1878b','2027-06-10 09:00:00.000000','[["StTXK2Rq6v_tnzNF7dw5lu7Bs8-F2o4x1KglQPy9u7M", "2027-03-12T09:00:00+00:00"]]');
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
INSERT INTO "outbox" VALUES('m_fdphiujwvmw6a','invitation','bo@otter.test','p_j2e7xnt4oo5pd','b_zomk64ke6voun','Ann added you to "Sample: website launch"','Ann (ann@otter.test) added you to "Sample: website launch" on Otter Boards, as member.

Open it here:

http://127.0.0.1:8000/boards/b_zomk64ke6voun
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
INSERT INTO "people" VALUES('p_j2e7xnt4oo5pd','ann@otter.test','Ann','$argon2id$v=19$m=65536,t=3,p=4$Ym4XXpduZsrmH0y5BPS+wg$fsb5DTKzz7avrVPlQzt7xMFCBgJrJ1HCOozap0/aiww',1,1,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_xnvsvipy2ctsu','designer@sample.invalid','Sample Designer',NULL,1,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_dndx7kwmfiffu','engineer@sample.invalid','Sample Engineer',NULL,1,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_sw7ibtgjrxc26','writer@sample.invalid','Sample Writer',NULL,1,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_u32bf3mvumbl4','bo@otter.test','',NULL,1,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('plugin_git','git@plugin.invalid','Git',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_ryuwgn5btub73','robin@ryuwgn5b.agent.invalid','Robin',NULL,1,0,'2027-03-12 09:00:00.000000',1,'p_j2e7xnt4oo5pd');
INSERT INTO "people" VALUES('plugin_rules','rules@plugin.invalid','Rules',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_3eaxvzzsalzsk','p_3eaxvzzsalzsk@imported.invalid','Ann (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_k4426ojlukluh','p_k4426ojlukluh@imported.invalid','Sample Designer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_ogfcefly2heii','p_ogfcefly2heii@imported.invalid','Sample Engineer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_qs6b2szu7hlji','p_qs6b2szu7hlji@imported.invalid','Robin (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_xl65x6ofwxayz','p_xl65x6ofwxayz@imported.invalid','Rules (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
INSERT INTO "people" VALUES('p_yxgszs7hw3s7b','p_yxgszs7hw3s7b@imported.invalid','Sample Writer (imported)',NULL,0,0,'2027-03-12 09:00:00.000000',1,NULL);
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
INSERT INTO "recurring_repeat" VALUES('c_hnw5tnryksude','weekly',0,'Triage',NULL,NULL,NULL);
INSERT INTO "recurring_repeat" VALUES('c_62bwqa3p2vduv','weekly',0,'Triage',NULL,NULL,NULL);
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
INSERT INTO "rules_firing" VALUES(1,'r_pvrnskycpitbk','c_hnw5tnryksude',23,'2027-03-12 09:00:00.000000','after a change by ann@otter.test',0,'done','commented','run_e57oodm5skerm');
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
INSERT INTO "rules_rule" VALUES('r_pvrnskycpitbk','b_zomk64ke6voun','Greet','{"when": "card.added", "changed": "", "schedule": null, "target": "", "only": "label:chore", "then": [{"tool": "add_comment", "arguments": {"text": "A rule saw this."}}]}','2027-03-12 09:00:00.000000',0,1,'ann@otter.test',0,NULL,25,NULL,164,NULL,0);
INSERT INTO "rules_rule" VALUES('r_mgxp6hosau2wo','b_yaaz3c6ggw5xp','Greet','{"when": "card.added", "changed": "", "schedule": null, "target": "", "only": "label:chore", "then": [{"tool": "add_comment", "arguments": {"text": "A rule saw this."}}]}','2027-03-12 09:00:00.000000',0,0,NULL,0,NULL,NULL,NULL,0,NULL,0);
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
INSERT INTO "sign_ins" VALUES('2c135001270c41c28d00213ed2ebd9ad6bb52569d1939b5793162ed79765ad96','p_j2e7xnt4oo5pd','2027-04-11 09:00:00.000000');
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
INSERT INTO "stand_ins" VALUES('p_3eaxvzzsalzsk','b_yaaz3c6ggw5xp','ann@otter.test','Ann','owner');
INSERT INTO "stand_ins" VALUES('p_k4426ojlukluh','b_yaaz3c6ggw5xp','designer@sample.invalid','Sample Designer','member');
INSERT INTO "stand_ins" VALUES('p_ogfcefly2heii','b_yaaz3c6ggw5xp','engineer@sample.invalid','Sample Engineer','member');
INSERT INTO "stand_ins" VALUES('p_qs6b2szu7hlji','b_yaaz3c6ggw5xp','robin@ryuwgn5b.agent.invalid','Robin','member');
INSERT INTO "stand_ins" VALUES('p_xl65x6ofwxayz','b_yaaz3c6ggw5xp',NULL,'Rules',NULL);
INSERT INTO "stand_ins" VALUES('p_yxgszs7hw3s7b','b_yaaz3c6ggw5xp','writer@sample.invalid','Sample Writer','member');
CREATE TABLE templates_template (
	id TEXT NOT NULL, 
	board_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	content JSON NOT NULL, 
	removed_at DATETIME, 
	CONSTRAINT pk_templates_template PRIMARY KEY (id), 
	CONSTRAINT fk_templates_template_board_id FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "templates_template" VALUES('r_appym6ccmdv52','b_zomk64ke6voun','Chore','{"title": "Water the plants", "description": "", "labels": ["chore"], "values": {}, "checklist": [], "subcards": []}',NULL);
INSERT INTO "templates_template" VALUES('r_loaco22omup4v','b_yaaz3c6ggw5xp','Chore','{"title": "Water the plants", "description": "", "labels": ["chore"], "values": {}, "checklist": [], "subcards": []}',NULL);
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
INSERT INTO "views_own_view" VALUES('p_j2e7xnt4oo5pd','r_63uhlr6sa7ekw','b_zomk64ke6voun','My week','assignee:me is:open','table','due','','',NULL);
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
INSERT INTO "views_shared_view" VALUES('r_6nly2hyecd7pk','b_zomk64ke6voun','Who has what','is:open','board','','assignee','',NULL);
INSERT INTO "views_shared_view" VALUES('r_pckwf23vfcpyo','b_zomk64ke6voun','By label','','table','','label','',NULL);
INSERT INTO "views_shared_view" VALUES('r_bdm4w7loxxlnq','b_yaaz3c6ggw5xp','Who has what','is:open','board','','assignee','',NULL);
INSERT INTO "views_shared_view" VALUES('r_sycab5tuohi4u','b_yaaz3c6ggw5xp','By label','','table','','label','',NULL);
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
INSERT INTO "webhooks_delivery" VALUES(1,'r_jz5og3dqoeric','2027-03-12 09:00:00.000000',163,'card.ticked',1,'delivered',200,NULL);
CREATE TABLE webhooks_pending (
	webhook_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	CONSTRAINT pk_webhooks_pending PRIMARY KEY (webhook_id, seq), 
	CONSTRAINT fk_webhooks_pending_webhook_id FOREIGN KEY(webhook_id) REFERENCES webhooks_webhook (id) ON DELETE CASCADE
);
INSERT INTO "webhooks_pending" VALUES('r_jz5og3dqoeric',166);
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
INSERT INTO "webhooks_webhook" VALUES('r_jz5og3dqoeric','b_zomk64ke6voun','http://127.0.0.1:36081','127.0.0.1','whsec_Bv718sGX4LwsSvD30Jy41Pbmgsth0MxR6rI3c8zvp+s=','json','["card.ticked"]',1,'2027-03-12 09:00:00.000000',NULL,'2027-03-12 09:00:00.100000');
CREATE TABLE wip_limits_limit (
	list_id TEXT NOT NULL, 
	cards INTEGER NOT NULL, 
	CONSTRAINT pk_wip_limits_limit PRIMARY KEY (list_id), 
	CONSTRAINT fk_wip_limits_limit_list_id FOREIGN KEY(list_id) REFERENCES lists (id) ON DELETE CASCADE
);
INSERT INTO "wip_limits_limit" VALUES('l_ih4bgnruucl76',20);
INSERT INTO "wip_limits_limit" VALUES('l_h5zyf2zbh2yiz',20);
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
CREATE INDEX ix_approvals_board_id ON approvals (board_id);
CREATE INDEX ix_approvals_expires_at ON approvals (expires_at);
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
