BEGIN TRANSACTION;
CREATE TABLE accounts (
	id TEXT NOT NULL, 
	available BIGINT NOT NULL, 
	held BIGINT NOT NULL, 
	spent BIGINT NOT NULL, 
	CONSTRAINT pk_accounts PRIMARY KEY (id), 
	CONSTRAINT ck_accounts_no_debt CHECK (available >= 0 AND held >= 0 AND spent >= 0)
);
INSERT INTO "accounts" VALUES('org-n25ntndyje91',0,0,0);
INSERT INTO "accounts" VALUES('grp-thqg41x9bmwy',0,0,0);
INSERT INTO "accounts" VALUES('usr-2ks5e1t3wjhf',1000000000,0,0);
INSERT INTO "accounts" VALUES('org-vbn9dzhy67br',180967741,0,0);
INSERT INTO "accounts" VALUES('grp-35p3hss0hj3f',99937500,0,0);
INSERT INTO "accounts" VALUES('usr-v0kxck6d7q4c',99562500,187500,250000);
INSERT INTO "accounts" VALUES('usr-fe6dsgxfpyyn',100000000,0,0);
INSERT INTO "accounts" VALUES('usr-mm4httxn43fy',0,62500,0);
INSERT INTO "accounts" VALUES('usr-dwrnxb2cn1gj',99875000,124998,2);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE alert_rules (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	metric TEXT NOT NULL, 
	comparison TEXT NOT NULL, 
	threshold DOUBLE NOT NULL, 
	for_seconds BIGINT NOT NULL, 
	severity TEXT NOT NULL, 
	matchers JSON NOT NULL, 
	group_by JSON NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	CONSTRAINT pk_alert_rules PRIMARY KEY (id), 
	CONSTRAINT uq_alert_rules_name UNIQUE (name)
);
INSERT INTO "alert_rules" VALUES('rul-n8fg2164pge3','warm','card_temperature','above',60.0,0,'warning','{}','[]',1);
CREATE TABLE alerts (
	id TEXT NOT NULL, 
	rule TEXT NOT NULL, 
	severity TEXT NOT NULL, 
	labels JSON NOT NULL, 
	summary TEXT NOT NULL, 
	value DOUBLE NOT NULL, 
	state TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	fired_at BIGINT, 
	resolved_at BIGINT, 
	told_at BIGINT, 
	CONSTRAINT pk_alerts PRIMARY KEY (id)
);
INSERT INTO "alerts" VALUES('alr-42ern2y0h3wt','card-failing','critical','{"card": "1", "card_id": "crd-kfqzjscyghp9", "offering": "A100", "node": "node-1", "node_id": "nod-5vccsr25xq2j", "cluster": "main", "cluster_id": "clu-zpt2fcfwkgns"}','Card 1 of node-1 is failing: It has fallen off the bus.',1.0,'firing',1807351400000,1807351400000,NULL,1807351400000);
INSERT INTO "alerts" VALUES('alr-wf3snyhm8beq','cluster-strays','warning','{"cluster": "main", "cluster_id": "clu-zpt2fcfwkgns"}','Strays is 1, above 0 (cluster main).',1.0,'pending',1807351400000,NULL,NULL,NULL);
INSERT INTO "alerts" VALUES('alr-6ce4s3rtnj0f','warm','warning','{"card": "0", "card_id": "crd-ag0qb7zhg000", "offering": "A100", "node": "node-1", "node_id": "nod-5vccsr25xq2j", "cluster": "main", "cluster_id": "clu-zpt2fcfwkgns"}','Temperature is 70 °C, above 60 °C (card 0, offering A100, node node-1, cluster main).',70.0,'firing',1807351400000,1807351400000,NULL,1807351400000);
INSERT INTO "alerts" VALUES('alr-cxy3j5mhwxv9','warm','warning','{"card": "1", "card_id": "crd-kfqzjscyghp9", "offering": "A100", "node": "node-1", "node_id": "nod-5vccsr25xq2j", "cluster": "main", "cluster_id": "clu-zpt2fcfwkgns"}','Temperature is 70 °C, above 60 °C (card 1, offering A100, node node-1, cluster main).',70.0,'firing',1807351400000,1807351400000,NULL,1807351400000);
CREATE TABLE allowances (
	id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	group_id TEXT, 
	target_id TEXT NOT NULL, 
	"each" BOOLEAN NOT NULL, 
	givers JSON NOT NULL, 
	amount BIGINT NOT NULL, 
	mode TEXT NOT NULL, 
	recurrence TEXT NOT NULL, 
	ends_at BIGINT, 
	number BIGINT NOT NULL, 
	due_at BIGINT, 
	note TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_allowances PRIMARY KEY (id)
);
INSERT INTO "allowances" VALUES('alw-nbp0r2c9c5ad','org-vbn9dzhy67br','grp-35p3hss0hj3f','grp-35p3hss0hj3f',1,'["platform", "org-vbn9dzhy67br", "grp-35p3hss0hj3f"]',1000000,'top_up','{"every":"month","first":"2027-04-10T00:00:00","zone":"UTC"}',4073587200000,1,1809907200000,'',1807351260000);
CREATE TABLE api_keys (
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	from_sign_in BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT, 
	revoked_at BIGINT, 
	CONSTRAINT pk_api_keys PRIMARY KEY (id), 
	CONSTRAINT fk_api_keys_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_api_keys_digest UNIQUE (digest)
);
INSERT INTO "api_keys" VALUES('key-rvgktkdfp8cx','485590641763beeadaee7f5e966c9046b0ae76c111fa8372195c578a00c041ac','usr-2ks5e1t3wjhf','admin.key','full',0,1804669200000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-pghky4bjszp6','0ca455274bf52fdd391ad588534190dfe44b6c5c5eaccd3f855be6056e17be88','usr-v0kxck6d7q4c','','full',0,1804669200000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-zp36qvgrg90z','cae023d6c53a0fcac01f928694dc3ab344af7827a5aa4117e6b57af9069e6eeb','usr-fe6dsgxfpyyn','','full',0,1807351260000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-x7j1cw0hy0er','199f63719fe5a42cead24d7d3f714e1b9d7b92f3f844d78b052c00acb69b7d41','usr-7wdyp3chb9wg','','full',0,1807351260000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-a58y25nkrqmx','e68d803f3860b59eb56411ede22482c145375d93ed3d3e8ff750a32639c094b4','usr-mm4httxn43fy','','full',0,1807351260000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-ea0rsnwxfmc5','ebbdf64f1c689bfb4e72f7c8b8cc59381ec96cd3797d8dcd6edd2515bb6ec6d0','usr-dwrnxb2cn1gj','','full',0,1807351400000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-b1akrts8vj3x','106a96d09f09817ce2a407473f8036f04da0d1b9c041c35c66fef9ca784f0f21','usr-v0kxck6d7q4c','','full',0,1807351400000,NULL,NULL);
CREATE TABLE arrays (
	serial BIGINT NOT NULL, 
	indexes TEXT NOT NULL, 
	parallel BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	message TEXT, 
	version BIGINT NOT NULL, 
	has_room BOOLEAN NOT NULL, 
	total BIGINT NOT NULL, 
	made BIGINT NOT NULL, 
	succeeded BIGINT NOT NULL, 
	failed BIGINT NOT NULL, 
	ended_at BIGINT, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	command JSON NOT NULL, 
	sealed_request BLOB NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_arrays PRIMARY KEY (id), 
	CONSTRAINT fk_arrays_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_arrays_serial UNIQUE (serial)
);
INSERT INTO "arrays" VALUES(128,'0-3',1,'running',NULL,2,0,4,1,0,0,NULL,'arr-1nbq6btr1t4z','array-1nbq6b','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','["sweep"]',X'FEAC3A1C0C88752EE2E94B2CD946A0A1C574815D86B6027F87DFCFA0436744C7015D0C90E542D10482BBB36C5013BB1B147F95A1FB976CEDCDCEEEBE3467AF641523912460C2C5E054B9CC44C039BADF4D1BB926EA766C9887C79F888EAB15013D864A4ABFBEB8E6',1807351320000);
CREATE TABLE attempts (
	id TEXT NOT NULL, 
	made BIGINT NOT NULL, 
	resets_at BIGINT NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (id)
);
INSERT INTO "attempts" VALUES('e8d5d4eecd1bc2c097622fb214078806d5aed8d6a12e5c1162ade9c385f5df47',1,1807354860000);
INSERT INTO "attempts" VALUES('d9d077e79616287d1b591f38164fb2789d55e7744ad67aa449d563770aad938f',1,1807354860000);
INSERT INTO "attempts" VALUES('7a53760685709c3937b393fe671fcd633f833a907510d6a69cb097d338a5a672',1,1807351860000);
INSERT INTO "attempts" VALUES('c4975d1359f80179588ed5cd23d7b91892800e2a523852d4f569c9c4b9a16b64',1,1807352160000);
INSERT INTO "attempts" VALUES('b79e03d5fe5dc75f8458a64fe79935a75edbbebc672ab7233ced8c62c0223090',1,1807354860000);
INSERT INTO "attempts" VALUES('15e6e07a2f990e4fa312495931e5c4918ef86c8a95fd6f1c851832bbe16d84e3',1,1807352160000);
CREATE TABLE audit (
	id INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	actor TEXT NOT NULL, 
	action TEXT NOT NULL, 
	target TEXT NOT NULL, 
	target_id TEXT NOT NULL, 
	organization_id TEXT, 
	group_id TEXT, 
	details JSON NOT NULL, 
	searchable TEXT NOT NULL, 
	CONSTRAINT pk_audit PRIMARY KEY (id)
);
INSERT INTO "audit" VALUES(1,1804669200000,'system','organization.create','default','org-n25ntndyje91','org-n25ntndyje91',NULL,'{}','system organization.create default org-n25ntndyje91 {}');
INSERT INTO "audit" VALUES(2,1804669200000,'system','group.create','default/default','grp-thqg41x9bmwy','org-n25ntndyje91','grp-thqg41x9bmwy','{}','system group.create default/default grp-thqg41x9bmwy {}');
INSERT INTO "audit" VALUES(3,1804669200000,'system','user.create','admin@localhost','usr-2ks5e1t3wjhf','org-n25ntndyje91','grp-thqg41x9bmwy','{"group": "default/default", "role": "admin"}','system user.create admin@localhost usr-2ks5e1t3wjhf {"group": "default/default", "role": "admin"}');
INSERT INTO "audit" VALUES(4,1804669200000,'system','key.create','admin@localhost','key-rvgktkdfp8cx','org-n25ntndyje91',NULL,'{"name": "admin.key", "scope": "full"}','system key.create admin@localhost key-rvgktkdfp8cx {"name": "admin.key", "scope": "full"}');
INSERT INTO "audit" VALUES(5,1804669200000,'system','credits.allocate','default','org-n25ntndyje91','org-n25ntndyje91',NULL,'{"amount": "1000", "giver": "platform", "note": ""}','system credits.allocate default org-n25ntndyje91 {"amount": "1000", "giver": "platform", "note": ""}');
INSERT INTO "audit" VALUES(6,1804669200000,'system','credits.allocate','default/default','grp-thqg41x9bmwy','org-n25ntndyje91','grp-thqg41x9bmwy','{"amount": "1000", "giver": "default", "note": ""}','system credits.allocate default/default grp-thqg41x9bmwy {"amount": "1000", "giver": "default", "note": ""}');
INSERT INTO "audit" VALUES(7,1804669200000,'system','credits.allocate','admin@localhost','usr-2ks5e1t3wjhf','org-n25ntndyje91','grp-thqg41x9bmwy','{"amount": "1000", "giver": "default/default", "note": ""}','system credits.allocate admin@localhost usr-2ks5e1t3wjhf {"amount": "1000", "giver": "default/default", "note": ""}');
INSERT INTO "audit" VALUES(8,1804669200000,'system','preset.create','cpu','pre-sh1ea4vtkrht',NULL,NULL,'{"name": "cpu", "tier": "cpu", "cpu_milli": null, "memory_mib": null, "default": false}','system preset.create cpu pre-sh1ea4vtkrht {"name": "cpu", "tier": "cpu", "cpu_milli": null, "memory_mib": null, "default": false}');
INSERT INTO "audit" VALUES(9,1804669200000,'system','preset.create','S','pre-9rsbt61vv0zy',NULL,NULL,'{"name": "S", "tier": "S", "cpu_milli": null, "memory_mib": null, "default": false}','system preset.create s pre-9rsbt61vv0zy {"name": "s", "tier": "s", "cpu_milli": null, "memory_mib": null, "default": false}');
INSERT INTO "audit" VALUES(10,1804669200000,'system','preset.create','M','pre-4gg40x9zhmeb',NULL,NULL,'{"name": "M", "tier": "M", "cpu_milli": null, "memory_mib": null, "default": false}','system preset.create m pre-4gg40x9zhmeb {"name": "m", "tier": "m", "cpu_milli": null, "memory_mib": null, "default": false}');
INSERT INTO "audit" VALUES(11,1804669200000,'system','preset.create','L','pre-zk1hnayyx1hw',NULL,NULL,'{"name": "L", "tier": "L", "cpu_milli": null, "memory_mib": null, "default": true}','system preset.create l pre-zk1hnayyx1hw {"name": "l", "tier": "l", "cpu_milli": null, "memory_mib": null, "default": true}');
INSERT INTO "audit" VALUES(12,1804669200000,'system','preset.create','XL','pre-kg5m7mqsxnz6',NULL,NULL,'{"name": "XL", "tier": "XL", "cpu_milli": null, "memory_mib": null, "default": false}','system preset.create xl pre-kg5m7mqsxnz6 {"name": "xl", "tier": "xl", "cpu_milli": null, "memory_mib": null, "default": false}');
INSERT INTO "audit" VALUES(13,1804669200000,'system','preset.create','exclusive','pre-p3a6k062qke4',NULL,NULL,'{"name": "exclusive", "tier": "exclusive", "cpu_milli": null, "memory_mib": null, "default": false}','system preset.create exclusive pre-p3a6k062qke4 {"name": "exclusive", "tier": "exclusive", "cpu_milli": null, "memory_mib": null, "default": false}');
INSERT INTO "audit" VALUES(14,1804669200000,'admin@localhost','cluster.create','main','clu-zpt2fcfwkgns',NULL,NULL,'{"region": "default"}','admin@localhost cluster.create main clu-zpt2fcfwkgns {"region": "default"}');
INSERT INTO "audit" VALUES(15,1804669200000,'system','cluster.join','main','clu-zpt2fcfwkgns',NULL,NULL,'{}','system cluster.join main clu-zpt2fcfwkgns {}');
INSERT INTO "audit" VALUES(16,1804669200000,'system','cluster.reachable','main','clu-zpt2fcfwkgns',NULL,NULL,'{}','system cluster.reachable main clu-zpt2fcfwkgns {}');
INSERT INTO "audit" VALUES(17,1804669200000,'system','offering.create','A100','off-4yedr1q9wk02',NULL,NULL,'{"model": "NVIDIA A100"}','system offering.create a100 off-4yedr1q9wk02 {"model": "nvidia a100"}');
INSERT INTO "audit" VALUES(18,1804669200000,'system','storage_pool.create','main','spl-w1drm01qyqr3',NULL,NULL,'{"storage_class": "standard"}','system storage_pool.create main spl-w1drm01qyqr3 {"storage_class": "standard"}');
INSERT INTO "audit" VALUES(19,1804669200000,'admin@localhost','organization.create','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{}','admin@localhost organization.create acme org-vbn9dzhy67br {}');
INSERT INTO "audit" VALUES(20,1804669200000,'admin@localhost','group.create','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','admin@localhost group.create acme/vision grp-35p3hss0hj3f {}');
INSERT INTO "audit" VALUES(21,1804669200000,'admin@localhost','user.create','ada@acme.test','usr-v0kxck6d7q4c','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"group": "acme/vision", "role": "member"}','admin@localhost user.create ada@acme.test usr-v0kxck6d7q4c {"group": "acme/vision", "role": "member"}');
INSERT INTO "audit" VALUES(22,1804669200000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "100", "giver": "platform", "note": ""}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "100", "giver": "platform", "note": ""}');
INSERT INTO "audit" VALUES(23,1804669200000,'admin@localhost','credits.allocate','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme", "note": ""}','admin@localhost credits.allocate acme/vision grp-35p3hss0hj3f {"amount": "100", "giver": "acme", "note": ""}');
INSERT INTO "audit" VALUES(24,1804669200000,'admin@localhost','credits.allocate','ada@acme.test','usr-v0kxck6d7q4c','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme/vision", "note": ""}','admin@localhost credits.allocate ada@acme.test usr-v0kxck6d7q4c {"amount": "100", "giver": "acme/vision", "note": ""}');
INSERT INTO "audit" VALUES(25,1804669200000,'admin@localhost','key.create','ada@acme.test','key-pghky4bjszp6','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create ada@acme.test key-pghky4bjszp6 {"name": "", "scope": "full"}');
INSERT INTO "audit" VALUES(26,1804669200000,'admin@localhost','offering.update','A100','off-4yedr1q9wk02',NULL,NULL,'{"region": "north", "rate": "2"}','admin@localhost offering.update a100 off-4yedr1q9wk02 {"region": "north", "rate": "2"}');
INSERT INTO "audit" VALUES(27,1804669200000,'admin@localhost','image.create','torch','img-cmbe0c0s2jkf',NULL,NULL,'{"reference": "images.example.test/torch:2"}','admin@localhost image.create torch img-cmbe0c0s2jkf {"reference": "images.example.test/torch:2"}');
INSERT INTO "audit" VALUES(28,1804669200000,'admin@localhost','registry.set','images.example.test','reg-8xh3m3rs6rjw',NULL,NULL,'{"username": "puller"}','admin@localhost registry.set images.example.test reg-8xh3m3rs6rjw {"username": "puller"}');
INSERT INTO "audit" VALUES(29,1804669200000,'admin@localhost','node_pool.create','research','npl-jxc9za3585fc',NULL,NULL,'{"name": "research", "strategy": "pack", "separate_organizations": false, "core_ratio": 1.0, "lend_unused": false}','admin@localhost node_pool.create research npl-jxc9za3585fc {"name": "research", "strategy": "pack", "separate_organizations": false, "core_ratio": 1.0, "lend_unused": false}');
INSERT INTO "audit" VALUES(30,1804669200000,'admin@localhost','node.update','node-1','nod-5vccsr25xq2j',NULL,NULL,'{"pool": "research"}','admin@localhost node.update node-1 nod-5vccsr25xq2j {"pool": "research"}');
INSERT INTO "audit" VALUES(31,1804669200000,'admin@localhost','policy.set','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"max_sessions": 20}','admin@localhost policy.set acme org-vbn9dzhy67br {"max_sessions": 20}');
INSERT INTO "audit" VALUES(32,1804669200000,'admin@localhost','branding.update','branding','branding',NULL,NULL,'{"name": "Campus GPUs", "color": "#8c1515"}','admin@localhost branding.update branding branding {"name": "campus gpus", "color": "#8c1515"}');
INSERT INTO "audit" VALUES(33,1804669200000,'admin@localhost','recipe.publish','acme/vision/house-notebook','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"version": 1}','admin@localhost recipe.publish acme/vision/house-notebook grp-35p3hss0hj3f {"version": 1}');
INSERT INTO "audit" VALUES(34,1804669200000,'admin@localhost','workspace.create','acme/vision/thesis','wsp-6mmkcqxwg0ek','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"description": "", "budget": "50", "period": "month", "time_zone": "UTC", "at_budget": "warn"}','admin@localhost workspace.create acme/vision/thesis wsp-6mmkcqxwg0ek {"description": "", "budget": "50", "period": "month", "time_zone": "utc", "at_budget": "warn"}');
INSERT INTO "audit" VALUES(35,1804669200000,'admin@localhost','billing.update_settings','platform','platform',NULL,NULL,'{"name": "Campus Computing", "payment_days": 60}','admin@localhost billing.update_settings platform platform {"name": "campus computing", "payment_days": 60}');
INSERT INTO "audit" VALUES(36,1804669200000,'admin@localhost','plan.create','team','pln-5cj9j1q27jhr',NULL,NULL,'{"name": "team", "price": "100", "currency": "EUR", "credits": "100"}','admin@localhost plan.create team pln-5cj9j1q27jhr {"name": "team", "price": "100", "currency": "eur", "credits": "100"}');
INSERT INTO "audit" VALUES(37,1804669200000,'admin@localhost','pack.create','extra','pak-6d1m80mm1h8p',NULL,NULL,'{"name": "extra", "credits": "10", "price": "12", "currency": "EUR"}','admin@localhost pack.create extra pak-6d1m80mm1h8p {"name": "extra", "credits": "10", "price": "12", "currency": "eur"}');
INSERT INTO "audit" VALUES(38,1804669200000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "70.967741", "giver": "platform", "note": "Plan team, 22 of 31 days (charge 1)"}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "70.967741", "giver": "platform", "note": "plan team, 22 of 31 days (charge 1)"}');
INSERT INTO "audit" VALUES(39,1804669200000,'admin@localhost','subscription.set','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"plan": "team", "at_month_end": false}','admin@localhost subscription.set acme org-vbn9dzhy67br {"plan": "team", "at_month_end": false}');
INSERT INTO "audit" VALUES(40,1804669200000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "10", "giver": "platform", "note": "Credit pack extra (charge 2)"}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "10", "giver": "platform", "note": "credit pack extra (charge 2)"}');
INSERT INTO "audit" VALUES(41,1804669200000,'admin@localhost','pack.buy','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"pack": "extra", "quantity": 1}','admin@localhost pack.buy acme org-vbn9dzhy67br {"pack": "extra", "quantity": 1}');
INSERT INTO "audit" VALUES(42,1804669200000,'ada@acme.test','session.create','finished','ses-d9s90sht3qg8','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "L"}','ada@acme.test session.create finished ses-d9s90sht3qg8 {"kind": "job", "preset": "l"}');
INSERT INTO "audit" VALUES(43,1804669200000,'system','volume.create','home','vol-y7pdbwew72ns','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"size_mib": 20480, "source": null}','system volume.create home vol-y7pdbwew72ns {"size_mib": 20480, "source": null}');
INSERT INTO "audit" VALUES(44,1804672800000,'system','session.terminated','finished','ses-d9s90sht3qg8','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"reason": "completed"}','system session.terminated finished ses-d9s90sht3qg8 {"reason": "completed"}');
INSERT INTO "audit" VALUES(45,1807351200000,'system','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "100", "giver": "platform", "note": "Plan team (charge 3)"}','system credits.allocate acme org-vbn9dzhy67br {"amount": "100", "giver": "platform", "note": "plan team (charge 3)"}');
INSERT INTO "audit" VALUES(46,1807351200000,'system','subscription.renew','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"plan": "team"}','system subscription.renew acme org-vbn9dzhy67br {"plan": "team"}');
INSERT INTO "audit" VALUES(47,1807351200000,'system','invoice.issue','INV-000001','INV-000001','org-vbn9dzhy67br',NULL,'{"total": "82.96 EUR"}','system invoice.issue inv-000001 inv-000001 {"total": "82.96 eur"}');
INSERT INTO "audit" VALUES(48,1807351200000,'admin@localhost','payment.record','INV-000001','INV-000001','org-vbn9dzhy67br',NULL,'{"reference": "transfer 1", "amount": "20.00 EUR"}','admin@localhost payment.record inv-000001 inv-000001 {"reference": "transfer 1", "amount": "20.00 eur"}');
INSERT INTO "audit" VALUES(49,1807351200000,'system','backup.restore','earlier','',NULL,NULL,'{"later_volumes": {"vol-sn7783mfa4sm": "stray of ada@acme.test"}, "next_numbers": ["CN-000002"], "taken_at": "2027-04-10T10:00:00Z"}','backup.restore');
INSERT INTO "audit" VALUES(50,1807351260000,'system','cluster.reachable','main','clu-zpt2fcfwkgns',NULL,NULL,'{}','system cluster.reachable main clu-zpt2fcfwkgns {}');
INSERT INTO "audit" VALUES(51,1807351260000,'system','stray.find','vol-sn7783mfa4sm','vol-sn7783mfa4sm',NULL,NULL,'{"kind": "volume", "user": null}','system stray.find vol-sn7783mfa4sm vol-sn7783mfa4sm {"kind": "volume", "user": null}');
INSERT INTO "audit" VALUES(52,1807351260000,'admin@localhost','credit_note.issue','CN-000002','CN-000002','org-vbn9dzhy67br',NULL,'{"total": "-1.00 EUR"}','admin@localhost credit_note.issue cn-000002 cn-000002 {"total": "-1.00 eur"}');
INSERT INTO "audit" VALUES(53,1807351260000,'admin@localhost','user.create','bob@acme.test','usr-fe6dsgxfpyyn','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"group": "acme/vision", "role": "member"}','admin@localhost user.create bob@acme.test usr-fe6dsgxfpyyn {"group": "acme/vision", "role": "member"}');
INSERT INTO "audit" VALUES(54,1807351260000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "100", "giver": "platform", "note": ""}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "100", "giver": "platform", "note": ""}');
INSERT INTO "audit" VALUES(55,1807351260000,'admin@localhost','credits.allocate','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme", "note": ""}','admin@localhost credits.allocate acme/vision grp-35p3hss0hj3f {"amount": "100", "giver": "acme", "note": ""}');
INSERT INTO "audit" VALUES(56,1807351260000,'admin@localhost','credits.allocate','bob@acme.test','usr-fe6dsgxfpyyn','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme/vision", "note": ""}','admin@localhost credits.allocate bob@acme.test usr-fe6dsgxfpyyn {"amount": "100", "giver": "acme/vision", "note": ""}');
INSERT INTO "audit" VALUES(57,1807351260000,'admin@localhost','key.create','bob@acme.test','key-zp36qvgrg90z','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create bob@acme.test key-zp36qvgrg90z {"name": "", "scope": "full"}');
INSERT INTO "audit" VALUES(58,1807351260000,'admin@localhost','role.create','auditor','rol-n7nz0pskq87q',NULL,NULL,'{"based_on": "member", "permissions": ["view"]}','admin@localhost role.create auditor rol-n7nz0pskq87q {"based_on": "member", "permissions": ["view"]}');
INSERT INTO "audit" VALUES(59,1807351260000,'admin@localhost','user.create','ci@acme.service.invalid','usr-7wdyp3chb9wg','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"group": "acme/vision", "role": "member"}','admin@localhost user.create ci@acme.service.invalid usr-7wdyp3chb9wg {"group": "acme/vision", "role": "member"}');
INSERT INTO "audit" VALUES(60,1807351260000,'admin@localhost','service_account.create','ci@acme.service.invalid','usr-7wdyp3chb9wg','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"role": "member"}','admin@localhost service_account.create ci@acme.service.invalid usr-7wdyp3chb9wg {"role": "member"}');
INSERT INTO "audit" VALUES(61,1807351260000,'admin@localhost','key.create','ci@acme.service.invalid','key-x7j1cw0hy0er','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create ci@acme.service.invalid key-x7j1cw0hy0er {"name": "", "scope": "full"}');
INSERT INTO "audit" VALUES(62,1807351260000,'admin@localhost','sign_up.configure','sign-up','sign-up',NULL,NULL,'{"mode": "group", "group": "acme/vision", "domains": []}','admin@localhost sign_up.configure sign-up sign-up {"mode": "group", "group": "acme/vision", "domains": []}');
INSERT INTO "audit" VALUES(63,1807351260000,'system','sign_up.request','newcomer@example.test','sup-0nsj1rszkp1y','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','system sign_up.request newcomer@example.test sup-0nsj1rszkp1y {}');
INSERT INTO "audit" VALUES(64,1807351260000,'ada@acme.test','ssh_key.add','ada@acme.test','ssh-s1vptx05xz1b','org-vbn9dzhy67br',NULL,'{"name": "ssh-ed25519", "fingerprint": "SHA256:kmYcvdi2GkPeWxB6XLjrZB8JHsy2Hm8luHMFp9GMvqk"}','ada@acme.test ssh_key.add ada@acme.test ssh-s1vptx05xz1b {"name": "ssh-ed25519", "fingerprint": "sha256:kmycvdi2gkpewxb6xljrzb8jhsy2hm8luhmfp9gmvqk"}');
INSERT INTO "audit" VALUES(65,1807351260000,'admin@localhost','provider.create','campus','idp-ze4mhxc4z2nn','org-vbn9dzhy67br',NULL,'{"client_id": "aliquot", "rules": [{"value": "vision", "group": "acme/vision"}], "name": "campus", "issuer": "http://127.0.0.1:36053", "organization": "acme", "client_secret": "changed"}','admin@localhost provider.create campus idp-ze4mhxc4z2nn {"client_id": "aliquot", "rules": [{"value": "vision", "group": "acme/vision"}], "name": "campus", "issuer": "http://127.0.0.1:36053", "organization": "acme", "client_secret": "changed"}');
INSERT INTO "audit" VALUES(66,1798678211670,'bob@acme.test','user.connect','bob@acme.test','usr-fe6dsgxfpyyn','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"provider": "campus", "subject": "bob"}','bob@acme.test user.connect bob@acme.test usr-fe6dsgxfpyyn {"provider": "campus", "subject": "bob"}');
INSERT INTO "audit" VALUES(67,1807351260000,'bob@acme.test','two_factor.enable','bob@acme.test','usr-fe6dsgxfpyyn','org-vbn9dzhy67br',NULL,'{}','bob@acme.test two_factor.enable bob@acme.test usr-fe6dsgxfpyyn {}');
INSERT INTO "audit" VALUES(68,1807351260000,'admin@localhost','user.create','leaver@acme.test','usr-mm4httxn43fy','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"group": "acme/vision", "role": "member"}','admin@localhost user.create leaver@acme.test usr-mm4httxn43fy {"group": "acme/vision", "role": "member"}');
INSERT INTO "audit" VALUES(69,1807351260000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "100", "giver": "platform", "note": ""}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "100", "giver": "platform", "note": ""}');
INSERT INTO "audit" VALUES(70,1807351260000,'admin@localhost','credits.allocate','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme", "note": ""}','admin@localhost credits.allocate acme/vision grp-35p3hss0hj3f {"amount": "100", "giver": "acme", "note": ""}');
INSERT INTO "audit" VALUES(71,1807351260000,'admin@localhost','credits.allocate','leaver@acme.test','usr-mm4httxn43fy','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme/vision", "note": ""}','admin@localhost credits.allocate leaver@acme.test usr-mm4httxn43fy {"amount": "100", "giver": "acme/vision", "note": ""}');
INSERT INTO "audit" VALUES(72,1807351260000,'admin@localhost','key.create','leaver@acme.test','key-a58y25nkrqmx','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create leaver@acme.test key-a58y25nkrqmx {"name": "", "scope": "full"}');
INSERT INTO "audit" VALUES(73,1807351260000,'admin@localhost','allowance.create','acme/vision','alw-nbp0r2c9c5ad','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"each": true, "amount": "1", "mode": "top_up", "every": "month", "starts_at": null, "last_day": "2099-01-31", "time_zone": "UTC", "group": null, "through": true, "note": ""}','admin@localhost allowance.create acme/vision alw-nbp0r2c9c5ad {"each": true, "amount": "1", "mode": "top_up", "every": "month", "starts_at": null, "last_day": "2099-01-31", "time_zone": "utc", "group": null, "through": true, "note": ""}');
INSERT INTO "audit" VALUES(74,1807351260000,'admin@localhost','allowance.paid','acme/vision','alw-nbp0r2c9c5ad','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"number": 0, "total": "0"}','admin@localhost allowance.paid acme/vision alw-nbp0r2c9c5ad {"number": 0, "total": "0"}');
INSERT INTO "audit" VALUES(75,1807351260000,'admin@localhost','expiry.create','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"last_day": "2099-01-31"}','admin@localhost expiry.create acme/vision grp-35p3hss0hj3f {"last_day": "2099-01-31"}');
INSERT INTO "audit" VALUES(76,1807351260000,'ada@acme.test','credits.request','ada@acme.test','req-7jj777es8agx','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "5", "reason": "A deadline"}','ada@acme.test credits.request ada@acme.test req-7jj777es8agx {"amount": "5", "reason": "a deadline"}');
INSERT INTO "audit" VALUES(77,1807351260000,'leaver@acme.test','session.create','notebook-7c3fsq','ses-7c3fsq4bme4m','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "interactive", "preset": "S"}','leaver@acme.test session.create notebook-7c3fsq ses-7c3fsq4bme4m {"kind": "interactive", "preset": "s"}');
INSERT INTO "audit" VALUES(78,1807351260000,'system','volume.create','home','vol-gsme1zvf605q','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"size_mib": 20480, "source": null}','system volume.create home vol-gsme1zvf605q {"size_mib": 20480, "source": null}');
INSERT INTO "audit" VALUES(79,1807351320000,'admin@localhost','session.stop','notebook-7c3fsq','ses-7c3fsq4bme4m','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"reason": "user_removed"}','admin@localhost session.stop notebook-7c3fsq ses-7c3fsq4bme4m {"reason": "user_removed"}');
INSERT INTO "audit" VALUES(80,1807351320000,'admin@localhost','credits.reclaim','leaver@acme.test','usr-mm4httxn43fy','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "99.9375", "giver": "acme/vision", "note": "Left the group"}','admin@localhost credits.reclaim leaver@acme.test usr-mm4httxn43fy {"amount": "99.9375", "giver": "acme/vision", "note": "left the group"}');
INSERT INTO "audit" VALUES(81,1807351320000,'admin@localhost','user.remove','leaver@acme.test','usr-mm4httxn43fy','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"volumes_kept_until": "2027-05-10 10:02 UTC"}','admin@localhost user.remove leaver@acme.test usr-mm4httxn43fy {"volumes_kept_until": "2027-05-10 10:02 utc"}');
INSERT INTO "audit" VALUES(82,1807351320000,'admin@localhost','mail_server.set','mail.invalid','mail',NULL,NULL,'{"host": "mail.invalid", "port": null, "security": "starttls", "username": "gpus", "sender": "gpus@acme.test"}','admin@localhost mail_server.set mail.invalid mail {"host": "mail.invalid", "port": null, "security": "starttls", "username": "gpus", "sender": "gpus@acme.test"}');
INSERT INTO "audit" VALUES(83,1807351320000,'admin@localhost','webhook.allow_networks','platform','platform',NULL,NULL,'{"networks": ["10.1.0.0/16"]}','admin@localhost webhook.allow_networks platform platform {"networks": ["10.1.0.0/16"]}');
INSERT INTO "audit" VALUES(84,1807351320000,'ada@acme.test','webhook.create','chat','whk-g795ff0rdzrq','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"origin": "https://hook.invalid"}','ada@acme.test webhook.create chat whk-g795ff0rdzrq {"origin": "https://hook.invalid"}');
INSERT INTO "audit" VALUES(85,1807351320000,'ada@acme.test','webhook.test','chat','whk-g795ff0rdzrq','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','ada@acme.test webhook.test chat whk-g795ff0rdzrq {}');
INSERT INTO "audit" VALUES(86,1807351320000,'ada@acme.test','user.set_notifications','ada@acme.test','usr-v0kxck6d7q4c','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"mail": {"job": false}}','ada@acme.test user.set_notifications ada@acme.test usr-v0kxck6d7q4c {"mail": {"job": false}}');
INSERT INTO "audit" VALUES(87,1807351320000,'ada@acme.test','secret.set','ada@acme.test','usr-v0kxck6d7q4c','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','ada@acme.test secret.set ada@acme.test usr-v0kxck6d7q4c {}');
INSERT INTO "audit" VALUES(88,1807351320000,'ada@acme.test','volume.create','old','vol-8xc6bwjygk4z','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"size_mib": 1024, "source": null}','ada@acme.test volume.create old vol-8xc6bwjygk4z {"size_mib": 1024, "source": null}');
INSERT INTO "audit" VALUES(89,1807351320000,'ada@acme.test','volume.delete','old','vol-8xc6bwjygk4z','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','ada@acme.test volume.delete old vol-8xc6bwjygk4z {}');
INSERT INTO "audit" VALUES(90,1807351320000,'ada@acme.test','session.create','notebook','ses-qfa11veh6t0g','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "interactive", "preset": "S"}','ada@acme.test session.create notebook ses-qfa11veh6t0g {"kind": "interactive", "preset": "s"}');
INSERT INTO "audit" VALUES(91,1807351320000,'ada@acme.test','session.set_app','notebook','ses-qfa11veh6t0g','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"app": "tensorboard", "kind": "tensorboard", "port": null, "sharing": "private"}','ada@acme.test session.set_app notebook ses-qfa11veh6t0g {"app": "tensorboard", "kind": "tensorboard", "port": null, "sharing": "private"}');
INSERT INTO "audit" VALUES(92,1807351320000,'ada@acme.test','session.open','notebook','ses-qfa11veh6t0g','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','ada@acme.test session.open notebook ses-qfa11veh6t0g {}');
INSERT INTO "audit" VALUES(93,1807351320000,'ada@acme.test','session.create','first','ses-d0et7aq6y04x','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "S"}','ada@acme.test session.create first ses-d0et7aq6y04x {"kind": "job", "preset": "s"}');
INSERT INTO "audit" VALUES(94,1807351320000,'ada@acme.test','session.create','second','ses-xr3kt65paz29','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "S"}','ada@acme.test session.create second ses-xr3kt65paz29 {"kind": "job", "preset": "s"}');
INSERT INTO "audit" VALUES(95,1807351320000,'ada@acme.test','array.create','array-1nbq6b','arr-1nbq6btr1t4z','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"jobs": 4, "parallel": 1}','ada@acme.test array.create array-1nbq6b arr-1nbq6btr1t4z {"jobs": 4, "parallel": 1}');
INSERT INTO "audit" VALUES(96,1807351320000,'ada@acme.test','schedule.create','nightly','sch-z6s0acb9vf3y','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"cron": "0 0 * * *", "time_zone": "UTC"}','ada@acme.test schedule.create nightly sch-z6s0acb9vf3y {"cron": "0 0 * * *", "time_zone": "utc"}');
INSERT INTO "audit" VALUES(97,1807351320000,'ada@acme.test','schedule.run','nightly','sch-z6s0acb9vf3y','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','ada@acme.test schedule.run nightly sch-z6s0acb9vf3y {}');
INSERT INTO "audit" VALUES(98,1807351320000,'ada@acme.test','session.create','nightly-20270410-1002','ses-sgphcbj8hr9v','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "cpu"}','ada@acme.test session.create nightly-20270410-1002 ses-sgphcbj8hr9v {"kind": "job", "preset": "cpu"}');
INSERT INTO "audit" VALUES(99,1807351320000,'ada@acme.test','endpoint.create','model','end-qtbdd4cf2rbf','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"model": "acme/model", "recipe": null}','ada@acme.test endpoint.create model end-qtbdd4cf2rbf {"model": "acme/model", "recipe": null}');
INSERT INTO "audit" VALUES(100,1807351320000,'ada@acme.test','session.create','model-1','ses-rtb526fspzxc','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "replica", "preset": "S"}','ada@acme.test session.create model-1 ses-rtb526fspzxc {"kind": "replica", "preset": "s"}');
INSERT INTO "audit" VALUES(101,1807351320000,'ada@acme.test','endpoint.create_key','model','end-qtbdd4cf2rbf','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"key": "first", "user": "ada@acme.test"}','ada@acme.test endpoint.create_key model end-qtbdd4cf2rbf {"key": "first", "user": "ada@acme.test"}');
INSERT INTO "audit" VALUES(102,1807351320000,'system','session.create','array-1nbq6b.0','ses-rmdm4pm7xxqb','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "cpu"}','system session.create array-1nbq6b.0 ses-rmdm4pm7xxqb {"kind": "job", "preset": "cpu"}');
INSERT INTO "audit" VALUES(103,1807351320000,'admin@localhost','reservation.create','class','rsv-fc2syfxtbhr2','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"seats": 1, "starts_at": "2099-01-04T09:00:00", "weekly": false}','admin@localhost reservation.create class rsv-fc2syfxtbhr2 {"seats": 1, "starts_at": "2099-01-04t09:00:00", "weekly": false}');
INSERT INTO "audit" VALUES(104,1807351320000,'ada@acme.test','dashboard.create','mine','dsh-pgjz5r1g0p7n','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"shared_with": null}','ada@acme.test dashboard.create mine dsh-pgjz5r1g0p7n {"shared_with": null}');
INSERT INTO "audit" VALUES(105,1807351320000,'admin@localhost','alert_rule.create','warm','rul-n8fg2164pge3',NULL,NULL,'{"name": "warm", "metric": "card_temperature", "comparison": "above", "threshold": 60.0, "for_seconds": 0, "severity": "warning", "matchers": {}, "group_by": []}','admin@localhost alert_rule.create warm rul-n8fg2164pge3 {"name": "warm", "metric": "card_temperature", "comparison": "above", "threshold": 60.0, "for_seconds": 0, "severity": "warning", "matchers": {}, "group_by": []}');
INSERT INTO "audit" VALUES(106,1807351320000,'admin@localhost','silence.create','rule=card-hot','sil-3z0gm3b32m75',NULL,NULL,'{"until": "2027-04-10T11:02:00+00:00", "note": ""}','admin@localhost silence.create rule=card-hot sil-3z0gm3b32m75 {"until": "2027-04-10t11:02:00+00:00", "note": ""}');
INSERT INTO "audit" VALUES(107,1807351400000,'system','card.cordon','Card 1 of node-1','crd-kfqzjscyghp9',NULL,NULL,'{"fault": "It has fallen off the bus."}','system card.cordon card 1 of node-1 crd-kfqzjscyghp9 {"fault": "it has fallen off the bus."}');
INSERT INTO "audit" VALUES(108,1807351400000,'admin@localhost','user.create','grace@acme.test','usr-dwrnxb2cn1gj','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"group": "acme/vision", "role": "member"}','admin@localhost user.create grace@acme.test usr-dwrnxb2cn1gj {"group": "acme/vision", "role": "member"}');
INSERT INTO "audit" VALUES(109,1807351400000,'admin@localhost','credits.allocate','acme','org-vbn9dzhy67br','org-vbn9dzhy67br',NULL,'{"amount": "100", "giver": "platform", "note": ""}','admin@localhost credits.allocate acme org-vbn9dzhy67br {"amount": "100", "giver": "platform", "note": ""}');
INSERT INTO "audit" VALUES(110,1807351400000,'admin@localhost','credits.allocate','acme/vision','grp-35p3hss0hj3f','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme", "note": ""}','admin@localhost credits.allocate acme/vision grp-35p3hss0hj3f {"amount": "100", "giver": "acme", "note": ""}');
INSERT INTO "audit" VALUES(111,1807351400000,'admin@localhost','credits.allocate','grace@acme.test','usr-dwrnxb2cn1gj','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"amount": "100", "giver": "acme/vision", "note": ""}','admin@localhost credits.allocate grace@acme.test usr-dwrnxb2cn1gj {"amount": "100", "giver": "acme/vision", "note": ""}');
INSERT INTO "audit" VALUES(112,1807351400000,'admin@localhost','key.create','grace@acme.test','key-ea0rsnwxfmc5','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create grace@acme.test key-ea0rsnwxfmc5 {"name": "", "scope": "full"}');
INSERT INTO "audit" VALUES(113,1807351400000,'grace@acme.test','user.set_password','grace@acme.test','usr-dwrnxb2cn1gj','org-vbn9dzhy67br',NULL,'{}','grace@acme.test user.set_password grace@acme.test usr-dwrnxb2cn1gj {}');
INSERT INTO "audit" VALUES(114,1807351400000,'grace@acme.test','secret.set','grace@acme.test','usr-dwrnxb2cn1gj','org-vbn9dzhy67br','grp-35p3hss0hj3f','{}','grace@acme.test secret.set grace@acme.test usr-dwrnxb2cn1gj {}');
INSERT INTO "audit" VALUES(115,1807351400000,'system','cluster.create','local','clu-m6d590j19c87',NULL,NULL,'{"region": "default"}','system cluster.create local clu-m6d590j19c87 {"region": "default"}');
INSERT INTO "audit" VALUES(116,1807351400000,'system','cluster.join','local','clu-m6d590j19c87',NULL,NULL,'{}','system cluster.join local clu-m6d590j19c87 {}');
INSERT INTO "audit" VALUES(117,1807351400000,'system','cluster.reachable','local','clu-m6d590j19c87',NULL,NULL,'{}','system cluster.reachable local clu-m6d590j19c87 {}');
INSERT INTO "audit" VALUES(118,1807351400000,'system','offering.create','T4','off-vzqjpxk43kc0',NULL,NULL,'{"model": "T4"}','system offering.create t4 off-vzqjpxk43kc0 {"model": "t4"}');
INSERT INTO "audit" VALUES(119,1807351400000,'system','storage_pool.create','local','spl-x902m2f2r9c6',NULL,NULL,'{"storage_class": "local"}','system storage_pool.create local spl-x902m2f2r9c6 {"storage_class": "local"}');
INSERT INTO "audit" VALUES(120,1807351400000,'grace@acme.test','volume.create','data','vol-bkq825jhc5ex','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"size_mib": 1024, "source": null}','grace@acme.test volume.create data vol-bkq825jhc5ex {"size_mib": 1024, "source": null}');
INSERT INTO "audit" VALUES(121,1807351400000,'grace@acme.test','session.create','session-4vwq3e','ses-4vwq3ezhyfhh','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "interactive", "preset": "S"}','grace@acme.test session.create session-4vwq3e ses-4vwq3ezhyfhh {"kind": "interactive", "preset": "s"}');
INSERT INTO "audit" VALUES(122,1807351400000,'grace@acme.test','session.create','job-78szpx','ses-78szpx8n55yc','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"kind": "job", "preset": "S"}','grace@acme.test session.create job-78szpx ses-78szpx8n55yc {"kind": "job", "preset": "s"}');
INSERT INTO "audit" VALUES(123,1807351400000,'system','volume.create','home','vol-9h2dr1ajf20b','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"size_mib": 20480, "source": null}','system volume.create home vol-9h2dr1ajf20b {"size_mib": 20480, "source": null}');
INSERT INTO "audit" VALUES(124,1807351400000,'grace@acme.test','session.pause','session-4vwq3e','ses-4vwq3ezhyfhh','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"reason": "requested"}','grace@acme.test session.pause session-4vwq3e ses-4vwq3ezhyfhh {"reason": "requested"}');
INSERT INTO "audit" VALUES(125,1807351400000,'system','session.paused','session-4vwq3e','ses-4vwq3ezhyfhh','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"reason": "requested"}','system session.paused session-4vwq3e ses-4vwq3ezhyfhh {"reason": "requested"}');
INSERT INTO "audit" VALUES(126,1807351400000,'admin@localhost','key.create','ada@acme.test','key-b1akrts8vj3x','org-vbn9dzhy67br',NULL,'{"name": "", "scope": "full"}','admin@localhost key.create ada@acme.test key-b1akrts8vj3x {"name": "", "scope": "full"}');
CREATE TABLE billing_settings (
	id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	CONSTRAINT pk_billing_settings PRIMARY KEY (id)
);
INSERT INTO "billing_settings" VALUES(1,'{"seller":{"name":"Campus Computing","address":[],"tax_id":""},"taxes":[],"payment_days":60,"payment_instructions":"","suspend_after_days":null,"self_service":true,"offerings_without_plan":null}');
CREATE TABLE bookings (
	run_id TEXT NOT NULL, 
	rank BIGINT NOT NULL, 
	node_id TEXT NOT NULL, 
	cpu_milli BIGINT NOT NULL, 
	memory_mib BIGINT NOT NULL, 
	cards JSON NOT NULL, 
	vram_mib BIGINT NOT NULL, 
	cores BIGINT NOT NULL, 
	"exclusive" BOOLEAN NOT NULL, 
	spot BOOLEAN NOT NULL, 
	stray_in TEXT, 
	CONSTRAINT pk_bookings PRIMARY KEY (run_id, rank)
);
INSERT INTO "bookings" VALUES('run-x5xa2efv3gf9',0,'nod-5vccsr25xq2j',1500,6144,'["GPU-node-1-0"]',2560,625,0,0,NULL);
INSERT INTO "bookings" VALUES('run-wf4nvqbfhdyy',0,'nod-5vccsr25xq2j',1500,6144,'["GPU-node-1-0"]',2560,625,0,0,NULL);
INSERT INTO "bookings" VALUES('run-aa9jsnyvzc26',0,'nod-5vccsr25xq2j',1500,6144,'["GPU-node-1-0"]',2560,625,0,0,NULL);
INSERT INTO "bookings" VALUES('run-ft4w76pkbx7w',0,'nod-5vccsr25xq2j',2000,8192,'[]',0,0,0,0,NULL);
INSERT INTO "bookings" VALUES('run-7nymzspqmetr',0,'nod-5vccsr25xq2j',1500,6144,'["GPU-node-1-0"]',2560,625,0,0,NULL);
INSERT INTO "bookings" VALUES('run-bk6papp0vxkq',0,'nod-5vccsr25xq2j',2000,8192,'[]',0,0,0,0,NULL);
INSERT INTO "bookings" VALUES('run-e2qmy9ys2r9b',0,'nod-eaaaczba2wn0',375,1536,'["SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0"]',1024,625,0,0,NULL);
CREATE TABLE books (
	id BIGINT NOT NULL, 
	closed_until BIGINT NOT NULL, 
	chased_on BIGINT NOT NULL, 
	CONSTRAINT pk_books PRIMARY KEY (id)
);
INSERT INTO "books" VALUES(1,1806537600000,1807315200000);
CREATE TABLE branding (
	id BIGINT NOT NULL, 
	name TEXT, 
	color TEXT, 
	logo_png BLOB, 
	CONSTRAINT pk_branding PRIMARY KEY (id)
);
INSERT INTO "branding" VALUES(1,'Campus GPUs','#8c1515',NULL);
CREATE TABLE changes (
	position BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	cluster_id TEXT, 
	CONSTRAINT pk_changes PRIMARY KEY (position)
);
INSERT INTO "changes" VALUES(1,'audit','',NULL);
INSERT INTO "changes" VALUES(2,'wallet','org-n25ntndyje91',NULL);
INSERT INTO "changes" VALUES(3,'wallet','grp-thqg41x9bmwy',NULL);
INSERT INTO "changes" VALUES(4,'wallet','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(5,'audit','',NULL);
INSERT INTO "changes" VALUES(6,'audit','',NULL);
INSERT INTO "changes" VALUES(7,'cluster','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(8,'rules','',NULL);
INSERT INTO "changes" VALUES(9,'node','nod-5vccsr25xq2j',NULL);
INSERT INTO "changes" VALUES(10,'audit','',NULL);
INSERT INTO "changes" VALUES(11,'audit','',NULL);
INSERT INTO "changes" VALUES(12,'audit','',NULL);
INSERT INTO "changes" VALUES(13,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(14,'wallet','grp-35p3hss0hj3f',NULL);
INSERT INTO "changes" VALUES(15,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(16,'audit','',NULL);
INSERT INTO "changes" VALUES(17,'rules','',NULL);
INSERT INTO "changes" VALUES(18,'audit','',NULL);
INSERT INTO "changes" VALUES(19,'audit','',NULL);
INSERT INTO "changes" VALUES(20,'audit','',NULL);
INSERT INTO "changes" VALUES(21,'rules','',NULL);
INSERT INTO "changes" VALUES(22,'node','nod-5vccsr25xq2j',NULL);
INSERT INTO "changes" VALUES(23,'rules','',NULL);
INSERT INTO "changes" VALUES(24,'audit','',NULL);
INSERT INTO "changes" VALUES(25,'audit','',NULL);
INSERT INTO "changes" VALUES(26,'audit','',NULL);
INSERT INTO "changes" VALUES(27,'rules','',NULL);
INSERT INTO "changes" VALUES(28,'audit','',NULL);
INSERT INTO "changes" VALUES(29,'audit','',NULL);
INSERT INTO "changes" VALUES(30,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(31,'rules','',NULL);
INSERT INTO "changes" VALUES(32,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(33,'session','ses-d9s90sht3qg8',NULL);
INSERT INTO "changes" VALUES(34,'volume','vol-y7pdbwew72ns','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(35,'rules','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(36,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(37,'run','run-h9a09xg9xaxj','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(38,'session','ses-d9s90sht3qg8','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(39,'rules','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(40,'session','ses-d9s90sht3qg8','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(41,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(42,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(43,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(44,'session','ses-d9s90sht3qg8','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(45,'outbox','ntc-2ngtzr7yrn83',NULL);
INSERT INTO "changes" VALUES(46,'inbox','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(47,'run','run-h9a09xg9xaxj','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(48,'rules','',NULL);
INSERT INTO "changes" VALUES(49,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(50,'audit','',NULL);
INSERT INTO "changes" VALUES(51,'outbox','ntc-ssw7ck73h15a',NULL);
INSERT INTO "changes" VALUES(52,'inbox','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(53,'audit','',NULL);
INSERT INTO "changes" VALUES(54,'audit','',NULL);
INSERT INTO "changes" VALUES(55,'cluster','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(56,'audit','',NULL);
INSERT INTO "changes" VALUES(57,'outbox','ntc-a25r6rqn8c6w',NULL);
INSERT INTO "changes" VALUES(58,'inbox','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(59,'audit','',NULL);
INSERT INTO "changes" VALUES(60,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(61,'wallet','grp-35p3hss0hj3f',NULL);
INSERT INTO "changes" VALUES(62,'wallet','usr-fe6dsgxfpyyn',NULL);
INSERT INTO "changes" VALUES(63,'audit','',NULL);
INSERT INTO "changes" VALUES(64,'audit','',NULL);
INSERT INTO "changes" VALUES(65,'audit','',NULL);
INSERT INTO "changes" VALUES(66,'audit','',NULL);
INSERT INTO "changes" VALUES(67,'audit','',NULL);
INSERT INTO "changes" VALUES(68,'audit','',NULL);
INSERT INTO "changes" VALUES(69,'outbox','ntc-m83vez1934ph',NULL);
INSERT INTO "changes" VALUES(70,'inbox','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(71,'access','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(72,'audit','',NULL);
INSERT INTO "changes" VALUES(73,'audit','',NULL);
INSERT INTO "changes" VALUES(74,'audit','',NULL);
INSERT INTO "changes" VALUES(75,'outbox','ntc-95240w4hq6br',NULL);
INSERT INTO "changes" VALUES(76,'inbox','usr-fe6dsgxfpyyn',NULL);
INSERT INTO "changes" VALUES(77,'audit','',NULL);
INSERT INTO "changes" VALUES(78,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(79,'wallet','grp-35p3hss0hj3f',NULL);
INSERT INTO "changes" VALUES(80,'wallet','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(81,'audit','',NULL);
INSERT INTO "changes" VALUES(82,'audit','',NULL);
INSERT INTO "changes" VALUES(83,'audit','',NULL);
INSERT INTO "changes" VALUES(84,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(85,'outbox','ntc-ktst6jewsc63',NULL);
INSERT INTO "changes" VALUES(86,'inbox','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(87,'session','ses-7c3fsq4bme4m',NULL);
INSERT INTO "changes" VALUES(88,'volume','vol-gsme1zvf605q','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(89,'rules','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(90,'wallet','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(91,'run','run-x5xa2efv3gf9','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(92,'session','ses-7c3fsq4bme4m','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(93,'rules','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(94,'session','ses-7c3fsq4bme4m','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(95,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(96,'audit','',NULL);
INSERT INTO "changes" VALUES(97,'run','run-x5xa2efv3gf9','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(98,'session','ses-7c3fsq4bme4m','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(99,'wallet','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(100,'wallet','grp-35p3hss0hj3f',NULL);
INSERT INTO "changes" VALUES(101,'access','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(102,'rules','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(103,'outbox','mail',NULL);
INSERT INTO "changes" VALUES(104,'audit','',NULL);
INSERT INTO "changes" VALUES(105,'audit','',NULL);
INSERT INTO "changes" VALUES(106,'audit','',NULL);
INSERT INTO "changes" VALUES(107,'outbox','msg-pq0qjanv62nw',NULL);
INSERT INTO "changes" VALUES(108,'audit','',NULL);
INSERT INTO "changes" VALUES(109,'audit','',NULL);
INSERT INTO "changes" VALUES(110,'volume','vol-8xc6bwjygk4z','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(111,'rules','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(112,'volume','vol-8xc6bwjygk4z','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(113,'rules','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(114,'session','ses-qfa11veh6t0g',NULL);
INSERT INTO "changes" VALUES(115,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(116,'run','run-wf4nvqbfhdyy','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(117,'session','ses-qfa11veh6t0g','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(118,'rules','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(119,'session','ses-qfa11veh6t0g','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(120,'session','ses-qfa11veh6t0g','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(121,'session','ses-qfa11veh6t0g','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(122,'session','ses-d0et7aq6y04x',NULL);
INSERT INTO "changes" VALUES(123,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(124,'run','run-aa9jsnyvzc26','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(125,'session','ses-d0et7aq6y04x','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(126,'session','ses-d0et7aq6y04x','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(127,'session','ses-xr3kt65paz29',NULL);
INSERT INTO "changes" VALUES(128,'job','arr-1nbq6btr1t4z',NULL);
INSERT INTO "changes" VALUES(129,'job','sch-z6s0acb9vf3y',NULL);
INSERT INTO "changes" VALUES(130,'audit','',NULL);
INSERT INTO "changes" VALUES(131,'session','ses-sgphcbj8hr9v',NULL);
INSERT INTO "changes" VALUES(132,'endpoint','end-qtbdd4cf2rbf','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(133,'session','ses-rtb526fspzxc',NULL);
INSERT INTO "changes" VALUES(134,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(135,'session','ses-rmdm4pm7xxqb',NULL);
INSERT INTO "changes" VALUES(136,'job','arr-1nbq6btr1t4z',NULL);
INSERT INTO "changes" VALUES(137,'run','run-ft4w76pkbx7w','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(138,'session','ses-sgphcbj8hr9v','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(139,'wallet','usr-v0kxck6d7q4c',NULL);
INSERT INTO "changes" VALUES(140,'run','run-7nymzspqmetr','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(141,'session','ses-rtb526fspzxc','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(142,'endpoint','end-qtbdd4cf2rbf','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(143,'run','run-bk6papp0vxkq','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(144,'session','ses-rmdm4pm7xxqb','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(145,'session','ses-rtb526fspzxc','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(146,'endpoint','end-qtbdd4cf2rbf','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(147,'session','ses-rmdm4pm7xxqb','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(148,'session','ses-sgphcbj8hr9v','clu-zpt2fcfwkgns');
INSERT INTO "changes" VALUES(149,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(150,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(151,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(152,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(153,'endpoint','end-qtbdd4cf2rbf',NULL);
INSERT INTO "changes" VALUES(154,'audit','',NULL);
INSERT INTO "changes" VALUES(155,'audit','',NULL);
INSERT INTO "changes" VALUES(156,'alert','',NULL);
INSERT INTO "changes" VALUES(157,'alert','',NULL);
INSERT INTO "changes" VALUES(158,'node','nod-5vccsr25xq2j',NULL);
INSERT INTO "changes" VALUES(159,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(160,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(161,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(162,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(163,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(164,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(165,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(166,'usage','clu-zpt2fcfwkgns',NULL);
INSERT INTO "changes" VALUES(167,'audit','',NULL);
INSERT INTO "changes" VALUES(168,'alert','',NULL);
INSERT INTO "changes" VALUES(169,'outbox','ntc-sdqrajn59dvb',NULL);
INSERT INTO "changes" VALUES(170,'inbox','usr-2ks5e1t3wjhf',NULL);
INSERT INTO "changes" VALUES(171,'outbox','ntc-w9p11tan4n4v',NULL);
INSERT INTO "changes" VALUES(172,'outbox','ntc-v5c4vxbr3jnk',NULL);
INSERT INTO "changes" VALUES(173,'inbox','usr-mm4httxn43fy',NULL);
INSERT INTO "changes" VALUES(174,'audit','',NULL);
INSERT INTO "changes" VALUES(175,'wallet','org-vbn9dzhy67br',NULL);
INSERT INTO "changes" VALUES(176,'wallet','grp-35p3hss0hj3f',NULL);
INSERT INTO "changes" VALUES(177,'wallet','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(178,'outbox','msg-3qw5cjnd0ppm',NULL);
INSERT INTO "changes" VALUES(179,'audit','',NULL);
INSERT INTO "changes" VALUES(180,'audit','',NULL);
INSERT INTO "changes" VALUES(181,'audit','',NULL);
INSERT INTO "changes" VALUES(182,'audit','',NULL);
INSERT INTO "changes" VALUES(183,'audit','',NULL);
INSERT INTO "changes" VALUES(184,'cluster','clu-m6d590j19c87',NULL);
INSERT INTO "changes" VALUES(185,'rules','',NULL);
INSERT INTO "changes" VALUES(186,'node','nod-eaaaczba2wn0',NULL);
INSERT INTO "changes" VALUES(187,'volume','vol-bkq825jhc5ex','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(188,'rules','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(189,'rules','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(190,'session','ses-4vwq3ezhyfhh',NULL);
INSERT INTO "changes" VALUES(191,'session','ses-78szpx8n55yc',NULL);
INSERT INTO "changes" VALUES(192,'volume','vol-9h2dr1ajf20b','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(193,'rules','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(194,'wallet','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(195,'run','run-hrs9xs78ks3v','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(196,'session','ses-4vwq3ezhyfhh','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(197,'run','run-e2qmy9ys2r9b','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(198,'session','ses-78szpx8n55yc','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(199,'rules','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(200,'session','ses-78szpx8n55yc','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(201,'audit','',NULL);
INSERT INTO "changes" VALUES(202,'run','run-hrs9xs78ks3v','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(203,'session','ses-4vwq3ezhyfhh','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(204,'wallet','usr-dwrnxb2cn1gj',NULL);
INSERT INTO "changes" VALUES(205,'session','ses-4vwq3ezhyfhh','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(206,'run','run-hrs9xs78ks3v','clu-m6d590j19c87');
INSERT INTO "changes" VALUES(207,'audit','',NULL);
CREATE TABLE charges (
	id INTEGER NOT NULL, 
	organization_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	description TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	until BIGINT NOT NULL, 
	currency TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	credits BIGINT NOT NULL, 
	invoice TEXT, 
	CONSTRAINT pk_charges PRIMARY KEY (id), 
	CONSTRAINT fk_charges_invoice FOREIGN KEY(invoice) REFERENCES invoices (number) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_charges_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "charges" VALUES(1,'org-vbn9dzhy67br','plan','Plan team, 22 of 31 days',1804636800000,1806537600000,'EUR',7096,70967741,'INV-000001');
INSERT INTO "charges" VALUES(2,'org-vbn9dzhy67br','pack','Credit pack extra',1804636800000,1804723200000,'EUR',1200,10000000,'INV-000001');
INSERT INTO "charges" VALUES(3,'org-vbn9dzhy67br','plan','Plan team',1806537600000,1809129600000,'EUR',10000,100000000,NULL);
CREATE TABLE cluster_contacts (
	cluster_id TEXT NOT NULL, 
	stream TEXT NOT NULL, 
	sequence BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	measured_at BIGINT NOT NULL, 
	CONSTRAINT pk_cluster_contacts PRIMARY KEY (cluster_id), 
	CONSTRAINT fk_cluster_contacts_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "cluster_contacts" VALUES('clu-zpt2fcfwkgns','stream-1',22,1807351400000,1807351400000);
INSERT INTO "cluster_contacts" VALUES('clu-m6d590j19c87','de27a0b1b7059ceb',5,1807351400000,1807351400000);
CREATE TABLE clusters (
	region TEXT NOT NULL, 
	join_digest TEXT, 
	join_expires_at BIGINT, 
	operator_digest TEXT, 
	gateway_digest TEXT, 
	facts TEXT, 
	gateway TEXT, 
	gateway_seen_at BIGINT, 
	reachable BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_clusters PRIMARY KEY (id), 
	CONSTRAINT uq_clusters_name UNIQUE (name)
);
INSERT INTO "clusters" VALUES('default','c9d8ac400cd67a3a2b7ee5cdb99d40fa64dc95c3ef5b87af19484c98a7d79f1a',NULL,'972dfd0743415ab6fe2491f0225b64681ac87a9afc3a925a913dd2eb12aac430','5800bbec9f83e796da11b0024d0bdaedeb0ca70ab31c3c0787e024c8e82fd867','{"runtime":"kubernetes","enforcement":"hami","admins_only":false,"runs_images":true,"storage_classes":["standard"],"one_node_classes":[]}','{"url":"http://localhost:8701","session_domain":null,"session_ports":[8800,8809],"ssh_port":null,"ssh_host":null,"ca":null}',1807351320000,1,1804669200000,'clu-zpt2fcfwkgns','main');
INSERT INTO "clusters" VALUES('default','e4dad475abdd17d453cdaecb2af63834f9d3024f53857a4723be2e77a5caae2b',NULL,'09e9cc1a7429f3b3e52d71aeeec0df82473472301844d55d688d288e183cc146','f5c5b19f237b08daa771a939451d81a82e8f0cce463528cc4501cad71bb37bbf','{"runtime":"process","enforcement":"none","admins_only":false,"runs_images":false,"storage_classes":["local"],"one_node_classes":[]}',NULL,NULL,1,1807351400000,'clu-m6d590j19c87','local');
CREATE TABLE credit_requests (
	id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	requester_id TEXT NOT NULL, 
	target_id TEXT NOT NULL, 
	giver_id TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	state TEXT NOT NULL, 
	granted BIGINT, 
	answer TEXT NOT NULL, 
	decided_by TEXT, 
	created_at BIGINT NOT NULL, 
	decided_at BIGINT, 
	CONSTRAINT pk_credit_requests PRIMARY KEY (id), 
	CONSTRAINT fk_credit_requests_requester_id FOREIGN KEY(requester_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "credit_requests" VALUES('req-7jj777es8agx','org-vbn9dzhy67br','usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','grp-35p3hss0hj3f',5000000,'A deadline','pending',NULL,'',NULL,1807351260000,NULL);
CREATE TABLE customers (
	id TEXT NOT NULL, 
	buyer TEXT NOT NULL, 
	taxes JSON, 
	tax_note TEXT NOT NULL, 
	self_service BOOLEAN, 
	currency TEXT, 
	plan_id TEXT, 
	next_plan_id TEXT, 
	renews_at BIGINT, 
	month_price BIGINT, 
	month_credits BIGINT, 
	suspension TEXT, 
	suspended_for_debt BOOLEAN NOT NULL, 
	pardoned_at BIGINT NOT NULL, 
	CONSTRAINT pk_customers PRIMARY KEY (id), 
	CONSTRAINT fk_customers_id FOREIGN KEY(id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_customers_next_plan_id FOREIGN KEY(next_plan_id) REFERENCES plans (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_customers_plan_id FOREIGN KEY(plan_id) REFERENCES plans (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "customers" VALUES('org-vbn9dzhy67br','{"name":"","address":[],"tax_id":""}',NULL,'',NULL,'EUR','pln-5cj9j1q27jhr','pln-5cj9j1q27jhr',1809129600000,10000,100000000,NULL,0,0);
CREATE TABLE dashboards (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	audience TEXT, 
	layout TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	CONSTRAINT pk_dashboards PRIMARY KEY (id), 
	CONSTRAINT fk_dashboards_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "dashboards" VALUES('dsh-pgjz5r1g0p7n','mine','usr-v0kxck6d7q4c',NULL,'{"widgets":[]}',1,1807351320000);
CREATE TABLE dependencies (
	waiter_id TEXT NOT NULL, 
	awaited_id TEXT NOT NULL, 
	must_succeed BOOLEAN NOT NULL, 
	CONSTRAINT pk_dependencies PRIMARY KEY (waiter_id, awaited_id)
);
INSERT INTO "dependencies" VALUES('ses-xr3kt65paz29','ses-d0et7aq6y04x',1);
CREATE TABLE device_requests (
	code TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	name TEXT NOT NULL, 
	address TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	approved_by TEXT, 
	CONSTRAINT pk_device_requests PRIMARY KEY (code), 
	CONSTRAINT fk_device_requests_approved_by FOREIGN KEY(approved_by) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_device_requests_digest UNIQUE (digest)
);
INSERT INTO "device_requests" VALUES('SJSVFHSF','02fa73422c1c641943807127b6e417226d5393c3886f312fba7b15939be8691c','a laptop','127.0.0.1',1807351860000,NULL);
CREATE TABLE endpoint_key_use (
	key_id TEXT NOT NULL, 
	day BIGINT NOT NULL, 
	requests BIGINT NOT NULL, 
	prompt_tokens BIGINT NOT NULL, 
	cached_tokens BIGINT NOT NULL, 
	completion_tokens BIGINT NOT NULL, 
	CONSTRAINT pk_endpoint_key_use PRIMARY KEY (key_id, day), 
	CONSTRAINT fk_endpoint_key_use_key_id FOREIGN KEY(key_id) REFERENCES endpoint_keys (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "endpoint_key_use" VALUES('eky-nvy01n93ap8n',1807315200000,1,0,0,0);
CREATE TABLE endpoint_keys (
	id TEXT NOT NULL, 
	endpoint_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	requests_per_minute BIGINT, 
	tokens_per_minute BIGINT, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT, 
	revoked_at BIGINT, 
	CONSTRAINT pk_endpoint_keys PRIMARY KEY (id), 
	CONSTRAINT fk_endpoint_keys_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_endpoint_keys_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "endpoint_keys" VALUES('eky-nvy01n93ap8n','end-qtbdd4cf2rbf','first','570fc606a801f1c3d6e8b6380dc6b61f2ee9fe521c4ce3fa5223c5d8293e6a06','usr-v0kxck6d7q4c','grp-35p3hss0hj3f',NULL,NULL,1807351320000,NULL,NULL);
CREATE TABLE endpoint_replicas (
	id TEXT NOT NULL, 
	endpoint_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	role TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	model TEXT NOT NULL, 
	engine TEXT NOT NULL, 
	store_run_id TEXT, 
	ready_run_id TEXT, 
	ready_since BIGINT, 
	unready_since BIGINT, 
	draining_since BIGINT, 
	CONSTRAINT pk_endpoint_replicas PRIMARY KEY (id), 
	CONSTRAINT fk_endpoint_replicas_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "endpoint_replicas" VALUES('ses-rtb526fspzxc','end-qtbdd4cf2rbf',1,'decode',1,'acme/model','{"ready_path":"/v1/models","cache_salt":true,"handoff":null,"store":null,"store_memory_mib":2048}',NULL,'run-7nymzspqmetr',1807351320000,NULL,NULL);
CREATE TABLE endpoints (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	cluster_id TEXT NOT NULL, 
	want TEXT NOT NULL, 
	live BOOLEAN NOT NULL, 
	scaling TEXT NOT NULL, 
	sealed_plan BLOB NOT NULL, 
	sealed_proven_plan BLOB, 
	revisions BIGINT NOT NULL, 
	replicas_made BIGINT NOT NULL, 
	wanted BIGINT NOT NULL, 
	wanted_at BIGINT NOT NULL, 
	most_needed BIGINT NOT NULL, 
	used_at BIGINT NOT NULL, 
	failures BIGINT NOT NULL, 
	retry_at BIGINT NOT NULL, 
	roomless_since BIGINT, 
	trouble TEXT, 
	failed_session_id TEXT, 
	refusal TEXT, 
	totals JSON NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_endpoints PRIMARY KEY (id), 
	CONSTRAINT fk_endpoints_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "endpoints" VALUES('end-qtbdd4cf2rbf','model','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','clu-zpt2fcfwkgns','serving',1,'{"min_replicas":1,"max_replicas":1,"prefill_replicas":0,"target_in_flight":16,"scale_down_after_seconds":300,"request_wait_seconds":600,"ready_timeout_seconds":1800,"routing":"prefix"}',X'367A826876AD88C102CA98F41F8D3ED64AFA664505792AF13AAD47AEA5BF1BAA79AA9F6BEC8CE7B2A42EF63755BA0A1BEF5B34C021B24A63B4CE02141E7EDBD2369ACD24A2152A334A80A127A0079D3738C8E5873059FD7AC7F40D30A04475BDD3845B42B3DE4225CAF0E9527805C049D086056CBD419EE1D6D328933D9A3962D4CD9EC05D520CC5599771265568D78697258F35A6559907E695DFD3CF01A5267F00D91BAEE37D37A31F8141FA8D4A04BE88FF55561678AA48A0C2EF875A6E7CD72E19E78AB517D64BE6F1D286514CF9C19C33A9B82263AEED59D08EC53D79873DD7A8CD53E59F133A8965024570CF7D7F2C5779B6446CD799418D5CB22580DA8BAD36ED647C025EF5F1A1C0FA806CFCB6D344ACDC83AB9FA44A7550275345E2E39C9832C3C969110401C116F069DBAB5F1D8F2A6142B51A2117E3BEB0A454315FEFF097481B7157A1D20D217D203BB80E1C30289F97A3E56EB2D08619D56657C6A4FA5902704CE4AC17225E237D861138081EA9782D84',X'367A826876AD88C102CA98F41F8D3ED64AFA664505792AF13AAD47AEA5BF1BAA79AA9F6BEC8CE7B2A42EF63755BA0A1BEF5B34C021B24A63B4CE02141E7EDBD2369ACD24A2152A334A80A127A0079D3738C8E5873059FD7AC7F40D30A04475BDD3845B42B3DE4225CAF0E9527805C049D086056CBD419EE1D6D328933D9A3962D4CD9EC05D520CC5599771265568D78697258F35A6559907E695DFD3CF01A5267F00D91BAEE37D37A31F8141FA8D4A04BE88FF55561678AA48A0C2EF875A6E7CD72E19E78AB517D64BE6F1D286514CF9C19C33A9B82263AEED59D08EC53D79873DD7A8CD53E59F133A8965024570CF7D7F2C5779B6446CD799418D5CB22580DA8BAD36ED647C025EF5F1A1C0FA806CFCB6D344ACDC83AB9FA44A7550275345E2E39C9832C3C969110401C116F069DBAB5F1D8F2A6142B51A2117E3BEB0A454315FEFF097481B7157A1D20D217D203BB80E1C30289F97A3E56EB2D08619D56657C6A4FA5902704CE4AC17225E237D861138081EA9782D84',1,1,1,1807351400000,0,1807351400000,0,0,NULL,NULL,NULL,NULL,'{"failures": 0, "first_tokens": 0, "first_token_ms": 0, "requests": 1, "prompt_tokens": 0, "cached_tokens": 0, "completion_tokens": 0}',1807351320000);
CREATE TABLE expiries (
	id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	pool_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	zone TEXT NOT NULL, 
	note TEXT NOT NULL, 
	warned BOOLEAN NOT NULL, 
	returned BIGINT, 
	CONSTRAINT pk_expiries PRIMARY KEY (id)
);
INSERT INTO "expiries" VALUES('exp-ym0q6bzha8ax','org-vbn9dzhy67br','grp-35p3hss0hj3f',4073587200000,'UTC','',0,NULL);
CREATE TABLE failing_cards (
	id TEXT NOT NULL, 
	CONSTRAINT pk_failing_cards PRIMARY KEY (id)
);
INSERT INTO "failing_cards" VALUES('crd-kfqzjscyghp9');
CREATE TABLE grants (
	giver_id TEXT NOT NULL, 
	receiver_id TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	CONSTRAINT pk_grants PRIMARY KEY (giver_id, receiver_id), 
	CONSTRAINT ck_grants_no_debt CHECK (amount >= 0)
);
INSERT INTO "grants" VALUES('platform','org-n25ntndyje91',1000000000);
INSERT INTO "grants" VALUES('org-n25ntndyje91','grp-thqg41x9bmwy',1000000000);
INSERT INTO "grants" VALUES('grp-thqg41x9bmwy','usr-2ks5e1t3wjhf',1000000000);
INSERT INTO "grants" VALUES('platform','org-vbn9dzhy67br',580967741);
INSERT INTO "grants" VALUES('org-vbn9dzhy67br','grp-35p3hss0hj3f',400000000);
INSERT INTO "grants" VALUES('grp-35p3hss0hj3f','usr-v0kxck6d7q4c',100000000);
INSERT INTO "grants" VALUES('grp-35p3hss0hj3f','usr-fe6dsgxfpyyn',100000000);
INSERT INTO "grants" VALUES('grp-35p3hss0hj3f','usr-mm4httxn43fy',62500);
INSERT INTO "grants" VALUES('grp-35p3hss0hj3f','usr-dwrnxb2cn1gj',100000000);
CREATE TABLE groups (
	organization_id TEXT NOT NULL, 
	weight BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_groups PRIMARY KEY (id), 
	CONSTRAINT fk_groups_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_groups_organization_id_name UNIQUE (organization_id, name)
);
INSERT INTO "groups" VALUES('org-n25ntndyje91',1,1804669200000,'grp-thqg41x9bmwy','default');
INSERT INTO "groups" VALUES('org-vbn9dzhy67br',1,1804669200000,'grp-35p3hss0hj3f','vision');
CREATE TABLE head (
	id BIGINT NOT NULL, 
	epoch TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	pruned_to BIGINT NOT NULL, 
	settled_version BIGINT NOT NULL, 
	key_fingerprint TEXT NOT NULL, 
	CONSTRAINT pk_head PRIMARY KEY (id)
);
INSERT INTO "head" VALUES(1,'epo-h4mmwpdpntrv',207,0,59,'9200b210889c0063');
CREATE TABLE holds (
	session_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	resting BOOLEAN NOT NULL, 
	CONSTRAINT pk_holds PRIMARY KEY (session_id), 
	CONSTRAINT ck_holds_no_debt CHECK (amount >= 0)
);
INSERT INTO "holds" VALUES('ses-7c3fsq4bme4m','usr-mm4httxn43fy',62500,0);
INSERT INTO "holds" VALUES('ses-qfa11veh6t0g','usr-v0kxck6d7q4c',62500,0);
INSERT INTO "holds" VALUES('ses-d0et7aq6y04x','usr-v0kxck6d7q4c',62500,0);
INSERT INTO "holds" VALUES('ses-sgphcbj8hr9v','usr-v0kxck6d7q4c',0,0);
INSERT INTO "holds" VALUES('ses-rtb526fspzxc','usr-v0kxck6d7q4c',62500,0);
INSERT INTO "holds" VALUES('ses-rmdm4pm7xxqb','usr-v0kxck6d7q4c',0,0);
INSERT INTO "holds" VALUES('ses-4vwq3ezhyfhh','usr-dwrnxb2cn1gj',62498,1);
INSERT INTO "holds" VALUES('ses-78szpx8n55yc','usr-dwrnxb2cn1gj',62500,0);
CREATE TABLE identities (
	user_id TEXT NOT NULL, 
	provider_id TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	given_groups JSON NOT NULL, 
	given_admin_of JSON NOT NULL, 
	given_role TEXT, 
	CONSTRAINT pk_identities PRIMARY KEY (user_id, provider_id), 
	CONSTRAINT fk_identities_provider_id FOREIGN KEY(provider_id) REFERENCES providers (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_identities_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_identities_provider_id_subject UNIQUE (provider_id, subject)
);
INSERT INTO "identities" VALUES('usr-fe6dsgxfpyyn','idp-ze4mhxc4z2nn','bob','[]','[]',NULL);
CREATE TABLE images (
	reference TEXT NOT NULL, 
	description TEXT NOT NULL, 
	min_cuda BIGINT NOT NULL, 
	"default" BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_images PRIMARY KEY (id), 
	CONSTRAINT uq_images_name UNIQUE (name)
);
INSERT INTO "images" VALUES('images.example.test/torch:2','',0,0,'img-cmbe0c0s2jkf','torch');
CREATE TABLE inbox (
	id INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	notice_id TEXT NOT NULL, 
	is_read BOOLEAN NOT NULL, 
	CONSTRAINT pk_inbox PRIMARY KEY (id)
);
INSERT INTO "inbox" VALUES(1,'usr-v0kxck6d7q4c','ntc-2ngtzr7yrn83',0);
INSERT INTO "inbox" VALUES(2,'usr-2ks5e1t3wjhf','ntc-ssw7ck73h15a',0);
INSERT INTO "inbox" VALUES(3,'usr-2ks5e1t3wjhf','ntc-a25r6rqn8c6w',0);
INSERT INTO "inbox" VALUES(4,'usr-2ks5e1t3wjhf','ntc-m83vez1934ph',0);
INSERT INTO "inbox" VALUES(5,'usr-fe6dsgxfpyyn','ntc-95240w4hq6br',0);
INSERT INTO "inbox" VALUES(6,'usr-2ks5e1t3wjhf','ntc-ktst6jewsc63',0);
INSERT INTO "inbox" VALUES(7,'usr-2ks5e1t3wjhf','ntc-sdqrajn59dvb',0);
INSERT INTO "inbox" VALUES(8,'usr-2ks5e1t3wjhf','ntc-w9p11tan4n4v',0);
INSERT INTO "inbox" VALUES(9,'usr-mm4httxn43fy','ntc-v5c4vxbr3jnk',0);
CREATE TABLE invoices (
	number TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	organization_id TEXT NOT NULL, 
	invoiced_month BIGINT, 
	corrects TEXT, 
	issued_at BIGINT NOT NULL, 
	overdue_at BIGINT, 
	currency TEXT NOT NULL, 
	subtotal BIGINT NOT NULL, 
	total BIGINT NOT NULL, 
	document TEXT NOT NULL, 
	letterhead_id TEXT NOT NULL, 
	CONSTRAINT pk_invoices PRIMARY KEY (number), 
	CONSTRAINT fk_invoices_letterhead_id FOREIGN KEY(letterhead_id) REFERENCES letterheads (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_invoices_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_invoices_kind_serial UNIQUE (kind, serial), 
	CONSTRAINT uq_invoices_organization_id_invoiced_month UNIQUE (organization_id, invoiced_month)
);
INSERT INTO "invoices" VALUES('INV-000001','invoice',1,'org-vbn9dzhy67br',1803859200000,NULL,1807351200000,1812585600000,'EUR',8296,8296,'{"number":"INV-000001","kind":"invoice","corrects":null,"month":"2027-03","issued_on":"2027-04-10","due_on":"2027-06-09","seller":{"name":"Campus Computing","address":[],"tax_id":""},"buyer":{"name":"acme","address":[],"tax_id":""},"currency":"EUR","lines":[{"kind":"plan","description":"Plan team, 22 of 31 days","since":"2027-03-10","until":"2027-04-01","amount":"70.96","credits":"70.967741"},{"kind":"pack","description":"Credit pack extra","since":"2027-03-10","until":"2027-03-11","amount":"12.00","credits":"10"}],"subtotal":"82.96","taxes":[],"total":"82.96","usage":[{"offering":"A100","region":"default","card_hours":"0.25","credits":"0.25"}],"credits_used":"0.25","notes":[]}','9219576eb8401a15d70d715b004660ee961263a2bc032de100afb79d096b97b1');
INSERT INTO "invoices" VALUES('CN-000002','credit_note',2,'org-vbn9dzhy67br',NULL,'INV-000001',1807351260000,NULL,'EUR',-100,-100,'{"number":"CN-000002","kind":"credit_note","corrects":"INV-000001","month":"2027-03","issued_on":"2027-04-10","due_on":null,"seller":{"name":"Campus Computing","address":[],"tax_id":""},"buyer":{"name":"acme","address":[],"tax_id":""},"currency":"EUR","lines":[{"kind":"credit","description":"An outage","since":"2027-04-10","until":"2027-04-11","amount":"-1.00","credits":"0"}],"subtotal":"-1.00","taxes":[],"total":"-1.00","usage":[],"credits_used":"0","notes":[]}','9219576eb8401a15d70d715b004660ee961263a2bc032de100afb79d096b97b1');
CREATE TABLE lease (
	id BIGINT NOT NULL, 
	holder TEXT, 
	epoch BIGINT NOT NULL, 
	CONSTRAINT pk_lease PRIMARY KEY (id)
);
INSERT INTO "lease" VALUES(1,NULL,0);
CREATE TABLE ledger (
	id INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	source_id TEXT NOT NULL, 
	target_id TEXT NOT NULL, 
	session_id TEXT, 
	run_id TEXT, 
	note TEXT NOT NULL, 
	CONSTRAINT pk_ledger PRIMARY KEY (id), 
	CONSTRAINT ck_ledger_positive CHECK (amount > 0)
);
INSERT INTO "ledger" VALUES(1,1804669200000,'allocate',1000000000,'platform','org-n25ntndyje91',NULL,NULL,'');
INSERT INTO "ledger" VALUES(2,1804669200000,'allocate',1000000000,'org-n25ntndyje91','grp-thqg41x9bmwy',NULL,NULL,'');
INSERT INTO "ledger" VALUES(3,1804669200000,'allocate',1000000000,'grp-thqg41x9bmwy','usr-2ks5e1t3wjhf',NULL,NULL,'');
INSERT INTO "ledger" VALUES(4,1804669200000,'allocate',100000000,'platform','org-vbn9dzhy67br',NULL,NULL,'');
INSERT INTO "ledger" VALUES(5,1804669200000,'allocate',100000000,'org-vbn9dzhy67br','grp-35p3hss0hj3f',NULL,NULL,'');
INSERT INTO "ledger" VALUES(6,1804669200000,'allocate',100000000,'grp-35p3hss0hj3f','usr-v0kxck6d7q4c',NULL,NULL,'');
INSERT INTO "ledger" VALUES(7,1804669200000,'allocate',70967741,'platform','org-vbn9dzhy67br',NULL,NULL,'Plan team, 22 of 31 days (charge 1)');
INSERT INTO "ledger" VALUES(8,1804669200000,'allocate',10000000,'platform','org-vbn9dzhy67br',NULL,NULL,'Credit pack extra (charge 2)');
INSERT INTO "ledger" VALUES(9,1804669200000,'hold',250000,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-d9s90sht3qg8',NULL,'');
INSERT INTO "ledger" VALUES(10,1804672800000,'charge',250000,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-d9s90sht3qg8','run-h9a09xg9xaxj','');
INSERT INTO "ledger" VALUES(11,1804672800000,'hold',250000,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-d9s90sht3qg8',NULL,'');
INSERT INTO "ledger" VALUES(12,1804672800000,'release',250000,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-d9s90sht3qg8',NULL,'');
INSERT INTO "ledger" VALUES(13,1807351200000,'allocate',100000000,'platform','org-vbn9dzhy67br',NULL,NULL,'Plan team (charge 3)');
INSERT INTO "ledger" VALUES(14,1807351260000,'allocate',100000000,'platform','org-vbn9dzhy67br',NULL,NULL,'');
INSERT INTO "ledger" VALUES(15,1807351260000,'allocate',100000000,'org-vbn9dzhy67br','grp-35p3hss0hj3f',NULL,NULL,'');
INSERT INTO "ledger" VALUES(16,1807351260000,'allocate',100000000,'grp-35p3hss0hj3f','usr-fe6dsgxfpyyn',NULL,NULL,'');
INSERT INTO "ledger" VALUES(17,1807351260000,'allocate',100000000,'platform','org-vbn9dzhy67br',NULL,NULL,'');
INSERT INTO "ledger" VALUES(18,1807351260000,'allocate',100000000,'org-vbn9dzhy67br','grp-35p3hss0hj3f',NULL,NULL,'');
INSERT INTO "ledger" VALUES(19,1807351260000,'allocate',100000000,'grp-35p3hss0hj3f','usr-mm4httxn43fy',NULL,NULL,'');
INSERT INTO "ledger" VALUES(20,1807351260000,'hold',62500,'usr-mm4httxn43fy','usr-mm4httxn43fy','ses-7c3fsq4bme4m',NULL,'');
INSERT INTO "ledger" VALUES(21,1807351320000,'reclaim',99937500,'usr-mm4httxn43fy','grp-35p3hss0hj3f',NULL,NULL,'Left the group');
INSERT INTO "ledger" VALUES(22,1807351320000,'hold',62500,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-qfa11veh6t0g',NULL,'');
INSERT INTO "ledger" VALUES(23,1807351320000,'hold',62500,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-d0et7aq6y04x',NULL,'');
INSERT INTO "ledger" VALUES(24,1807351320000,'hold',62500,'usr-v0kxck6d7q4c','usr-v0kxck6d7q4c','ses-rtb526fspzxc',NULL,'');
INSERT INTO "ledger" VALUES(25,1807351400000,'allocate',100000000,'platform','org-vbn9dzhy67br',NULL,NULL,'');
INSERT INTO "ledger" VALUES(26,1807351400000,'allocate',100000000,'org-vbn9dzhy67br','grp-35p3hss0hj3f',NULL,NULL,'');
INSERT INTO "ledger" VALUES(27,1807351400000,'allocate',100000000,'grp-35p3hss0hj3f','usr-dwrnxb2cn1gj',NULL,NULL,'');
INSERT INTO "ledger" VALUES(28,1807351400000,'hold',62500,'usr-dwrnxb2cn1gj','usr-dwrnxb2cn1gj','ses-4vwq3ezhyfhh',NULL,'');
INSERT INTO "ledger" VALUES(29,1807351400000,'hold',62500,'usr-dwrnxb2cn1gj','usr-dwrnxb2cn1gj','ses-78szpx8n55yc',NULL,'');
INSERT INTO "ledger" VALUES(30,1807351400000,'charge',2,'usr-dwrnxb2cn1gj','usr-dwrnxb2cn1gj','ses-4vwq3ezhyfhh','run-hrs9xs78ks3v','');
CREATE TABLE letterheads (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	color TEXT NOT NULL, 
	logo_png BLOB, 
	CONSTRAINT pk_letterheads PRIMARY KEY (id)
);
INSERT INTO "letterheads" VALUES('9219576eb8401a15d70d715b004660ee961263a2bc032de100afb79d096b97b1','Campus GPUs','#8c1515',NULL);
CREATE TABLE mail_server (
	id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	port BIGINT NOT NULL, 
	security TEXT NOT NULL, 
	username TEXT, 
	sealed_password BLOB, 
	sender TEXT NOT NULL, 
	CONSTRAINT pk_mail_server PRIMARY KEY (id)
);
INSERT INTO "mail_server" VALUES('mail','mail.invalid',587,'starttls','gpus',X'4EA9930965F1C90D5B4074E544E67B84ADF066C53D4FD4B8771E87E9974E299EE39B99C15BDC','gpus@acme.test');
CREATE TABLE memberships (
	user_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	rank BIGINT NOT NULL, 
	expires_at BIGINT, 
	expiry_announced BOOLEAN NOT NULL, 
	roster_credits BIGINT NOT NULL, 
	CONSTRAINT pk_memberships PRIMARY KEY (user_id, group_id), 
	CONSTRAINT fk_memberships_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_memberships_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "memberships" VALUES('usr-2ks5e1t3wjhf','grp-thqg41x9bmwy','admin',0,NULL,0,0);
INSERT INTO "memberships" VALUES('usr-v0kxck6d7q4c','grp-35p3hss0hj3f','member',0,NULL,0,0);
INSERT INTO "memberships" VALUES('usr-fe6dsgxfpyyn','grp-35p3hss0hj3f','member',0,NULL,0,0);
INSERT INTO "memberships" VALUES('usr-7wdyp3chb9wg','grp-35p3hss0hj3f','member',0,NULL,0,0);
INSERT INTO "memberships" VALUES('usr-mm4httxn43fy','grp-35p3hss0hj3f','member',0,NULL,0,0);
INSERT INTO "memberships" VALUES('usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','member',0,NULL,0,0);
CREATE TABLE muted_topics (
	user_id TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	CONSTRAINT pk_muted_topics PRIMARY KEY (user_id, topic)
);
INSERT INTO "muted_topics" VALUES('usr-v0kxck6d7q4c','job');
CREATE TABLE node_pools (
	strategy TEXT NOT NULL, 
	separate_organizations BOOLEAN NOT NULL, 
	core_ratio DOUBLE NOT NULL, 
	lend_unused BOOLEAN NOT NULL, 
	granted_to TEXT, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_node_pools PRIMARY KEY (id), 
	CONSTRAINT uq_node_pools_name UNIQUE (name)
);
INSERT INTO "node_pools" VALUES('pack',0,1.0,0,NULL,'npl-jxc9za3585fc','research');
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	cluster_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	present BOOLEAN NOT NULL, 
	report TEXT NOT NULL, 
	offerings JSON NOT NULL, 
	capability TEXT NOT NULL, 
	pool_id TEXT, 
	cordon TEXT, 
	cordon_note TEXT NOT NULL, 
	CONSTRAINT pk_nodes PRIMARY KEY (id), 
	CONSTRAINT fk_nodes_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_nodes_pool_id FOREIGN KEY(pool_id) REFERENCES node_pools (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "nodes" VALUES('nod-5vccsr25xq2j','clu-zpt2fcfwkgns','node-1',1,'{"name":"node-1","cpu_milli":64000,"memory_mib":262144,"cards":[{"uuid":"GPU-node-1-0","index":0,"model":"NVIDIA A100","vram_mib":40960,"max_slices":16,"slice_vram_mib":[],"simulated":false,"fault":null,"foreign_vram_mib":0,"foreign_cores":0,"foreign_slices":0,"nvlink":null,"numa":null,"core_scaling":null},{"uuid":"GPU-node-1-1","index":1,"model":"NVIDIA A100","vram_mib":40960,"max_slices":16,"slice_vram_mib":[],"simulated":false,"fault":"It has fallen off the bus.","foreign_vram_mib":0,"foreign_cores":0,"foreign_slices":0,"nvlink":null,"numa":null,"core_scaling":null}],"cuda":12040,"fault":null,"foreign_cpu_milli":0,"foreign_memory_mib":0,"rack":null,"rdma_domain":null}','{"GPU-node-1-0": "off-4yedr1q9wk02", "GPU-node-1-1": "off-4yedr1q9wk02"}','{"cpu_milli":64000,"memory_mib":262144,"cuda":12040,"cards":{"off-4yedr1q9wk02":2},"sliceable_cards":{"off-4yedr1q9wk02":2}}','npl-jxc9za3585fc',NULL,'');
INSERT INTO "nodes" VALUES('nod-eaaaczba2wn0','clu-m6d590j19c87','workstation',1,'{"name":"workstation","cpu_milli":8000,"memory_mib":32768,"cards":[{"uuid":"SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0","index":0,"model":"T4","vram_mib":16384,"max_slices":16,"slice_vram_mib":[],"simulated":true,"fault":null,"foreign_vram_mib":0,"foreign_cores":0,"foreign_slices":0,"nvlink":0,"numa":0,"core_scaling":null}],"cuda":13000,"fault":null,"foreign_cpu_milli":0,"foreign_memory_mib":0,"rack":null,"rdma_domain":null}','{"SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0": "off-vzqjpxk43kc0"}','{"cpu_milli":8000,"memory_mib":32768,"cuda":13000,"cards":{"off-vzqjpxk43kc0":1},"sliceable_cards":{"off-vzqjpxk43kc0":1}}',NULL,NULL,'');
CREATE TABLE notice_keys (
	"key" TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_notice_keys PRIMARY KEY ("key", user_id)
);
INSERT INTO "notice_keys" VALUES('credits.low 62500','usr-mm4httxn43fy',1807351400000);
CREATE TABLE notices (
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	title TEXT NOT NULL, 
	text TEXT NOT NULL, 
	link TEXT, 
	link_label TEXT, 
	user_ids JSON NOT NULL, 
	tenant_id TEXT, 
	data JSON NOT NULL, 
	unrouted BIGINT, 
	CONSTRAINT pk_notices PRIMARY KEY (id)
);
INSERT INTO "notices" VALUES('ntc-2ngtzr7yrn83',1804672800000,'job.ended','finished has finished','It exited with code 0. It ran for 1h and cost 0.25 credits.','/sessions/ses-d9s90sht3qg8','Open the session','["usr-v0kxck6d7q4c"]','grp-35p3hss0hj3f','{"session_id": "ses-d9s90sht3qg8", "session_name": "finished", "owner": "ada@acme.test", "reason": "completed", "exit_code": 0}',45);
INSERT INTO "notices" VALUES('ntc-ssw7ck73h15a',1807351200000,'billing.invoice','Invoice INV-000001','It is for acme and 2027-03. 82.96 EUR is due by 2027-06-09.','/billing/invoices/INV-000001',NULL,'["usr-2ks5e1t3wjhf"]','org-vbn9dzhy67br','{"invoice": "INV-000001"}',51);
INSERT INTO "notices" VALUES('ntc-a25r6rqn8c6w',1807351260000,'billing.credit_note','Credit note CN-000002','It takes 1.00 EUR off INV-000001: An outage','/billing/invoices/CN-000002',NULL,'["usr-2ks5e1t3wjhf"]','org-vbn9dzhy67br','{"invoice": "CN-000002"}',57);
INSERT INTO "notices" VALUES('ntc-m83vez1934ph',1807351260000,'account.signed_up','newcomer@example.test has signed up','newcomer gets no sessions or storage until approved or funded.','/admin/access/sign-ups',NULL,'["usr-2ks5e1t3wjhf"]','grp-35p3hss0hj3f','{"email": "newcomer@example.test"}',69);
INSERT INTO "notices" VALUES('ntc-95240w4hq6br',1807351260000,'account.two_factor','Two-factor sign-in is on','Signing in now takes a code. If you did not expect this, tell an admin.','/account/sign-in',NULL,'["usr-fe6dsgxfpyyn"]',NULL,'{}',75);
INSERT INTO "notices" VALUES('ntc-ktst6jewsc63',1807351260000,'credits.requested','ada@acme.test asks for 5 credits','ada@acme.test asks acme/vision for them. A deadline','/admin/credits/requests',NULL,'["usr-2ks5e1t3wjhf"]','grp-35p3hss0hj3f','{"credit_request_id": "req-7jj777es8agx", "target": "ada@acme.test", "amount": "5"}',85);
INSERT INTO "notices" VALUES('ntc-sdqrajn59dvb',1807351400000,'alert.firing','Critical: card-failing on node-1','Card 1 of node-1 is failing: It has fallen off the bus.','/cluster/alerts','Show the alerts','["usr-2ks5e1t3wjhf"]','platform','{"card_id": "crd-kfqzjscyghp9", "cluster": "main", "cluster_id": "clu-zpt2fcfwkgns", "card": "1", "offering": "A100", "node_id": "nod-5vccsr25xq2j", "node": "node-1", "rule": "card-failing", "severity": "critical", "count": 1}',169);
INSERT INTO "notices" VALUES('ntc-w9p11tan4n4v',1807351400000,'alert.firing','Warning: warm on node-1 (2 alerts)','Temperature is 70 °C, above 60 °C (card 0, offering A100, node node-1, cluster main).
Temperature is 70 °C, above 60 °C (card 1, offering A100, node node-1, cluster main).','/cluster/alerts','Show the alerts','["usr-2ks5e1t3wjhf"]','platform','{"cluster_id": "clu-zpt2fcfwkgns", "offering": "A100", "cluster": "main", "node_id": "nod-5vccsr25xq2j", "node": "node-1", "rule": "warm", "severity": "warning", "count": 2}',171);
INSERT INTO "notices" VALUES('ntc-v5c4vxbr3jnk',1807351400000,'credits.low','Your credits are running low','You have 0.06007 credits left, which pay for what runs now for 57m40s. Then it is paused.','/wallet','Open your wallet','["usr-mm4httxn43fy"]',NULL,'{}',172);
CREATE TABLE offerings (
	model TEXT NOT NULL, 
	vram_mib BIGINT NOT NULL, 
	rate BIGINT NOT NULL, 
	region_rates JSON NOT NULL, 
	spot_factor DOUBLE NOT NULL, 
	min_cuda BIGINT NOT NULL, 
	cpu_milli_per_card BIGINT NOT NULL, 
	memory_mib_per_card BIGINT NOT NULL, 
	sized_by_admin BOOLEAN NOT NULL, 
	slice_vram_mib JSON NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	simulated BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_offerings PRIMARY KEY (id), 
	CONSTRAINT uq_offerings_name UNIQUE (name)
);
INSERT INTO "offerings" VALUES('NVIDIA A100',40960,1000000,'{"north": 2000000}',0.5,0,24000,98304,0,'[]',1,0,'off-4yedr1q9wk02','A100');
INSERT INTO "offerings" VALUES('T4',16384,1000000,'{}',0.5,0,6000,24576,0,'[]',1,1,'off-vzqjpxk43kc0','T4');
CREATE TABLE organizations (
	weight BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_organizations PRIMARY KEY (id), 
	CONSTRAINT uq_organizations_name UNIQUE (name)
);
INSERT INTO "organizations" VALUES(1,1804669200000,'org-n25ntndyje91','default');
INSERT INTO "organizations" VALUES(1,1804669200000,'org-vbn9dzhy67br','acme');
CREATE TABLE outbox (
	id TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	channel TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	title TEXT NOT NULL, 
	sealed BLOB, 
	gathers BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	attempts BIGINT NOT NULL, 
	error TEXT, 
	CONSTRAINT pk_outbox PRIMARY KEY (id)
);
INSERT INTO "outbox" VALUES('msg-pq0qjanv62nw',107,'whk-g795ff0rdzrq','whk-g795ff0rdzrq','test.sent','A test of chat',X'BDA0AE8F25E2347182278373A689C249CCFFE8AA44CA6CAF94D95F14968BF3CE2582D480FFFC98D07DB9B13A574668EC075F47F3E25806519CEF47AD089EDEA7EC1E811892BA20C6D413F049639196F9A5160CC7CCD5EDDEFEF8763A8EEC0DD3CD10146C0EC4911FD40712D1427006181AFF4656CBED8622E61466AE6A5A224DF3513CC103653D8D796030512D592BE91C57CF6B350AFA043803B7DE1C4406A54502F279CBACAF10F850882CA0074B940FD0B0F99A115C2C541CF88DD5D56FB05C67F9A93F522B',0,'waiting',1807351320000,1807351320000,1807610520000,0,NULL);
INSERT INTO "outbox" VALUES('msg-3qw5cjnd0ppm',178,'mail','grace@acme.test','account.invitation','Your account on Campus GPUs',X'09A9EEAE8A852229DA2D0D253DA43740C7FC55D51222D453B97C569209E9C96F071EF0E544FCDB8862F37165C6052D156B24639A027C661FB1806E4B32D751872D12EB1C758550BC32DDD285C14FEA512960817C439197B87DB01BFC1419CAFBC042A0358334CE6C614FAAD37AAF825FB86B22A10460BC22045EDA10130BD5DE94CA0CD24C9F908E3E68EBA86E915186C59D4281FAB9E1962A3330D5ACADBF17EF43B2694BEBF3CC83575F3FDFCFE6308DB861CDD1D116D0632DA57ECCEA385EC552A3D13404FFF391A648EB9A4F6E277BF9735DA3E3B0C115886D022ACFE71DA9CCBC31813AD247B3ADADBC84C0186E01408D50E34E57715F1E76BB085AB74DA5254E7D9F1E9B4E1E5A46F7D5202462F173F1F378F5FE61E8069521FFE43486B47F512A4E57FE405BCC190677CEA48AE1237729A28F35AEC449E851CF944B4E4226D0448CF5C4EDF2C631D7AA407D66C5029CDE84C6B734F8E5ABEC2DC012936A73',0,'waiting',1807351400000,1807351400000,1807610600000,0,NULL);
CREATE TABLE packs (
	price BIGINT NOT NULL, 
	currency TEXT NOT NULL, 
	credits BIGINT NOT NULL, 
	on_sale BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_packs PRIMARY KEY (id), 
	CONSTRAINT uq_packs_name UNIQUE (name)
);
INSERT INTO "packs" VALUES(1200,'EUR',10000000,1,'pak-6d1m80mm1h8p','extra');
CREATE TABLE payments (
	id INTEGER NOT NULL, 
	reference TEXT NOT NULL, 
	invoice TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	note TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	actor TEXT NOT NULL, 
	CONSTRAINT pk_payments PRIMARY KEY (id), 
	CONSTRAINT fk_payments_invoice FOREIGN KEY(invoice) REFERENCES invoices (number) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_payments_reference UNIQUE (reference)
);
INSERT INTO "payments" VALUES(1,'transfer 1','INV-000001',2000,'',1807351200000,'admin@localhost');
CREATE TABLE plans (
	description TEXT NOT NULL, 
	offering_ids JSON, 
	limits JSON NOT NULL, 
	price BIGINT NOT NULL, 
	currency TEXT NOT NULL, 
	credits BIGINT NOT NULL, 
	on_sale BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_plans PRIMARY KEY (id), 
	CONSTRAINT uq_plans_name UNIQUE (name)
);
INSERT INTO "plans" VALUES('','null','{}',10000,'EUR',100000000,1,'pln-5cj9j1q27jhr','team');
CREATE TABLE policy_settings (
	target_id TEXT NOT NULL, 
	field TEXT NOT NULL, 
	set_by TEXT NOT NULL, 
	boxed JSON NOT NULL, 
	CONSTRAINT pk_policy_settings PRIMARY KEY (target_id, field, set_by)
);
INSERT INTO "policy_settings" VALUES('org-vbn9dzhy67br','max_sessions','platform','[20]');
CREATE TABLE presets (
	tier TEXT NOT NULL, 
	cpu_milli BIGINT, 
	memory_mib BIGINT, 
	"default" BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_presets PRIMARY KEY (id), 
	CONSTRAINT uq_presets_name UNIQUE (name)
);
INSERT INTO "presets" VALUES('cpu',NULL,NULL,0,'pre-sh1ea4vtkrht','cpu');
INSERT INTO "presets" VALUES('S',NULL,NULL,0,'pre-9rsbt61vv0zy','S');
INSERT INTO "presets" VALUES('M',NULL,NULL,0,'pre-4gg40x9zhmeb','M');
INSERT INTO "presets" VALUES('L',NULL,NULL,1,'pre-zk1hnayyx1hw','L');
INSERT INTO "presets" VALUES('XL',NULL,NULL,0,'pre-kg5m7mqsxnz6','XL');
INSERT INTO "presets" VALUES('exclusive',NULL,NULL,0,'pre-p3a6k062qke4','exclusive');
CREATE TABLE provider_rules (
	provider_id TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	claim TEXT NOT NULL, 
	value TEXT NOT NULL, 
	group_id TEXT, 
	group_role TEXT NOT NULL, 
	role TEXT, 
	CONSTRAINT pk_provider_rules PRIMARY KEY (provider_id, position), 
	CONSTRAINT fk_provider_rules_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_provider_rules_provider_id FOREIGN KEY(provider_id) REFERENCES providers (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "provider_rules" VALUES('idp-ze4mhxc4z2nn',0,'groups','vision','grp-35p3hss0hj3f','member',NULL);
CREATE TABLE providers (
	label TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	sealed_secret BLOB, 
	scopes TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	default_group_id TEXT, 
	domains JSON NOT NULL, 
	trust_addresses BOOLEAN NOT NULL, 
	create_users BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_providers PRIMARY KEY (id), 
	CONSTRAINT fk_providers_default_group_id FOREIGN KEY(default_group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_providers_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "providers" VALUES('campus','http://127.0.0.1:36053','aliquot',X'5E4CCFE4ED5DEE1BAC0EBF55177DEEC66C2DCD81B945BB1ECBA57AD9B0BEC780694CEEA387E8C28C6B8AEAF5E7C917','openid email profile','org-vbn9dzhy67br',NULL,'[]',0,1,'idp-ze4mhxc4z2nn','campus');
CREATE TABLE rates (
	id INTEGER NOT NULL, 
	offering_id TEXT NOT NULL, 
	region TEXT, 
	rate BIGINT, 
	since BIGINT NOT NULL, 
	CONSTRAINT pk_rates PRIMARY KEY (id), 
	CONSTRAINT fk_rates_offering_id FOREIGN KEY(offering_id) REFERENCES offerings (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "rates" VALUES(1,'off-4yedr1q9wk02',NULL,1000000,1804669200000);
INSERT INTO "rates" VALUES(2,'off-4yedr1q9wk02','north',2000000,1804669200000);
INSERT INTO "rates" VALUES(3,'off-vzqjpxk43kc0',NULL,1000000,1807351400000);
CREATE TABLE recalls (
	user_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	to_organization BOOLEAN NOT NULL, 
	amount BIGINT NOT NULL, 
	spent BIGINT NOT NULL, 
	note TEXT NOT NULL, 
	CONSTRAINT pk_recalls PRIMARY KEY (user_id, group_id)
);
INSERT INTO "recalls" VALUES('usr-mm4httxn43fy','grp-35p3hss0hj3f',0,62500,0,'Left the group');
CREATE TABLE recipes (
	publisher_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	organization_id TEXT, 
	text TEXT NOT NULL, 
	heading TEXT NOT NULL, 
	is_latest BOOLEAN NOT NULL, 
	withdrawn BOOLEAN NOT NULL, 
	published_by TEXT, 
	published_at BIGINT, 
	CONSTRAINT pk_recipes PRIMARY KEY (publisher_id, name, version)
);
INSERT INTO "recipes" VALUES('grp-35p3hss0hj3f','house-notebook',1,'org-vbn9dzhy67br','name: house-notebook','{"name":"house-notebook","description":"","kind":null,"parameters":[]}',1,0,'admin@localhost',1804669200000);
CREATE TABLE registries (
	id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	organization_id TEXT, 
	username TEXT NOT NULL, 
	sealed_password BLOB NOT NULL, 
	CONSTRAINT pk_registries PRIMARY KEY (id), 
	CONSTRAINT fk_registries_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "registries" VALUES('reg-8xh3m3rs6rjw','images.example.test',NULL,'puller',X'0E62E2881D95E310C3C778F1FE0AF28C0EFE54FC5ACC5A4FED086C628EB07D85B20B4E677C04C1971C846E244D53CF6186');
CREATE TABLE renewals (
	allowance_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	paid_at BIGINT, 
	amount BIGINT NOT NULL, 
	receivers BIGINT NOT NULL, 
	shortfall BIGINT NOT NULL, 
	CONSTRAINT pk_renewals PRIMARY KEY (allowance_id, number), 
	CONSTRAINT fk_renewals_allowance_id FOREIGN KEY(allowance_id) REFERENCES allowances (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "renewals" VALUES('alw-nbp0r2c9c5ad',0,1807315200000,'paid',1807351260000,0,0,0);
CREATE TABLE replicas (
	id TEXT NOT NULL, 
	beat BIGINT NOT NULL, 
	CONSTRAINT pk_replicas PRIMARY KEY (id)
);
INSERT INTO "replicas" VALUES('srv-000000000000',1);
CREATE TABLE replies (
	id TEXT NOT NULL, 
	request_digest TEXT NOT NULL, 
	body BLOB NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_replies PRIMARY KEY (id)
);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 37eecf70-f2b1-49cf-bb1d-697dc0f3b7ca','2a918416ed5eceb08f6658c8345201780ded40a0f7ffcf571ecdec6b723819d4',X'51262380FBC442AD38B43095C2200E810469211E71DD4F59DAA936EB90095742F01AB26057A765E36530AF8AD750DE5DC2C89E05A955ECB44099A40112D152DE547A6240B5780DF405AA7B814C4299E0317BBD4EBBD512A37760F08403B632FDAF82EE03C7EE3619A5CA5BBA11267A7080BCE9FA4E8D9A693563BDDEC0E67A1FE5E98D2B8DACD644CB2A16AB5C2F00EBC4B330452D16B34113C1D19FF2B263C72280C41B21BED06657A95E09D5DF9804732A24D544C4A57B9E10E0639E92E4BE52328D24B302AFB87326C6B31138F3A4093AC2461D197592313350A6486895BAF8C0815BFBDCA4F6BC28C221F8A3AB00FBE56AB87D3110403B2910FC45992AC0A909C213D7B5E756B352092379BA0760C2F619401348618C6AE0E056642F1A028D2D3D4BF455E4E10C1E6BE3D1C8B27D3871D5DAF2E237532C01005FB6E74D6543B166CCAB263E2EF929BC11930CFB1FEA1F07F9882B5C37346DCCF2FF204B54E098FD843BB2F56C65365F7DB5B72B92B011AD99BBB8D484704EF31352B7528C7EA087967253237A66397B37FF7B9ED757B718D41474C21F76770B81BB6BEFAF377B7F881519FDC1C719CADFDBEF84948DA3FD3014400CC5518D3AB93E0AB9AC277AEE51449455DF6B7D1CBEE67275D198886DB68D481319932ABDC728AB2E8F97725B8FF1450EEA3FE9EE62908422F9E31369F14929A696FC3DC7056B66360249562F1D85FF5783A62A91404F0E42D7D82E01D0DAB5B98A9323641E15C6354AF7CED8964E43411E8B21B9C371D8DCD11C2BE3176A93D441874F7864B081F8D68FE9ADD16EB2B89D812F82AEBE502E60CB859A7C163EA944FEBC7F41E481B6056DB111273414AE1F13F160E4F3BA60F84AF1C319033FF01935C3596E9F4BF604D69016CD4D2248AC95A46009052A62994A20EB20DE307EAD0BCB094EBE3D2EBA17474E727EBA610B764FAEA295F39C01B152BEE628CB9E62E1B2297082EF66CC8E58C6BAB2FAB2010B1B81525ED872CCB151595B5A3871B787CA033BFEA8DFC36CE67AA3FEC8A198948C23EAC56F',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf ede6255b-3ef9-418f-953c-81a9421834b3','e06745796a3674ed9aa70824bc0e13c2950e2431af4f395bd12acfb2b9a51cc0',X'E7C299AD5BCD4A92BEB308854B1B487BEFF535F9B9E722D8815D88BEAFAF9A483055B9DA76BED9546DF0FC8767B9CAF94024588EB4C30DCC78FEC2CF928097110714B2DEE8A24EDA839DEE9D5B9848F15CA4351DC0C9C026A2CEC62D7B9602BE70A58D8889C9D3FCAB283A772EDB48DD98C3',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 06013f2c-5a31-4746-b53e-b6c9c9f778eb','da292b3373794fe67dc15fe6092e40e659e40d7583a83aa7d9f7c888792d6300',X'E74368404A27E76EE7C7C2C687AE7BB28E5EFA914B8AECFEA03CE35AA5545BC0030BD63FE9793703464DA6EEE24B6182E41E7A38C5D85C8003B9D4A3725EF0E56050750A842F6B75FEDF794D660CFF2A80C738CB1FD4273DAD3104B8258EB63CF5426F9373082FA75D5ABDFBECDF269B724C0E882CE1455D4754CD809EB52BB6CB9466FCC268A16766C31EADA342E49F5C38379280FFC4FC3BEE4FF29987AF',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 54fd8497-aa39-443d-a9a7-91ee7eafd716','933cae0e234f598dcac3f756ef2a33cf489f1eab25c432667dc39526ea50b90c',X'5F3F8F4A6963A3095F9E6782BDB552D04ECFAC2E63C8CC946BC8574814613B21E0782993AE18AF422061A1565E379FD5C66CEA563D08234CE6CBDB459EE299A18F6E52885AB313104A15253F10AB53B855456F503BCAD963E18077E5212A490152E27E9F3CB722553E74F94FE1A8205CDC1724D6A44F68F9F6C81BAF82BC1D62B7A37AAE9689EA065C9839329D60C29D336713EAF6CC83BACD386A9D2E8CF92C200C2C98176242EBB85872A015B1640A74C03F8C4E0D9F4E05C2F94950B32D145DDB15CB8600003D89190849A479FC59CD6EFC369008D860D304E5D4C7696D71FF35DED1D80FF61EF2D9DFB4A1F6549450DA91D40DB013C8C71D9A3157F68B59C89D2BA975AF3BB16CC5885B3537F11E8BF18E8296DBA9A3D255FCF5955815E225FB1A37C6D41ABF4E85915C4B0F506AC43E1207B184C92FEA72117D01D5C7ED8D81A7FB25BEC865C8AC26BE7349B30FE434ACBDDE6700BDABF5BE1CB3AC640257FF7EA158F8BA9FCC5766D44E0A62FA72D40414BC59A87709F88B87871A986ED373890471B09477FCB429BD37B2D920A59DE2F81FF98683D2BB96BC93A777617583E5F0323C0A7FA72E632EB822DCAE1D496254E35B8666744F0C10F459CFD692CED760D0E406CACA4DF703D24C4014301E60BCB659146A7847B318B32CC6DBAE5C6A9CC1E0BB0F7D6173B7BF6E6076A424229C37432959AEAA9169C1A64B184B0893497B7EC766DB149CE230DC615B1FD4363F97E5',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf a30d8960-56b4-4380-ab3d-8ed1345aae71','bf3d73df7a6cea055a344a959b15ba5b4cb863310ca47de86c53b8f05b6d010d',X'F997B37D09A0B2A9CF228228216569C39FC80F8E87E88490AE3002280002D3BEE6C0C2025B219D1D1C907C2909E72984745129764362901BB1DA05D8E42BB930BAE0B9FED569B057E904874EF95D46FDE2C1C30C8C1DB8D9E6132DC0B01DC9E67830AD2D236D9962EF18C79E03B40EFACC3553537D5073416CF1E6F8C85A8B897E10443A46FD59C23D39429E3489C2B5DFC9C41B7B578F6394DE0F0EEB96DEBF1AE31454D4275181E2F3E9EE20AFEAB7A58EEC2A579B19642F9C1A464525603E87E197DC5D1330E6111A8E00DDCE3D35C6844AF562332E',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 8fec6000-3c15-4e5a-aea4-3269576b94e9','fdc737013b2b0c74991ae8f1c7a1c71170f6b0540f473ef89255aafdfc3919b9',X'F490279AF7DFAC7DAD8A99F0FD881537F738C0FDE8A0EB4FB19C6FE921D4847E08F3BE3149C805A31B10826FE8278E706D6BD44642DC2E8945B753F40D8B21C7AB2F04B7997F61EE83734E816D1D99E696E8E4206863F9588CAD2F0AA6AF79BEBECE91D114273030DE439B3C09F9D25508400EADC92ACD54C7EB382F124B812DFE857C89FFAEA4A9F4B04293A113DF1EA058E82B216DA891C805AAD638D722',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 6b810f9c-9805-41e4-9286-f1cd882d9cbc','d16b8bbf136de06848c56d3776c66ffa9b50b998ffb571b1704aac3e426dd94f',X'73691D2ADBE0A251C3DA2C4FCD4AC757C87458009D0774A6E6BE296DF146E585FD9CB8FF2026DD0933BAF9EAF86B552B4D14C1805FC30527F8EFDEC5EF9CF3CF5CDFD27BDD97A2495EC45B4C3A0A42020CADEB01F0A83C46F1850FB9CF1E78F07A18F373C30DEF979AF67B6A3F52051E10F67BA6D7BF1847DFB1',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf ed3dbade-f2d5-409d-a392-1affd5d932b7','693ad4e2fbf3cb9f1e4a85489ee5a764ed774d1ce0aab274f1eee775d736fc7c',X'4DC98BF68D437E7F992A63C01E5FD344499DA3FCDEB713201E6DC10E3193115D2CD395D6936C6280422222ADD3B771CCECEA143BB4799C01A96DBCDEA5C366BC07176965EC06E4532C8252A9CBC5F51DB00B327EE88F4DCAA65AD0251835F621139A674E63687EFB6DDB684696CC17B9CF1193C80997BBF9A6DA8E068912301822337BAB3DD2F3E61BFDDF9C64F73739A0993035753778B9B13827F4D58C7271C0DDA02F42FE699B3934B04B5C12FDDBAD00295916705E98D8',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 7d4bd1cf-7948-436f-ba36-cb6120d8ae39','ea557ae2e626c2add681ae9a3372af8e047ffee3d609f8c789bdf210bfa69213',X'7750DFF311C5398056AE229D28BC9F544C87B118B08F77B6660839207E39A0B00E36D5EF51177312FDD3424372EF28CDE3589DC319F5F81BE01ED730045A09B007343EAF9C8B457316BC8F44F5DB6A9919EFC39D75C4A139D69D520A28AC21D9A67E5F46D09ED841B0167E9BB8F6EA0DE8B105DE122DF5AAE15AC8E479A5884A3044E3D1B9A59A01219D7AE590CB2B5EB1C45B20DAFEA47D2B4B2FA515B688AEA24AEC239F9BE426D03235B5CEB061B0194E2CA3BC1927C8D6E1965AFF18479F1B0E0FA8932AE72A008E0403DA13B290FE15234B3ACCA8F43D746D5F21FB57B218B0825651121F1D40D03DB5CBB8CFD3111E7C1C40CE8603D270783A8BBD5B429EA1AC6A15D0D61B0DCCA8F17508F6E32EB710F7517141BA90233F84ED7F47EEC90DC0349F35F762856F2F5B9D148F16A3AACFC10872BBCA587048',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 42cfa1f9-d120-4df4-895b-d78e53640563','85ae2a133808776797d5c2dca36876ceecd7605c766c80cb723905a451aa531d',X'167FC7F3A7C50D6DFF5E3FF674EB877E3E4FDD75D503D4967CE64E50785F1106FC98F800B4F19290C37039BBFF5FB9F9D883EF106B8BCEFF2AE29DF5BBA1CB633330A5B4D7D900D9D9C2FA067BFEB9DBA88B2AD73867D7A5F9981A34E784C5D78075302EABA2E7FB418D557FF4273850B9C9CCD55C404669C0180D187100CC1EEDDD8910AB1E37C01B20AE0F9AA1A5A384B0F09DC91AEC04BD7710FC1FC73AAA7A2DFE29AAD6F7A924C2A0A82D2B14783C270FE0C0B36ADA5E79922A17AAB369257DF90F35BFEBE3E61E8EFAFE9903D320806B66BD98FE3E37607F40481BF2DCDC8BBAC20AC9D958090EE84EA4EC2D4E955742395DA0183E8ADC538F550FFBEDA8E770D3D8C3476CB008A8B51694A96763C8868D5E40902DF1C49110EF83C656FF395E14362F493A52D9E9AE7029108E6978F8B2C438E3254DE2CDDE818964DC2487B9C0B4D64672AC52A9593DF79812C722AD30BAB43D9F0CBA2BE937A90CFD46447D1149A9D6BF7A18ECB1C863EFED59372999FCCB2E72840F347D1B1D4766F39EC1D740C3BD3EE0CC3F27F0A09721E81F24C150',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf f132ed7b-3ff6-4b80-87e4-5b33b4f4695b','5266b91fe91209bf5ac27f3a5b9ae6a7b517caa5c63c2d08542d0e66ca3418c2',X'748E0698E5FFED8AD885175940DDC6E61C544680B91F0B8933E981913D1C99FC96E9903AEFB7D28FDE47921B4FDCC17F33CD18A1A906A2DBB99502E6CF7745B1498332D711E24D896EB2879FAD870FDDC053986BEF49070759087A0D68C2DE7A2926938DC6C9AFB3C3E99B0C80E0A2300DA3AED9690DBEB5FE9EF0D6510C6C6C239C5591A8B496F8B7AE680ADD20B5F5B0E85514549211F633709CF2F611ADEF6D1CDBB7C27715F86AA617757706769DCB62',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 8d817f52-5b38-4a4e-acc6-e576763e05a5','b93654ffcea3e6f3b1fc4244105a54b3e162f543fc94981efde5e6b936573be3',X'7A4614BADE049F9621C3478632664DA16E9AB2C1991319B1414DA57E2E3C787FF45CC8025488A7344590D523EDFB4AAD737A643E99F6411D5EB6332F62611AE659F07EC3AEA8AF99F37748C32603D770EDFE15359E70A7B97EB1BFEF6EAB2CC282A279980CC139AE1D06423CFE48159E6847998B3C76B7640FE305CBB76CB83067A901',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 78b4593d-7939-42f2-9c7f-907ddfeb5353','e9edeeb9d20153dcba6aa7601490fd713db61226fb7bc51db85bebe2f5afc09f',X'45874BEB09AD4FB510BF62EFC2CDCCCDE082A6D2587A613D34A599F6C3C874CCA1422817BA22266F0CE327F60BF7EE59474A1ACD376E8F352293698F265C2C797385B4BEFAD1AA68245F933B33FB1E9687E7187A239EA14297010494F77D1BAB03439A10EB2C78530DD2AE0A311B09CA92BEB0FDE55867072C4D73B6A25650AF4DE7663FE36DA80AD2B3BE1E7BD838680C3CCBAACD4D88E3ECB295F242A47F7C87BDA1A21300D17C0C7055354B24FDA71B6E69F83D63AE8DE6A6F281AD0DDFF26C9B430C22E7F6E81B52332334468DDEA92A2CE3C023E073089394CB8E4D05E7E1CD03BD2D1D11615D6AF8B2D43F88CBDF3684B38048AEBD0648320E653FBF2F21A61E82F6CC9E49867E5007B986265D58E3FE21B6E36B02297BAD650A56EC8FAA54A9C7F4FC57EFA030DA4F37F84B6EFAE08F4A3B308446B268CA8A0807CCB44DB353993C4A3FB6FF62F8ED20A016D0A0900557A6C900B59BA61C1795C2CFF325733F5C2600779D50C55C2E11EFB5CD1EB32C8FFE12248AA9C3B09C2539EACABC435A18D3C1C7166D0F330A262F11CDFD2AB38DDC0AAD2BA5E8E8E69371F2848714ED56F293B3DBFA7F2421B4CC5BB469737C96BD0D',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 4a3dd12a-9e96-4cdb-ada9-5b196ec0634f','265de0481df8d5e9ba98bffc72c26b27ad6e2cc14738c818ac21adf460cdb151',X'4A5FF8E51A9CCBC99BA666C5DA949E7669E1819CA7FCCE12AAF41860BB845D79F0D5650E4A39E96096742841D8AC16B0DC117ED6A9CCB7473DB74470A09860F5CE2A6A36D2ABB18D92469F37F0BAF8A3AAE5C4A21156AEE49C8832DFE659C080818A4145A947769126BCF42C6D2EBF643B39F45CA34BBCF7D71316D13842336B0048A6F02B9D8D4088AA9BF72AA733FD127E1D2A5FB4EBC283B0A582197CB01FB6823C8D3E461141E5FF6D8D61FE35F309ABB87C374108B878C667F541F28C1FACEF1528892B0537E8636B9F99E0373A0C52E9EE194FD44D335C6D132782244BEE149BE5CBD82DE34BEF3358BD2DF04E8C999613FB87FF85EED07FEA181BDD4BA9EB6453B9F0F3D72FB31C94A75EFD0CD6BE6E5F93EE654F15A9AE2F591DF8A34695B8BA361F6E75324D7E8FE918A2CD1A64B60EE838BA263F5B64306EF48286E0FC443D39A60038654D33947C8EF93B6992494D6CDBD976FCE57DB73510E2396169BF4395F436B17D5810D306DFA0DCDA29EB143511CF2A8404449F5DA5DB0DDCAEB5D2A3CBD64CE612BA7FC64297DE2CB8D63B8ECC1E7410CD863B987222BAB761476C87FD9305C8C3F179C963F2B7CE0807E999F5C24FA1DC5AFAE0399F831D185EBCAE2D2B6565F04DCE34EB09686C353FE30948E23A9D19F8F812B8F7BEBD9DECC1132C24A3B69CFC7CF4D3C88E1697653348457C6FA9A225112DDE9D9C2A7664998AA44D5E63655A14D69DD665ECBE2A6E5E8C750763ED50A60BB6B5377441666F184F39A4B1C80DE0F65E26C3123E',1804669200000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 982c0f89-6db3-43af-9f74-827c45ef222e','49bc2b66f7d13db7bde4436f6e5945931e0977365b211c37e8ca70a7d440dd99',X'1D973537653AB2A2D939088A9596C8B768AEDEE88A3974C9FB0E67CFECB1D2FEA2F68FC986DB7F38556BE0611C5AC8DDF81EE08E373ED6841BE2722F7E34EBC7FD2780E93E47C2507FC70C5FBC3A7D35125202B05BDCEADEB5B688B32E23170B01CEF8B52D31BE86FC335528438ECFB7ED834E07AFD671998A7CFB5AAC31CDEE028FE73CF2182FBBC436ACD56CF411E664E196B137B871E45E7EDC5E06FE70051FF1AD8CFEF8A6E2A98B81BBD2D7B02BC3CFC3DCB6763613AA953942099FF47F5722CC17705960E4F70E583EF11C336E6F95B7671DA36CDC70E115B3F176E8467CF4B8CA0D94B6AB286F549434E4F4A6DF4C049CB995B68DA7C9371CFDBEA17C462F1BEC3BF0AA9607DB3E20558DE8EAFD75466E92F583519B0E8ED2D818E38B95747E3020CF7EEA111A4748767B9ABAA8A15C50DAB488B192D9754B1CE86FF92828F11D2FF01BC033B571D913614FEE2084E09E21FA1DB4158D0629FA36F835BA3EB7F5E969C334F12E0BF120BA00E4F0C6F42ABC8443D3BEDA9932AD989A18A06DF848FE6A65C59089C91E81314A634DBD718E72F3EEB3903BFD18502A410740019436CDC8D51349DB8BC49E90D4E7C9DFEED8B26A6EA273848476C687D7651013593B40164F77F7A86B3F7E49FE19A479CFDB039FB5ED54F8E8DA042CF7AEE50968C7A6B75E83922FBE4F9AC9B088F96C419B36B2B822BDE88E9296D42066068C197EAAED108827E2458DA0D1EE6A179FA303A618B559997E718C5FE042BD0F551E9EFF259AD7BAAC2623C46AD01596A3C85102E5FE9C5D2236B9FDA26F239185751B0D6D8E5031374DD27AB89C3A5309B1C6F49497FDE392B40179AD70748E6D4FD4EC9E6F8F1E36605826D02D2BEF03E5F7A741FE992F55070AD912C4EE91A29B8C059024E6C67B3E3F455794D00804B38E195FD962CF049B3C3FC4E9D953EEE13BD543B1672649D873C03250A28B73CDC125625127A46B9B044D5D5FBFA634BB1CFB12D101C9139A4C9EACE3FCA488581AD7DE03A6C6FD3DC91347035340C6D59300AF0B7731BDA86507725AFE58A59C64C71150356BD29BDDE57A468147034E49D189EA1165ECE8FC0E9F4DF959C6C17B95EA74C6441BD04FB0A28B55E3B6E6F105DB4EDD2FFEFF548D793ADD5B261C5196C2423CCCE29726423587D5A8165C2793DBCDB25A',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 68140774-1d6a-445f-8a74-2f93cfa0acd0','c32da1bbd416e0658ffe0fa93e1135bb438425e3107e01a98136a05def82212d',X'31B5EAFBEF952E6A5442BDBFE8A80519B4BF82BED3B45BE558F5397C5216BC37B9A29E09B5D3DE7A9F2D3CF9D6D478156E5DAD73D415D8690C7AB99A8871B8A3F4CBDDE61C011ABFAD27880320DE3B712C28D92CA6E69A0CCB60725D57A02D8ECEF7FD82FA6E537AC00C5D604168089D7DC11A0C1030D8258791A147E79C2991767E436B199FB56B6E5D816D1D70CCAAC875FE867A7569F58E9B55B1D9D99990F136CE3F51FA37A77CFF5F806C2E9F9796FCAC0F7287DD7F20F104DAE6E7',1807351200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 80de529c-548e-490a-bf75-19e14b6cd7cb','45b154ed04b0e6bbd896966d68f9910b6485c35b519803d83d912ff805287722',X'697EE82B244A56ACE6F46795E63DE55246A3CE7974BA3FCD940E1F4556D539285DD6910A01E9CA650F83F3FD362D0F12276BB45C8AE3D1F024E9FBC0B9DA016086106B055D941138CC39CD7B23E77CB2938D08064EB23B7ACE1842689F05449450D72A5E602A3270952AC0DE38C28F4FF17FFD2D44DBA309B57E68A7493A87CC3B06B1633FB7F0BF3322E699017E4471DD6F814B4A20AB796EA2AEA945E22E7F62B05A575BBEAECC5D056821997D39A5EAF6DB84BDBBAFD5BEEF945EF0E54AEC337251C5F3B922C2C6ADC16350DC31E87A63FE645360A15564E107B5AA6F24A0035DDE938EC1857EA818F3B43D4CD04767D01FFFB6E5FE89168A3171BDDB1CE658619D471928E23FB86F0CA0E1F57C283609CE021B1C6FE316D1D8E726B0476D473376A13020CC421C8AB61B690B2F4CA69540298D0382AA1BD8ADD7E495BEBB0A10D74E5BA4375622BAE67B6D6F00F6C805B5E25EF0B6863D02F4F4636C1308EAB00F28D8F6364E050EF5257E84FE8C04A39B6B968847C4186E1232FD08EFDB2F53259043A10C5831CE15E0B6A626CAC0C5A62703E90C0842BACB287FF982F9ACECDE1477C2D71469352598EFE7A1442BAFD48F6D7DF42080571867A534601FEBF6E16FB4FF633B75EE6AAD3224C5803DE73B6068FD65F97585E000D5AFC93B95C380C857BD5A899494B5887B765F416FB9C8AAA44D6C92C935D2B64E7C1C92C529F360B235574CFA7807222860E37347DBCB880CAF35E5C8EA18AAAFF50394C1FFEB4B86904CCD2F2F1BE8070A7432D9B6DC348AC271FD466AC4D5A440858F4F40E231',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 1973c6d7-3b45-4b61-a063-d478d717dd58','088e73c69131680b2637c2d25a8738456d86c61ae0902fc5b8fe28f67d34127a',X'84EE50C761D684928F73A0BCD3B632E72BB975F5D65BA0117CDFB6C06A22AE0FCD4EDA74B7A64991579150D24D1ED96ACF6F4CB68588CD48FA8A4493D7915FDB7761242756C041C5B0E935C67C83DC497A93E7E75FD655D5C4D8BAA75339E478464199D45408411026FAA1B362DFE172C2508934C3313A623DED0E3306FE2FDD2F222B0D3EEE7E0C2A88315319DE68F95AB56872BB5CBBBE9F5F7C013CD65163D940A1EA3596BF7EA5E9A7AAAEF95863E5A6ACE52211F9812D3780637B3F67941BC8AB73300A73A688FD85321A352DE7E7ED7746F3313BBF1AFA4DC148133EE706269D847BFB72A65297092A91BE38380AF31187F279AA624AAD4F091A195E117A631BF4A825F6B69E6F8E67ADCB79A1583DB05678BA10CD7D2081B748842B8F3B1046E723E163A01511CF085A9934C1296BBEFDCC1F9C450FFD71F80A77946C827F647CF1A0E7C6D434762CB11D71FB6A4C6D0B281A7DBD29375A0BE4617A01406CA185BC2DD25135A34BF1C9EA2EB4A423DCF40E0FF4252EF6845322B5F2D7981DA3B0CD7191898EB1FB19508DB092E7487386D5DE55CE145A8467777D5D131AAFD1F2CCB7D4C9AD93A71C6FEC5B0AEF5A92B805502A4105F3EBCF88587F5138D0180F4C6F1B71E0B592D5F2D150677B8409ED962EE6465F3049FCE20B2FE596B7C1B2319419F83954E4CDF7F92151FCC203180F3E2EF66C47D7ECDD566674AD1F624B8185D7607C09C32134C61534CABC367996E0',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf cbaebade-38e0-4e8b-933f-62eef50e12c8','21119f96e11e1e805d9dacd1d5c5d08d808685ed524a0c1c02b97af55a066712',X'CF7C78292D83C30B6CDDF65D8210753E0E337A58FD13F1F8A2EBA067961556BABD1A37BEDB11F91DE7FDA07B1893E0B6605BD03984D6CED0E7BA8A9C96EDAC0D01DDA40C82ED20962664811B78061158E1684C9F7B442FAF7D503769BBF0664458875793784523472299DFA8282686CE585ED0F51ACA1FA004B85364F90B7794C0873EC1870435DBD8BADDD3B28996E9377C3B906E2C184E531569D877297E73B00E8BC9736455580790E6A6EBE961206814D87A6E12380CDB21C98DA88F85B8923EBC0141A76B44D83F310C0D6FE9C54CA3F030301211',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf d801ee9f-11c4-4b8f-9770-336a9df77b1f','7b975750ee994618c760b5cee209b3c6e35a3fbdb88b500fad2a9a4de742b432',X'4C27D718353EE40DA67FAA3BB4CF0D61B2526B6176F7224971242C802F9BB2A62E66DD67EFDDBA38964FBAA298C9ED3202CE436A60E53B084761CD2A6759DC52D818A07E4CE5A6BB564E69F13A2C4E202EC3EB86F2F0285BD5A344089D7FB30776829BE5DE13929322E34BA19110C54399BBDF8433688B213B280BEEEB1B2ECB267CF78FE26F5E450F9E90759130941D6CB1A6D770D690DAA7FA1A43752734E13771B4372D0518',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 3bf71611-c684-4436-afe7-0a03928765e1','848f581289d70e82ddf88c5c9b07a3593ffced0648fca4f8ffe178d8c2a44acd',X'25432A13B1CE3A1CF45A330590F92BCFE018EE0C014CDDE8816BBF66E4064A265D23C6DE4DF0654418D2B980D1AA4A1287ACF465A82B42C5D039B2833FE047DCBDA18608EF18502C3EAF366B3D94516026A4B9519FA7AF8784AF38673A1BEF18B7F15633D6D3343B118353E2ABEFE95CC12BFBCA2D50C13C3FFA7B41A52BA72EFE307CFB416F215F791083A053B6DB6B1C0D27047047727104D464E3F7AFF383D5DED743CF33EA2C9774AC9ABD241254B959D93138521A48E9CC1E2FB489E71A9D05F951B07A91DBC33E0BC521817FCAD380289DE69395B1997DE4DC36567A13611B1BE18D5C73DD3A5F8F1D0B4EDC574BBFB218CE5EB304936BD116FF50A13E4A4F71B3252F99A09BE0546E7C0C6CBEBE6B334AB6A365B2ADF4361D9FD2AAE0B866DEB12E0E8DBD247B2AA0686D90172EA4945D36CE7FFDCCB63817B60CCEDC28926A0B4553034E2F1340E9A93CC923CADF8E5AEEF7F7CCFA728FAE22BAD824E8C464C30D64AEDEE796578B85D89853F8C29756BDEF05CC0AB9EE70D343A667DE0CE676BD4EE354D38A63C2F48D065934BB2558139BEEA618DBC347A0F7305D85ACD871A9F1FD86C965F6',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf d9cd8d8f-258b-47b8-aa10-b5d5c919210f','40e59dd579de01030b8bd4da3241748caf5baee238c14b7f337f2bacd9f84e9d',X'6B87D77B554D564F3374D3E92A965EBC197464F4ADD86F99F6534D12FBBA8F29A37D1C4FC567E9529E9F73C04EB2DE50F545BD04F5C6FA25D4A39A708918B3BA93DEE8B369D17CA703378D99C307B08E4781F78EB288448E2C2E52829EE7B7F08DCEE8530752DCEE31F0DAAF0E6DF24BCD208CA8E153821C6DB1B650CB47FA2359FF732672BFF23F906714F8EAB373430B017737076E6EDC4121F257BB37587EC85B02BC5FFFC92F79A1D6069DBE4B623117ACA521605BFA0BD326BA4DF7A5433D1491EDB59F74D9C1C30D894822B35C0C839F7BD5C312CFB583BF94E5F0FE2F41',1807351260000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c e339c182-7694-4d41-b170-bfb27fe0740e','ad092f80e22cab082dfd0294526ee091b41b8ab7e388b816f923471ce9e280d1',X'F2C7FFBABB579A48CCB89B84EFD8D1A753C7D2DB5FEF7B256AC714D31B6F6EFC61878D8CB78148CBC9B3ED82B5E2CF7FE5BCD67F32CC46704724FE0171E8B08B547C429A45D37429C7C41AF3EA288F1887C725CFC6437ABEBABCA3D9AEAFDD96A653F9311D01BDB3237F1DEAAF53A6974C9C435EBBC7318CA35346F4C6DAB5DAA1CD49FB365984991E5F5BF49C18869AA8996B1B54BB6567E9011392A9139C431D06DF8838E44E421EE68C7186CEBD418F4891FFB56D3E15E2A1A488352B31BD624EA17E3CDF285F9DE5C16D2053DD54511BC76AC6A8E3C164B3921DFBCE73A53051306C4A5E33FA222CE14289D5F30478ED0EF740340BD732C7E865B0EEF01201A9554073ED3CDDB4AE507CF362E96B6776E9804FF340ADC7BF31F1768C8EF3DF050C0A3F',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf d3b9f54a-e5dc-433d-b7db-3c6525d17d2c','5889e850ca37e8b35e12010502b666a44bbf6bf34f4271e0181e1c7a8ef85de1',X'DF896D823DD8011C815885B0E18A32ACBE7DE6EA0521AB6F80B310BB98A73DB981B9366926CFA312EEAC148BFBB4C8FCE4B623D573360FFAF4C58DC93E25EE1193BBF4D462B81D89056899F9F7373CBF5C7CF698537BEE2718024E4040E9EAD1A117B7BE6808C704B8EA7A81CF7AB573535D896FC504F939114FCEFF2E98C9F1D29B18771E6D8F2C64F2518FCAF1DCD342DB86E4D41AAB5210E96527B5847152336794AE77560C5749F2CC0A08F79462B350DF6E303299BB0A4A0FCEE117D005BA37719B188B60B3137F84F930445AB2610D193F1B76400914945BFBF54664EE8E2BF6096ACDC9D8DA107F0E790CB762F4E3B67261934E8314A7AC6F97D6F9FBE7F052754A86A33B0D528098121C3BFD6AC2A136C6D9D97BCCA6B4D1EC6839951654A7A66AD3ECEE2579D8C9E0A89C132324CB238280E1F4B9B64B873AD5F42EF10C24B8C68797797982AF14BB87007A1BB3AB23F554B695F16BE3F51F8C116BCA2DCAC2B59BFE038537AAA5C931D1371FFA8AC60BAA100EA411674CC16279FB37E85568E5CB9FC6A68266B181281B9069F3430B756569270EA06A1B3B0CF39AAAA253393DAD81F5550BD2ECB1717311D0477422609D324CE8EE2BA05AB5EC38F5118A1594D6AD86EB',1807351260000);
INSERT INTO "replies" VALUES('usr-fe6dsgxfpyyn 65367cff-6e03-44ec-bed8-b4dcf5b64fc9','aca96280c007157bd164a59bd5cbb29e817fe271ac807b28cde058cbba9d4b77',X'1FFFC9A71384E7640443C806255F6D8C52F5FBF8FF77DF9A366220B9CADB80B66F250AA723214510F044859F4418C492D2583F725CDC14A779F125BC3CE59BBE49DF864805A8869602C08752CE8CCE1415C88B2E1DD214724B905E5CDE12E3625901313AC50618A4EC9C41DCED2CB3C8FACACC27EC8A5B005340EFB75B5472C5E57EFAFD236EB9B5BDAA000BC5A82FD167DD6EE62C1454956DF34B94BB432A6785C9929CDF5750D56D110BD5279EAD2ED151ABA40D54172E642DBC160B2A30F021AE162732F5AFCB122493DEFC7F17EC9AF7FD01D203CDC6F36BDE0C2C916E4159A79D909CAE96F4762A4B605DCAF24E3158B4505A40E7A140CA39B126331C479DC7ECF54C053A799B603A583AAC1FAE071E98431F6980D310F80A4BD552659BADC7C70B05C710338A155DF8D62A53E239621F067395677405F9E6681379ACE52F0090A9552761B6C5B7CECFC7A1FC27C77D0C27AC8211CD08CE64866A32F05EBFAD1C25ADA0D94BB4867D4004A8EF255B0024D9154EFD9C9D1E7B6D80E7A15E70F3A49202289487B45F157A583C6929E80397FE4048C964F2D7393055D62E0CC22CDD37FE6150530F87DBADD01B0A2D9B9741661A9987E94EC7B5ED7BFA23175AFB98CE14B33ACC3DA17589BB2D5B53DDD99F9B281740CD32D2330C512587EC5F80E1B40383760CF54F175C4F241F553D35EE88068BC61F3D4592FB788BE65595665F0E4EBF49FD54604E067F4E995D8EF2AAAD6DB7031C8B23D2D675C1CB79557E692B859A4F9190872E6DA91DB86C3915417A7932E5AB0E8C17E0FB3023D0DBA181A294F2C17463D9DE386090974BF1EFCBA2409F12363C78B66FB0EBF14E3F0C552EED5A0FEBA855FA0A328C05CFAD3D446AD70C39CFD9153865F09ADD138281C0778CAD6A70064E9516301B1D7B4D29E41BCF42E14B757F7C9B2FEDB206BDFE6DA0B744F0173B1802B4D72DB1AD514110C5E4C1EA055DA407869BF86FBB68129327D1C3D36B6DBA7A5845C6EA6AC2DD2A17517CDAD28DDA1186009DEAD66F15D85113CB7F765881D9414681B27E572C8C41B16330F31F29A9BCF4A80AC6B92BBAF599E6D9C4118E4187A0DA93B7EDFEEF72C17666DF520A54F3E4C975B3807D811C11550EB48D21C3B679E9BA732DAF3A1F5743061A5854E811F7D5E01D181A6A8252C7E14F8879E06548067E9F61D24927792F03A60A66D12FE344AB764E4777C1A10DC5BF1917C90F14A4FFDF878B0FDE39E76E914971D3FC5A9B8047A9E5C91BA36EE5DED55308206C68AB98CB1FC9740ECCFDD5A70563F7B42C0A378D1B62B67C05F18ED17ADB5EC6841E2CEE9E64EA065618C1C0AC057BBBA906798A2C2AD6C0198266F434952DC5F4ED4DD9A86C2D5E5954AA04F6EA31896A83A4C9F9325CD723ABE0D91D',1807351260000);
INSERT INTO "replies" VALUES('usr-fe6dsgxfpyyn 392f5c53-4d3d-4607-8e6a-e1c1405a902f','359ea44090fe8aea85074c5e7a3e2c2066ab49ea8b3a079ae490d3d0132728c9',X'6963A4859D54474A0C68E18BECB1F9F34E8F24180072AF72304E09A04F8C97ABE3354E596B1AC92213ABCC39F599CDB330C7CBC13F4581B454FAD1FB859CE491197B9C1C0E2034F147B6EEC38E4C320445E066C0B2A622EA3B099AE8E2C562260446FB945044A4032513598D24BE0B607BEA50D2466672D953241C5877C44DFB38EFF6400B956BD1A75044283F899482ADEB544AB87C87ED96C4EF144B610875306800DBA59F258F9AA14BA86B26930459EC9DD14C001CC30F41F290C3F0DFC26175F96AF59A882D2BBD85C4062B23A6B92D70432F21E2520EBF45424E98405B9B62BF77EC8FE54A5D070FE0057713E2F4F56CAB3DD24B98F3E4D9BFA5CE36E5D3DEF5',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 11431071-a118-487e-803c-709515a37766','c7294dba47ad8b892b3f0caa93f060c8a550cc466d059f4d087c84675e4c74e1',X'FAAFF3B8DB47D55ED5DFE19F5FBEEE5C8377AAED448D2543013873E99ED160805CC2D19C6F096DFEBE14F013FDFD31156787A31188241B52CA1542189564343C851A9A63856877419533EF9DD8648CBFC6B307975E74B1499EC92F99A2954F432DCE3A46AD50A54E0F53E9EBF52BD4393ADD90B86FDD5D6F7E3032639356765A993B24CD758209FA7D8E0BA01C5BD2FB7CC2E5D083A4BA16213C0EB1DDE0B5775ACA857A375D47A9B8E07A1166D21D55C4755D8BEBCE437D32833C7208D5D6E2E49E43F5277CED5AF2AD5C438E4C2F421F797E6249A44527DDED7DAC69D3E316D9CAC2315A4E7FC4AADEC2D5B0AB3B10D83E35A43067A8EFCDDD3C0D8526C7B34BAC370762BC1906B6979153BED0E7ECADB27F1151C70B23E5C238DB06263AC83F81E3036AD10516E20A2B9425B439500D61EA6E0BD7F27DCEA7DB562FF10EF3CB62BADE91BA41DC1DB202CF1B677E0D93388ABC211A224FC96C6A9E21CFA0904ECF87FA93184B9B7DD4F2B3B28EBDF524814EC2C3E5BB99BE77C239B6D30B035CB095A24197E967C989D96DCEAE4C76F8DC0F1052A13CC9FE39ECEFBDEDCE25ECCDE6C0CCD51869FC3E8C9A2921EC6B649B8101A0E730AECAA29BDB1D1BD9C0277AB984A9690E0464F0E0B8893295E027BDD029AD5B1F498F735824C42C43915367CFE538D07C38D3E0AE2025FDB4AB5FC0CF2EB0E6C0417EC8FD9047FD2403B1ACC53266AAA6069F6C4A592D2BD081918080281A6C452B9E59E3DF',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf d8dcda76-5f2f-4c1e-93fd-c6d6dfce4514','15d27a9b688511269e623da1d8786508024984d8f787600b796d74a3b1dd07a8',X'99C39696665C095115F3279A713DCCECB3A1032383F224F8B0F035B9931B51ACE6FADB33C504A1D7251D9CFB01911DE6727CAA83279A7801D4D523BF71A8EB9CDCD9386922323E0B9EBF948DFDD1840B78E594329B597D26ABE7DCC57826C72A921DC56C36C3060FDBA70EC502ED98B99C28E188E705C5960459F7AD39737CFA279E8F3639DAA4CA4433B243821D2777856C3ED0938F1D3259D606D573763DE8A1107E683CD3DB4B5F3E2DD04B9D2E34FC022961CE7574C22F248A5FB889B015A43ABBFF4312C8AF9D3D50B0A2225611A64FC6F13B61D8A951D4',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 3349e44e-c8dc-4b28-95a5-42472e02b827','7b926f2e2e59e879dce4a7878f5e9610c62dd93cd0503b3b418de1a954214ff7',X'4E6CDB5FC5E213520EA6DDFC16876A2221A2B8B0328A49E6549775905E49ADAE4DFDCF15A2D726287CD5CC281447A0A38B98B67F2F63327F5A12F08AC9E266BBEFBEA6945E33732B550D08B8534A57ABE221498EA295103DEF000D723A61DD5B52A9C06B556E0208B0D37E91C46AC240FC9716F7B9A8CEC5E145A64775EA9FD69777C1240DCE4AD44FBE496A39BA58B383ED0D80AEE3C87B98CB67C3EFECD2FEA3347282AB16E5162AB04041AEC62F902CE53998432716592695FE077E103D8F3515C91952C452D3C203D3F1E97FD25C00C93190F351BFCD36762DBE2F58A9E512E30FFBCE6AC6D69C3685AF9855DCC115A47E88CEF4647FCEB2B9739E873F2A7089B937C55DB1546CB3D0CC078356976867EBCEB41DB20F091F4D92EF0EB397680580171A2CE7B815A32F494F532B663246CBA1DF27A46DF816C36B35D4C7A0C902DF188EF2290143C3C75E2F65652D4E40B12887462348644AAE4F6D38971FE8F9096E5FE007AB34C09F037B3946BFE5C878D96596D9585711F4FC8B4EA81E9A28E4C429F7F8E898F78F9BE7A5C31544E920AA433F3D0B3483504349DCE9090F3F2B476E6DCB2A411BB05E2CBE55FD77D99060AC14FCE4830F73BDF7A5578C8275AD',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf b65726d6-0b34-4dd9-b36c-2fce3eb0cb2d','90b12305b6a4eb91ba8b718260676e5623e5a7b4ef441d1da601809939ae0835',X'4C1C76675055A2C64C66C570FF2E581C318BFC42817FFEAAF3A7DCB71EC1563F380D476C304942AACAAD1247B90AF47DFCE979069639210A11010E6AC5290458B8F2D3F0DB3AD028FF89B665C5B8966B3F5F102BCA2C5FA4832EBAA51F509E408899C94A0CDF0820A67B84DE008480C1510DB43C682B569D4DB93EFCE5356B4B6ACA239DE5E7FB6AD0E8C5AC9027C1DCEB947EDB042837A96E005ACA4B61021C45701DE9AD09885CF439',1807351260000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 35cf33ce-41b6-405a-a5ef-4aa070ffdb97','926fe6b6f78cd6a25104e573762f8cc1b628329d0e16bcc39c4bd163c925ef0f',X'C04619E2320B562E54C9D93531D2B8A027FDCBD84D1090373D734CA1351C1452E0CC0DBDDBC22348E6A3300354C281D68796D23283A046BF85F1A0D713BC6354C1E7AEDCFD36A322C20BDC75A70CB91C367F449E8E01AF9DD62E2BDCB7190ACE9F7CCEB71BF939200CC0C87622C03A4ABAB8FA9BAE920FC5F1E75813D41A22DE504264AD77BBB89232CA48344C5006E240FDEB6EA854F62AF81AE1AD051E3F0892BF72F0A99466C07D71B3099E1B0F50B4340E48FE377342B02A0BFCA45D6C6099F923369050C85674514BFE4D18B971CD0A48CC973A027DCDFBED36C8ADE69B2614E789C31C49CCC25D7C2010EE99060ED42E399204FD94BA894CDD67A1A2BB5AF03C8D29766E7B17BFB0384E3DB932C70347EDFE1BD8831A7DB49A27B13DA534A7E862444DF2A5FC6127D7',1807351260000);
INSERT INTO "replies" VALUES('usr-mm4httxn43fy 0552853b-20d7-48bb-b6c1-2da2cee9577f','11df959c87738bc49f3346f3962f398c0b196ca0daac5710ad05d38fff69fa8e',X'195A4B684662C535F759C5E12C917CB6F67A7477A1CB77D0489D310FF7B0CD564165EDF41206B07F6798A81AADFD0DDFF30CA0A5D7E74508E8A0D1A17F366603FEE3E98313A9FAF41F1CC281315288B83E31387D34C3795120BD06446DA0D87A3339FC891478490FA78117688E076B9EE40CF356383F3B2D9B1D330B1E0BBD8B530F0E8C65796B90DE924D7D6948D2779CAFDF2B8604A40F56BBF434003B67EA4021115CECAABBE04F75916F814D1E23A017E060D1E0801EE3B6F1A58DCEA2F068F340560FAE218B7BC16742C40AA7E81CAD39FD204A72C5CEA19B7D5F693CC4F5A35167D5388BAE7738758FABEAA83E6B9D98026F440CEA8163680C209B98B68A5F9083A2B456F5A21E195A7ABACAC306FE093FDCF1D92BB3AE7BF5306CC5C7E2EE1E80DA2C3A538DC7F496818667F758BFD4D63CA80E46621645B30084C467BA41118BB8BE53009E69BC82B333D41BE847FC7B8F8452FC2E7CEA6B8045EAF2550015732BD9BE8685A8819EAC46D53D6EC325F5C2CF786F72D83054820C5ED324DB0CAC0CAE01463D4E298C7DA1A4EFC72E7B97D5E82354914BD7DCDC0D7A660326300DCEF3878D3F430B5F92917D31B7A4CA8C3F1D928DE6B94B0AB3F2C9C368E8F493580B341ECE10C257AB9B19A13A38E5BB50D54B6EE09C339F4DAF99B98A3DB694E937CE349B0257BA19F2B6BE5D29FCECACE8F9080C307D1BB13461AFFE06CE5815E4753392DA7D2C758F6F1F84719685CDC69CDFB3B39ED45166B43288EABEC41CBD36A71AD8D01B61776819774AB6365AD3DC26C7255EF3BB6274AC22F9447266B6F2A18CFD96612F0DBA1295BACB29A9BEBF4D1F655C5D00839E34DE9AD9A00068F041D53C30D14B1BC9D11E2A84AE99E8CBDA8E181D085C6002E0EE9FCDDDB71CCC3DCBEBCE45AD4D38A7F892B4869F141FE56D4797BB55E9C34A081E232C164872ED1BAA6C75BD7065311CC0934741BB77D9EB8CF7A2D6C81D62967B16B8996511FDCB8CFCB6A1E01B9DBD8D354CB610B065647AFF62A8F04FE842B1B406C34656D395674C277CF33131F243F993D45DE836C76244496355D6F25361E5CB0A530D7A6502123679B9DFE13214B4790D0BC89FC228DF99B63E659459AF4E65C50BB9F968F140A20C9A5EF8D8A567FDDB78F89CE574385326486E9F54760166',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 0146fac9-5c28-4e0d-9755-a1ee47e3f8e5','ae2fa2ee72d3a0c3cf3bec11e2d82a72079ac620880b49bb7da47cec83e358a1',X'B64221475FB8C17A285D73E96E9CFD216AFEF9E2E1FC525F86ED738BE9EA9BCA874F761D10BACC7DAED5892C5A0C214D38A525C1C6AD19C5888D085E664164010CD556ED18136CA4AC6977538DB624950608C6B2EE732402FF722F31B26D72138F7F46984DF7DC8703666561FA8EF5B4289890920C02142AE14EFCF8C954F73759129CE21698EFFA3E49E0AC8DFB31DFC956C46A4D95AAC3C916',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c e599de98-8dca-46af-bb27-e164255654bc','12e22cf301bd5dbfa531b643a0b021941314bad998b60668527db00b1ee37889',X'7778E4B3FFDE4AAEF8BE66ECD1AAF779D33EA6C3CD498F43AA2B51D5093668131689A45A24C9DAAC604F6EDB26C491E9E189D421AEA7591CAA044FE4AEAFEFB968C34F682BC30CFA5D75ADFC148036940E35D31148C98FBA9C36D8450328A3555F0F5F15303FD4C4F4BBB5D9C3AD6D8D32342C47AAADBA42E8D00D39658CE353B17B64AE4254300B0AE8314B1AA4C328C2759618C49EF182506BA46CD3B39EF06D0F844EDEA67EA6FC01F9903ADACD2C426E9C31EF2901B31F7ADED9EFF9B2F01509D3FC23FC2F562E469A60393B4EC706FAB16B1A85EAC26AFE90D18A95A182BA665CFA9601642848AA756BED8BEAD29CEBF8F55517026CF771F97DA911697DD34CE4AFEC6C7621C107FBCC185BB7AEEAAF5BC0CF9775AD2E8DE123D698D8E97E8609753C',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 56ee65d5-a399-466a-9f72-0cc78d739426','ab408d06f58ed97924e10baf760658af195aabc0c24766e7a7266d3eb06f50d4',X'BC43C8F9B0C6963EAEA72F39D786289BD16B18B4D17159010BD86C36637ED1AFAA5E5D469F0B688BB3181963DE3957654CEB238A7862CF4FC61E4B6FADD42431E94E7EDEC96285B4E685DE981820D0F3539475FFB7B9D144E70BAE9551292FBA963917DB29C4A670AE3A29D3F520C0F5C9D1FE15AFEE53F2FF8A75C053A10D7C908946A12C5F0368546A5C5D4A235FA40F708C615BB739A65C0531FB49A3442BA3DCE363570BAB5C84B8F2BF2B26F765AF790C07DF4D167942DED8AB9535C3E7404771E58AAB73E23E97A944C74674F63BCF8EE625D3B12DE52D82D0AF0F44566622EA1740EE55295488DCB2AF3F4EE4D2D823725E426559828F2A1ABB20DA0C29C7715EB4D3139FBDEA226C5E',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c b0045004-6af2-4780-a74a-4bf57f9d81c9','27990ffb321523c013754d7d85d8121ecec97c53a5bfd2d696601a9d03dc78db',X'411F892DE1509EDD113B42527213E5B62BC8C206CF27B85701190032DB229038146096E8416D3B31AA7F3ACEBBE5C753CF0A1609A96161AB89F0D0D132428F19C4B62A56458650C5DC75EA92D264BC0A735F73B75D092CEE544D151682F6C7334B72E43578AD24D5E3A3E4CFE968FFBA18E2B8AA75C05E3779050E46056B4B9BD802F4D0EA9826C83BBA5B622BB28C8F7F3A8CA644C694E8E53884AA1E246D03F901E7933A3799C30B0C2877BB6074C475627C4FB5DC6B1C9C3B2DEAFFCDD151A74D63227EB3CA930DEDFEC4DFA049B27D7D493AA64895A4401B17B7BEBFFC18D9C2EB650B298BD243AF57744AEA942BD35AAAD1B4575149DE02402DD43843FDBF54725F3F1730BADB56B093F59657CDF687EE2C5A0A2F85E65597E82183974D63A56629C738ED92EE7CA7FD32CEBADC71212F667505A6742A0A5E630FE7994F0784D87DF6FE43D82ED3FE990517EE0A77C29F3E96E6A853207778E9F663F1DAD200',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 1ee1716d-ac9c-402a-a9b1-8d65fb29cb9a','22cd89e1d379fbe205bf7399c54d262ccdfc7e7a6215f62065b799694d2d035f',X'9D4AE8044BBF19A57521565A92B33C7E68E7146856647FADDFB8A78513866588A6093F839C10F18285C82A8441A16B70141E82C9BE134FF898A8412F183003606CE6EC4B8CA4BA15FE26AE358C0DBF45E2B735BF917A8995733E828A219A00E034B0E262ADAAE20A6DAA4B3B5905C45E3CEBFB3125F684865C9B15D1B457FB34949F05B541A897B54560AB59AE5963E33D9A382D397D42D89C2FB01E9A80D52E506700B1048A15DA36CAB5F735327FC1F5E39918EEE84185174369F748068D220318A0768EC60423C60213644B02124A9D6E455DA2034B2AE026166EA6DC5C6EEB3919447068FB81E2C6A89A08363B2F7741EA7D31ED658ECF30B06F7F1DFB1B144094F26C44E4BE305C35FEDBE044689B8630ACE7B314D2ACEE0CAFCAF3D3D49E4ADCF7AA6FADFF9E5ADC37CA5CF79B548EEDCDEB011132B7232A8225EF316AD5C6058CC123FC88BC3CF4BDFED2998259114D27D5454D2F0586C6312900ACA4D4DC15C5FDB1EE091CE7AA146B91D99BA2C1B8461CCDC5AC14ABCF456C6D588311881217269515A303FED475B380A273D76C9F40FE78EB28FC7152F038AC9A6E1C382D255441D380FDEA1AC04625F85AD5EE8DC71D21CC664320853A1C62F438510E6BE08B9F39EF9136200ACC5E6EB9FC8FE5BA946B8486CBC4080EDFD728EB4C1AF20AC0E95024E2EC17EF69E287676F2002554172BC820B86EED309A61490AAB6EBF464C9FB5EF97D755BEC8B15049A43BA05CFE417360EAB824268ED4CE1BC0B67E1FBEC8F7B2F300C3EDD6597D1D6C36E6B0EAB627BF4F43F35314F2A4141DC64F90BDFB0E05845DB072E7EE799F96744E234920242D9E52444B5D0769EB3A136488E1DB464FD66534A536CE3F8F73813ACB941434B63A0A67310DE6E620C707FE00E92FC8AF30C9CB8B555895F4BD6089E2F560BE6E4D9F7E01D185534A53785308F3F929D559698A8D0BFE5A1E16DC4AEAD4C565034D498F526E217A709C74AB4A7FE6E803E115B3C0E361134C4E901C9AD5E903F74D5941AEE7A8CC305E41086AC3653668D5379242EB05CAD252B62497B5EEB31B51EA61C906430F5C958D4D087EAD1972079B2350FA27D849D2FF778942235CFDCA837E12FB36AB092366A7C9881C41E9E81DE34C0465BBBF3028FEC7760446B5F83',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 3bc83585-41fa-48b7-b891-cafcee570ac5','cce9ad0aa0a7746cbdb8e997c9e8ef8635411c426a2afbfd74234606ba3be8a3',X'ED4DDE9737345E17E4C0D70EC0B6481C042D8EAEE9E4AB6411236745323E490058DEADDCDF37F2663012314699670DAC3454BCEF821959D68EBF7C74B32F31E3B33CF988A4239DCCDFFDC61F23906ED016A6ECFD66BF74F2A5DF803FA7F6FD8C8E07FC1EB4F6F62D7ED6512A75B187F50E3C147A0C0BCBDD25022C72EED8C0F368642A50128B369BA9543A35B3054A11993628A505F7303C1A5C94C1B28A5DD25A49E888747534E72EFCB94D32C4EF63A4CFB0A673C1C996DA648CFF4516A54763B49D8B5234214489A01EA5C182E8BC5CAEB647C0508C9AFEC72F67BD09DF5FD840908644B6A2ADEE9033ECCE9B00EC2F704BED2179CC3D30F2215D0F487279B47C9116AC6B7F052F84E2FDAF7F66E494A6A857BC977F5452E2B44013A63D232A89096EDBECBFC5A02B3649F57BF4F259BA35E31CD8362A27ECE271A7A6689366D4B3DED37165414F505571C35D558B0B7EBC73757A2B1A2EFF15839CDFBE488505DF7F6F79BE84E3C0FAFC353E9EB3B24C674D56366FE36F19A42063D1895F507BA92E06AEEF6A95231DA1D9800ACC4976953ECE873722BA18F801428F024250B5846B896BA05E56274FF4AA67C6D6F128B7B6F7C540E1E18B58E669B873D2D21F9F4C04D897C514A97C66A93DD19F335A1BAA9999D776CC133652BA67E54CF055546132EB0EBD838F02BC63AB3437F5F6B6554607489E22A58DFF4D03A4AB50CF14F23BC0CCFF61194DDA3D69FDD1CCAD0BB3E82F6530753EE4B6E7C9423AC7F46CB0EC05A6FB89BF40E04DD5C3D707AA050F8651F1E946C9898FA06D783228CA15D011C4269809879575B7D3DDAF84470D76545472C619E68FAC1DE513D30774DEC51D12CFB87A975160F90F7926846E5CA80AB8D0016513D70F9020E88E7D8BD7FA013D51BF3EEBC0A1CAF9451B81E2041564D1EA2F413D8156C0A6ACFB87D14E20107BC45317F9CFF6253720BE6580032F59A8C390E2622E2F70D0544389BB8C499B5DA35A9E4D1D670D2FDB16D48A62E792E39A537C41D42FB09DE9EEC15723F73230AEBBB608527BBD8B3A15D217E94E28B6CF3FA95A2E519FC8D613878226946A91D6852B50624C8371C36F4FC976CEBF0B25F1ED0EB1B28927B31D7DBEF7800BEF8ADA3DD2370BABB02FA2BA8930294EFB1D279BA806CA171D3A4F7103D32CECA4',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c f25bb72b-68e2-44a0-a3c1-01f25a37e6f7','f3ce9b2ede359b154abdcf752ef9e7862fc6281c262e29f53b4954e4170be8e1',X'8270015612D9543931E5574F00929C9216FFCB153B0905076BF45C11653370DD94BF65D816881D4459EB66A6DAA346B464FDC6712C7DF251E909B624D27E9CD4B9CB9D0D7390710685CFBEAE04AF14D369B7DE454FBDF48FD046BD7B9D8491F8591D515CEE8B8B2A40D8D45D47F2ECC18B963ED79ACFBEBF2F89CABD0936BFA34F03FE089E25F6B1FE23BF0E14908D073FA69A478BCAE61A78E2B1F58D433335E21335D806EB8B85731EFA8BC0F7C147EF678C2ABBB2C897A6A7B30FA27F140A51F50944F23DAAF953AF91243BDB4A5014152713A5D81A07F2EFBFDA6D340317CC3CEA7B1E49B8D07B533D3870F9C19F3DE3293B3D42F3CC3C8E1A66A4B369DEDBA546B4EB0CD4871A1340DFB1A72C4EDF621D0B1036782E9B83A4E5FC2530D81BE0ADA6EC7D493BDD0FD15587E5D877F04DE48847A2936BC909604DF91C6532EDCD0A3BCC0772546F385D717DADB42E2C1E69F1F41FF7F10D67D3B6CCCAEDF499ADA5760159015DC2D50303CC42381BC6A625E93567951DC08124453FEA412165C7233DB51EF17C7EB88AF2B2DFF5BC923DFFF3487D90878A689391AA0612FB2B5EDE9557ACE861BDF5BBC022D207BDA51F880A2CB01DF93CD20D9D2BFF30FE2E9302FCB6F4683E1510A8FD6A01ACDEE2942DE4E3B16EEAE90446D4DE946C6399B7F2C10E68956669D47B4210C24822902067E4F4F449C2E29DAA6DF9BA9CA2F9D026539032D1A7B23E06530A92129C1DCB97BDB0C91FCBF45D31F719EAA17045581D32CA245527306CEDB4A47456724CB05E727BD159A0351AA829F6A4067E4896D3C81DF2A20C3E532BE72F064B9B5E43085D53FAD68AAD1DE1D8B9C2CE720133C7B6941E3650AC73F163C432D74A52593CA52808FEF02C34F71B0ED706390B46C78B4FD49B5BB46E3BCC0BB57B368D45AB3D64DD4AD1CE9685E74BB4BCBA54E1F07E2097C4C1296C00100610E09EA571EBF02143C97921EE8CE78F9050480FAF6A224BF6C89B15D408DF22C96504384C139E3A5526A8C9FC066970F97367CBA236B1D67E9986FB1EBD766735794778BE1C269C47E6D35D2A92E6C94E4DA4C09995CAD3AF467538C94449A12CB896B183DCCFE6181252FC91F18EC4857CC015B02FAA5BCAB0E2D2119E083A332693DA2F87DDE6FA2E70870F6D9E2F4CBF70275B513C0F5EC88A0AE5FF248C3C8E1882BCB5F6AD0B8FD2566CF48A33166F7CE9EFA53DAC02CC9A6C76263F9FDCABB147CBB8505DB9F7D64406514C3711E1354F58D70165EDB0D5C060CA08D901E397EBE762F74A6236A0C0E062560DC358FEF3D0C76CE0A35A908C9496E46DD56E80F03221D82A44DAABB9364DDBCDF6D2E379877E76CC3A74C1EDB05237DC058C76B83CC94AC97B9D',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c e7fd4805-1001-4c58-8f2f-b00818dc56ed','b5ecc9fd2b1930e61ec43c7645b5b5ec8b1f13d4f8c1af838104061223798de4',X'9CAF7359E7544CDFE1757F0DD5C5623468A7C233DACED2789613ED600A7B1006B1F84974888C9307CFFDEBEAFFED2BBCE6F92DF7260A50E13BCE83D541FF930CE47F37E70137E139000DF5E0D12908E6B001F64A555812039DA63C686D8FB1A745708D068964DE7A5C829B162903EBBB8D34B5AF991F25A5BFCCC37F77D2823E7A841C37316597FCCC0EFB4A9E644B8A49910D49EF2B3511C2A201569747B31E88383528B62B3E84C7156AAA8104395C0552E23215BFB9C9580798F34AD5846998D547AA3D86DC905C646D46F6F0FEE93661076F1AC26BF516C5041630EA4209999C1DE7AC563CACD7F05DA00870ED44E95D878DB9043D26B197A76165D81E1BF499FD4E8964A320CA8DAA0168F1A1974CD69BCFE6827B11525A1918E7E107DDCC1F0C53336D422E95E840822507AADD02E22689DC59DAF6ADE42D0CF8FEDC765D84F52C89D86BFEEEBB87D9A0F4AA999F7F394B6A805D164E48E5577F27313EA7A7C05C6899C851ADF510D6C8A542CAA757FBAB28CB2808012B75A5FB25B9CD85080E',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 0574a442-5e5c-4009-a3a1-9f5e2e7750c2','c57098bdc034b47980c381fa0a9ce4c4f7ea3852ae6248e532ae2c5862975c71',X'46EB1E27240A634B0DC43E37CE79628BED3FCAEFE200BFA7956D7DB480865CF08D2A434F7238B0F0E57B7F87DB34CA08CC3A40F24C93A8FE0BD3EB39FEFCF93A926AACAA304D9E9F50CB6B0A0C5A3B7379CA06E728981B940F5BAF661E17ED11A952B1B4B76A3C74BE61C5603E5D8BE7EA14C304487C35FF7A3D9160ED39D62CB43EEC87C9654301528ADD20864B42690D597B5959945745AC60D2C66C1D732F0512BF612F983854294D873B1B5B5A9CA80EDBCB56747D093603073AD87BE2D1365D4ED3F76C948315D83CF9AFF51B9DB3FED55C1C47B035731DC59FE6AFFB8BF7AFD1A2C1C0674973EF3F0167A66ED6D4CE2378D561F3E1F3442DC4F231FF70A747E123AF363B27E4349C056E72D1E2A26050616D87BAD0FB3F11A530B656DC09F1E2DC07B3715B293EDD7D32FC4335E20D83BC6F2ADCFF65B857ED6685C21AB48FECB80B1A861D2D17A281E21E1BCD361E69EE672D98FAF9EB2B151A678B54615EB536E0B02033321FEB4A2B2EDB6DC4630E2066978A2678DD22DB6F3A183D4ACA3B5B84B17A',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c a4616a69-1419-4d18-b5f3-262bfbe023a0','c5ff8cf60e17713d6de8b1ab594a35bf4dfb02af9ae4652234a82e6c94da617e',X'B4F8335DB210400B604C94005F924A6E3985FFD0B58952849B7EC175D557B534FBEF85AF67AF39BA4268F1E2A0546C6A708641D2B0B4D5931DDB27ED97DB7620EBD0AAA2D81BF96AB6161F901D7CA044D4ABAE828E91F4200BF036C674AB9E39FDA3E5201467D2F6C1A8D75CF299100D25D975974677DFDAF3D3F0E618B69421B14D22D5E6D431A37BBA2F1CDAFDF7A1C1FAC641BEDF9615201640C4ADB4E15191D02ACFA8E4B6743964817DB5F7FE10AB118A3E5B5F0B6C428977EDAE8306168B8D92B3CE423FAB8A8EBB1C4E78C70FBC2FF4DDA763A9A9FCC65F233011C62A2C7169736088DDAB42C4884A0B311EFFE42E7EE53BCD',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 38c81b6a-eed4-4017-b5e8-26a4c3f3dae8','5dfa4162a735096f4673aba4b1f1103b95b71b2342f074d17f426eba5c11eba6',X'0D1AC35E539B271A1D4C6F07B8A1B632002DB174087AEFD2F9807EBD28EA3D9A174914FEA60CFED3BA8A798CE054F61A87A31A4F32A6631618B7471319198AFE4983CDD6E54C1929CD3029DA41AA7E77628F7F9A96A628E5F3EBC435DD240A91860A9B3E97AFB30A12417F7E50067D318DE1B4813A7CE218791B98111CBA945BBCAB540224ACD6E8E3936DF0B2CF52ADD00610FB2AC8D39396FB1F4C20CDCEF2D2C8DF123E25105D2CBE6E86AF57202410088652C20A7E7016BA690D391242A6D073615C85A66BAA01F32A075594A15B0B21CEE6BEC2CB2E095A126B0DAB9313B95CD7E2C4B6B0D9CD94384D7E2B12D5E931B584258FE7894091A3162E044F44B9C8E57363B1782D8C0F515DBBE725C6C0BDA7ED91977D075E59ED3A08CCCB1F6A602A715E1F58E021F85B857A07A5ACF357622019664C8D74A754F37CAB5590DC553192A627291536D66A040C6CAE36AD55648A44F23A72A738A6956C45E025E9CFE9152BE69080CE2D6B14D00AEE0D7C9A29F93554601F2BE18238C66497C13095B60E7C134EA041BB8AFA99B259C7406851E0BB4C552F0ABE21E7D49BB8F9BCC5EDFC68B5697801C80E1EAE97C713C8F777AE6BB236DBFE33B8E1768C92EAD2FF57E5BD536FE3A01F6112E26A81A644E6024A1C85E2733B7F2ADC81FA75B7EFD8309A69AD3FDBD5DFD4ADC02A1859C09EE06EAA49B19842EB56C2C4F2495411502C48F7280A08BDA545017964B373A6A29F4844AA77EDA5579C9338CDD267FB158B3842580E4143CA023EF19188F6462D589E80A6235BB46CA4C42A33B5864C980F77AA20748E6375E6C0FE5E48421767509844D94396D6307E0B19194B0C74A31FAA71D32D43E09464382362D75C8DDBABA57513A2C380A71A7501E642E1AE53E5FB4317FE4E4A7BB8E7C14A50CAE56A5C5308FDD787CFE607DB201A58E1FDE40BD4DFE0A3253EFFB9867CD09BE5A1FD6E53EA48F1DDF80AE35E38DD4C214A41E41BEAC3A1EC9A1AFD2F20D0BCCE82E6C9EF322D502A3C2B4E02B6D2E860B94C461AD7A81003003381B70AAEC43ED0772278F4F13AC68113099A6F7FCCBB1B6C26DEACCFC0BA0B115C233372A053EE2E442D84E1D7CC03992022C84EE066B0185043DE848977C503B887B55585748A31918EDBE55C6B0821B7CA3BF3DD76EA042D901A21FADE79BAE29CA8EB744F85914CF7FB61FC593516F445F2954D8A0DC488FB29438C0E0906E43903F3CEEEC2AC4122D71AA4E1B6E34D701462CA56D72C7A5091622C717D5C4DDEB4D4C44C293766AC27EE569A19EE95E1C62F1D000AE10D80B3550E3E4E4D8616B898EF17F4B916AD58DA6C3241D7841B6E2696668FB10B58F3324975D9BC26D290EDBC696F503F3CC217C68A0F854672FC04A65083B2337B63C7343459437092C44F33C453C5689B5B5E980803D2425DE60B01AC1BB9194CDAD33EF386E5AA8697E93D7255A3BE991ABE859B28F4DD442755C1E2533A92F05AFD0860AD3CC4FAEDF03F9D80BFBA6A4ADFC2AB44819B4AF3BBBD6D6BD2E37B28A29DE9236025DEFA08C4F7B7426152ADC456BF286B282866A9E4C97F0854FDF19A9B8B7E7FF0E09FC20BAF46C8BA7B35E3CC325DDCCC839B9DA39666D0912E97BD7ACAEDB1C8A1689C472C631F4D628448B64E02C48936BFE337750FE3917AE3171CD11DA6C18D3E3AFFC722BACB9C96E1F3DC6C510D8D45A77C7F26753BC13BCB1833776103D5617C5D08167C6D78EE55554E5175CFC54F81099ADF49EC8EAA838769E8427FD1916F5C3792D1F2AC438B21B4CB2DACC353A2D94FD4FA0DADDA95DD521FB8A61431219C20609EDBDD6B754FABD7E79A32943F377F0A6174004A5CCFCBB2C3451ACD97D50C21B78377ACEAD5F1A8CDD9FABAA01C115B01E2FA17192818529232679959CD5DEBDA8E87F91CBDF97406F42A7E4D3529C0C5F0741F983553A4A1B9A45FA31C025E17E012871274AAACDDD4FC8DEA14C4DE2E22C207AE6EAAEACB5E4C074939821EF9F1B792220F5141FDE656BAC2A7DC892AEBF3585B1FB0D0233FC22293032CD8399A2370E63891622A60780D455B4A4DABFE9D32C21AD518AAE4578CF45B18FA722E4BF1E3B142062CBCB49D810DD329973DFA2925BA1B9B85C7D879C98E5E7F721FA6F39DF677C9E98174D8797C46660B5104BBB4AE4FD4EFCCA1BEAA5D5EA14556BFFACBB5CF681FDD8AD6E5B31D5B2FCAB7BA909E481EB9B1F9C47ABB22AFC0B12D8DDBCFCD29177C975DF8D2C1D2A07688ABCE81C44FA1DEEA5A',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 3ad37611-2585-470a-a866-bfaa3cf19387','fe2bd289dffe40c386726381cee3cf43858b8d63ece2134069eac3183cec70ea',X'F1127E8910AB27FFB40152025A7444CC29C98B697EBDABAE12D3CE81AF33B7B2C869A8011B529F8C8B25B736AFC0C49D5E0D99CAB53F2A6272AEFD2A10174E5CB2D085FF60BD270049ADDAC2DBDD30BCFBA2F5EF47397BF985F72AED0C56E3F84228AC4B432913460E53C31AD26883FA474DE7FF935B11D4186A188D01FD197CC4C52C8930DDF0BBAA90D2193F569D8AEE3BA7B0F44F1D5BCF0758C32822A25A343A67892E1547447D74655DA6B4A3D378CF02688F57110E8B0CAE455DE5D7EA4B45D9B0EA9265E4B189DCF6FBCAC31725985B8ABBDB876884021F40E3F583583552C8CD0A5E62290AF4643D6C14D7EAB302430ACF694D253DCD0F0F2DC550366A867572229E18A3B8DB337D217E2EC4B88785B18E821828EBE1E8C2866C25F3EA4CE802134D33F8515B1CE7BD8D3CDA4BE80B889C79E9FFF4A9DD411D8B34A2F8BC41E9D1DFCF',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 30250c8d-6c28-43b8-b0ac-65d0dbdbb582','d035f78447339f9c3995a1ccfbcb6c6fb73f7f64ff4acbb5cb12dbe93bb3ea88',X'B4129CAF37866B70231074BD9359BE52938ABB228425A2FF327695C110BD6AC92182C1CEE79E2EDB812B778D644A10A311543680DC80BB5B1FF328D8D423CCEFB15FE0F964D33DA90C0CE227459458876C409B7BC8FA763B51C4556AB52DCA35EA50393939E642952CC02BC6B4889A314BFBB8DE1BE66BA7892871DC44064B465131F48C25622E415DCF9D8D5B386CFBD735728FCC546791F6AB8359A48584BBC4F7D849A56B3B3BB0829EA7D006AAABE79809D5D454F985A9129A923A757CCDFAA1C6C8D16D',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf f16329ab-5473-4637-b9b4-e9e5bfa224c5','3efe48843292c74250e8485bcb9dd9a2e0251b6d69220aaeddb03a8d08180b7a',X'04DF8D27DD6D16236AC1F7A6844DA8A7218A04DDEEE6CF6E7BBD2EE8DF4303ACFC9B0D7CAD037B97C9F20BB9ADBAD39BFFE86EFDD763A75C3338567DF85C8586A8C0C001F113C5339CADBA3F09C97F80111D6469CB16BF13AE996A38FAEAE73F46825FA73B9913270A5E1604E2310538CD86B26AA0F2BC9D6C443F9C2D622AE3E11A07886B8FAD7AF69C17FA237ACAAADFC6BE606F57A22FCAEDE57E0974C9BEA58F31B9519DA9CA6D5C8FECBE1AF854E9AA20EF82CA84516928820C977E5AFA30D6E410742AC53038AF334C087AEA5164C5EC2F5A7ABDB22250E7C774400CF9D471ED55DAB7',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf af379e46-9953-414c-9c3f-2c965d4e01a8','a39f67b137e22e9082806cc894c7b08bd345730fe850bdbe33830429f93dfde8',X'B65C5B6D4B08474B7175BD3423BE080DF5C824D9285B188861D3B1CB6C509CD27FAF8A7792C749040B4CAC966D9A8E497C69539D6E823241D9E33A4541167525A79D6309342D4FA6D21496D034EF5BB0E3998AD9CB69CE7ED96B86CEA7BE88A3C4538553D2ECBDD2A357E9BB064AD96941243697F6A84485C5D6330774D057B0FDE726E078646DD8526803EB6495D83171D0A2543083D116847BB1CEDA7D22426EAAF0E6DFFC5D311331CDD53F07BB77FAFCCB7A584AEAD8FE097B3E1B48DDFE3C0D331159090F9174CB738D4EFBE526311F',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 6f565f68-439d-46d1-bf09-706c80b79f1a','411b715cfb021dd58d621afe61a66c3cbe022c3211076cf5f3475357e0ea4b06',X'9B646FFBED5AFC2F6110C59C4D40047F954BD2A1E6FAA51944E864016CC947239F23D44464E42ED45C57BE84D8C37459EE1690F46DD1DF594BC954AA98E10D207AE48F177BB330CB45AB094FE78BC2943025B34D25D5B0515F04BF0FD50D97304253BC75E325BE4964BFDB810E1064D509709348A4CB90FD6C53B5C8B42C03304C507DFA0CB3EB94080B01B44189F98672A9975C949662EFE878788201BC39BBE20B513379DB86087DA52E3BCC3F74EBD1FC83FCA1976E136B281B54707CA47841B1BB64A229901A3B5D73A1662743A29C86E81468B32DB546201EBE7F79C50EF1D7C5B691CC9FCFA834857E46B55F8C8732994EC080069E0B16025A94F297FED0052E9183AEAF0DDA6D5DCA316F601E73341140F67F171EE510AF11AD610D752E6F2626C3469D17F7AD3412ABFFC024798FDD03F459B495185BB0C30FA868E5525BA54D3FD410B1ABD3CFF52A6440497560DC772B886C545A751774BAFFF96B64F19A18C0056121350FA4E78D0FABDC1C6C4B2AB3BC159E483C50C8350D4F747E98E84EC598ADC578FC537D72FE69A306A509B288FAAE95FD04836E1163257177559597DEF56C5A83C2917C74927898171D6D5EAB0F7CFF855FDD4F1E30013CB4D1B7B053B555EB9292FFF8E0A4F42A8FAE9B637D0CAE90557DE31AB6F3470E7C1791EA6A6087AA5385B659B79E9456F2552558139A564BB432E6229FDDB2155A2244DAF584B4096A656235DD7608C5BA2ACF4134FF890684',1807351400000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf dfb5bc35-8512-410b-beb1-ed4a235e8cd3','3be9ca704fd07d88304c02ac9af4906f660e0ebc6ec155685a45efde48fd1309',X'EF9111AEBD40DB069366E833C5A7894462650B0490318E61EDBBCEDC4E9026257D84FF89ACF663134D9D073DA1986AF56C111661CF037996F8F9CAA13BF4981BE8673F52F2F9181931DFCD1B5128A15FA925201C36E9C3158AE1D1CB7FF70DD436CFA2360D670F24B1042C259BBC376B691BE2F57ACA745B5ADBA5F50929EFFCBEEE34EEE95CE42F0146EA025ABD58104747B62B1536E4578E145C117DEC8B5E94EBC53D912636BCC5081923693668C562BC6377D297E47FEDE801355F74C4F138DF2E5856646FDDFD93A934E404BA4A6A20359BC2D9479C79',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj 28277acd-1d84-4b68-aadd-59d37536df1c','3a69a31563c11dab6f6a94155f4917c9e618023fde56435b30cfad10f1f5fcc2',X'2F9B10275FF7E9E4FA1E5C05B2C3254F548CF7CB3FC5F1857C405D69D10907FF142D57EF2901B4EB23240B7B98A61B8E8F3A3C929F9203793153B1228051E0652C0AD1FD5352A75673A01015EB2DF17BC5B489CD1D104226DC6D029D99EE0CA2BB14A1720028BBBC3D246E361D8C9D0C803180338AD027F533D4C6CB50A01014558199E58C6E14D85D4D4F8C79A3AF4F19C9DAA5E8C29127347C404A2D7210243C92545A4734F74BFC4A1B94E1ACB4B503F5B16E0ED89D24C776E372825BE34CA558F95C66DEC63FC4BF977E16E78F350D91F9A8A2B3AD9CBB1676F3E3E0C8945809EAF6EAF4B98441219715F8F21BF02E7FDE16A513332812F7FD2A9A3F263524B351083725BF937CF54DF8A8E4088E291AF2C2B3FFCB675DE4C57C9FD468EAF7E40EA1972D4F048EFC5588E4602F4E807C40235FEDED6440DB3E2FDFA73EA67BAFEEE790C7176677D2EF61808233AD0C7D21EF529C0CD75CD7A3AA8E1875A8865537E8F8761C',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj 5e3394c1-0079-407e-8328-a7e0dec79ebb','e9a0fd71c631b9cb8ce84c03ca8f8a0cf711069fb9f654a67a5be1ddeb93f45c',X'2801B5A589C4BDC884AC16C0B6052BC584265BD90A9590B8632C98B0EC36AE37DB7697939534F74635C51AF1078E1BBF113DA370EA59A71B9D1E39B618956F0D2494F5C18BB82B4728740008E5FCA6F6348CF990FBE56E6364D9A132E683C35D19E1B4510EC6FC2B6D27832F809139EA4BFA136D813D2FAAD354614B729F74164512A85232BDBA5E809CB1D50E3036AB7824E660505CEC2E383F9E38C46BA83F980E012608B477F29FEBD6356C5CEF3ACB45AC99324CB435A9615AFFE36DD14401589DC19442C5D7D2F4AEDBD9122B0FDACEDFD26C2094F3A29AE2B7E620130AD6971D81538E0AADBE4F9DF2279B32A6DF4D42BEBB6968F794FE4B37E27B3EE58A830409438F06C35EDF2B2F3DD5C63FAD616887D594838E0A661620F65DC9188FC67B8387995F4C7A744C1D0D7E2E714FC793664E01F53E2F4133C5CEAAB4B19072EB0CA0294F535ECCB934C038F85C4E9B53F65EB331FB6C7E66BC863F2C265D42BF8961DDB00ED1915B09B020E0B33A07D2DB1B4856BE45B41E4E6CFA91A5E06D0292169AEAFBDB7B53ED2BD22DAC74FDEC364D4664EFB357A82EE12D26C88F8E563A5BC5CAA3596BD373EB493067EE4BE613C743BCA0A70E738B8D539AEF66E3E7668030A94BE7234E0B28ADFEF9104CDC8530DDBAF259285F46D61DA18149EDA3BA03763BE3DE05E242BA43E518E64FB4006D721FE42491C65BEE769B8BFA360A3F4BE144A2482D8E94374D586295B3BBC73B1338835C7B62B4F7240E435356CB472C2B8AFC16FC009BB494C15680805B7E9916D20C4649243A82D16C390BFEA3423901BE2315278A0DC9622726B34B11D970A1AA264CA3626781FB7A7017094A99D3AFB0A740E0AD29EB529CB23D994910BA54B328C9BA363741777E557B9DCFE6839D822B06AC971667073D652538B1F53A68E02F01CA56EFC12077F06F354F85EE9C3D4A44D01CD36F5E1713FCE94210ABB6953B074D8C1BCDDDE1A5ABDE05D734ED9AB6CFED0A96A7D132D82E56624DF0604562D71C137641DCA89B0D937C76EEFA09F59D2F176E28DE28BDE66ED7B08668E03BF672C8357FD5AB3CB2E390F6960894AD4D0C8BE94A6A18D67D5D8E5F51FD6D84D19F8326AB7721A68F9BA7B7ED760C86A550A0D84DD484202BDF202586CB431C87BA8669F406B0D4E8827B12D2C1E336482CC108E921733108CC0B1F976E51D46590F9AB8B4611C7C3A572B785941461D5DFFE15604378A8EE8B92F0CFC1EAF725ED1F2DB3A3821E98BA6D4432B78FD3111D323E704A0B',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj e4500009-148e-4ed4-9aaa-69213a0ef349','64e8fce3650ad3c5e94e1d64aa839ce467dd04273d8d75ee8481022dad306a0a',X'B22D97B4E219E98863AEB5F16664513D0331B2C847813ED4C36108A692766BA9FEF418F4A4EA7A10778B801392505DAA5A385B8AC3AEAEA3B62BFA94B7E4EF99F815BFE161D0BFE85F8AE79C704C044906B50B509C55D93BD8557343015B4C24F9738AF87825662F996BE744F59B26FA59ABA1EE39976B9B8169989EC050C8B47A8AF4D09C548D45C281ABA7A55375929CDE2BF91090E4CBAC4135193C08991112B6395A3406AB76E831EE4F32EC7F93F1F5144575BFD6960F7C3F9A63259447BAD021998F1361290CFFF06E02F51D5FD86ED2FC9AFF73641ADEF56889776B42C3D6A16E483E3527FB2C254593369910E9DCD8E5C3BF41EAE3CB0BFD837A3FABE57FB5E9E84EA76F976F791B17288B4720C86F31A71006BFD68BC2F13D965B0EC3FC3B8D62DAF29D9665C82F5CB4720A21C901F5D69BDA465B7BF97C3C9E99844EAF271EA69718510AC202855BDE1A02B30F1E216E6F3F1BCB4F8A3602529971B5DF0DC4539B7F60FD826130E42F967B7E28A8D69C3086F1AA725F9CBD1CFE88D5F6A880AA0F157584A6A6F44788E2B55534D7FB1D5EF99CE6EFDA44DC565347DFD9AE1FD85056B6A6B906AC80F330983B007F88E346C66EEB10523BCE591D2CCD1E5750968AC634E4996243F26996B7396C21FA004C54E57B61AA415DA87E05E76BF006F9A1A1EB2DF1F987A9DFDD513C4319A2BD7F3E0D80787864D998EC373114F099D39AE132FAF4BDBC4956D0BB28F5EE62BAF220CEFA6053BA6D53583FFF067F26477E7338EB82CA42AAB64077C4D0A0C8DC3AD16199F0A8A59DE22DD2115A07900BD72F736422E7FACA790F516F51E33638926240B57EEFB7D950813709796BE413F98E60CB1B1A213CE050BFCDE2C3A3BEF343A3D04FA99136E7B13B9E39529508DE927CB352B39264F6139BE2A53DFAE885B53B7D3D1EB53AB385651F294B1540C5DDF4B10FD52991C01E5D05EF81FE2392DEAAF8C61EE43E0BA0632DA511A8F02B028CF143627BA6BA211DA30EE8E686D06C2811B7051DF73C93A28ED9424F070483DD36690C5AB0C2B3CD922DA05F96FE5D9F230F21D46558F5A8250B2144A592C673DD45C8294C3EBE156F66436AC0F898DBA33ECD03DD299B8344FAD9FAD9DF91FE66907FAB3624A032D0D558B481F57B6637E51C469F05F3CAB3FA84ACA67706118A1A69D553D68DA8A6D18D5C452B627B4FA2D20CF0C3405949F75D18A1A3310D7D5B18146C62760B48B27464BB8C47ED70C1D7D987B2',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj 62cd7831-e163-43c1-a77f-a0004facc65c','b83d500bde43906c6b3b1e34417b74d18216e33777cfb39206b243a57765b0e1',X'6CFA5D628BCE57964A623717EF5E1978B3676C3D158140CF34F5B2E1D3B0AA0D5406D5E73A7D62671842116208D9FB9A7EC55DDBE5CC523883AC92BA6A13B9997D067A28D05C3AA908D942E2762127C53D92E1A8158C91B1E1A97E7F427580959C4A67F34786A3431A435EC46554787DE22CD31F0A9EF32CE66824C6FB24ED755E291A9549ED9BE536AA9933282879A169C8CBF48C248635A41ECCBBC114E253D1E01277F34D0F82BA1382787D86A996771C2A2C078D354F2828E7C0FB9AF7A073B5DDA51ECA7D455A405F7C0322513266C402CABA4164E0CE334E1EF961D9B767E17647350DEF420327EC673B48E2276C98F5A62B3B03BB225B44F6BBEEDA11CBBB2FF4DA349141CC0326836A105224A148A5F0266962308E786113FE91C0805CEF81126DDB7ACDF2D556B3B1E4C898ADA1E5F958CED485FCF57AA4D0C07820BF1CE487CEF224E2139F50E8A8B8D1D4ADE3EA4513E25A767D7E91E798A4CBD675742B79E39C73939B2F2C51D54EAFF566459B06240B9FD1B4A4F090313796B4A9D14E8A6C1FFAF06646A46A4F9E303C18265687B40B48597457D873774AB2116F604EC2AEB4A4D39D16AEB907CBFBC6EA57F90EB6FA763EBDFF031431371E26C4DAE635BDC7BEFE65DD483FB685B5641E94D1EC63FD81FE8A481603792CBE2D1DA49991DD8D4C1F38F2315C79530A8ED8806E8FC42C4ABAEACAF2DE3344E1FBC1CCAA19005FF4B95BF97C46AC395C2AF0EFAB463A063108F26D365EE2F396EA987D36E148DFE40555C9DFCEC06D8DE4099A45CA831B15D688FAC15FCB8B4C22DD770B71A3E4A9EC2ABC7F73A994267C5BF3F408697C9A5F73E566EF6AF1C1311C2E0C16CEE74E494AF17131D9796060C8DCEF37717EE2B0951EFBB8EFC0576E9B00F64195CBB75F8C0721DCAA975FA4320804489CE857F5F11DD8C934135470FCE33FCDA385175E4F0DC6E43F2F0F4C2D3F66685D1456160A7EB0AB3F33603712FF75140AFD55B3A1773617429BECA78D2EC8DC0887C12C1BE5EC2F41F9F6A5761E04B7C65EFD90F32515E079A289E45460574E10C96B73A3F435B80FE346289899C6EC04E7269136112F042727BBEAD4337226368AEE0D622CEA5997792D9125D2CEDCAF5810CBE86160D8339F5BD50D29DF2F09025AF35F79E9EA8CDA098BA56285C953A13729E7999B04CC468A1809125CBB842F33AC0586CEC009A18F9E9E774369EE7FD06DF2645CE778DC44262C245DA22C770F01095DF76BC2FFF6D5C27B16EFB4C9C48386782413211F2065BBACA8709B80C7C89A83FAE9875FAB5596AF359A3677E9D4B5F50301F9EACAB8B5041A2421A27AC27A9ADB835D8369D92F1A8D0D8F1F21FBB85D3F9DBBD9AEF77BBDD3D56087B8502744EA72EB5EA9599746D23A78D346E3E15EEECEFB79FC0EF473389E45E0C38D2A63E3E388401229AC5CCA394755998477585D',1807351400000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf f2debbe2-8bd8-4d79-9554-e8058a126710','bf3d73df7a6cea055a344a959b15ba5b4cb863310ca47de86c53b8f05b6d010d',X'D5222A2E41C55FB01FD22C871C1A710F836248FBB4EEEF274B08B30D1910D5F31D0386BAB1AB94CDCADB2ACB0D320969CFD9206DAEEAEF6BC306286FA65F4B4E4535A7D188B43043FEFF6D617F51FE4BFD520353704A4D75FD6497B9D094A1CDDC2EB6EB73A0BAEF3E098557688E7307CF5B901D7726F13D45022470B36551775F38860FEE0083868756A55ECF9505C2C41D3BB7A78032AB6474814E1F8B89DBE82C818D4132AA7F857FE4759E5D04CD32AA93C80C3ECEF8C7BD682FB1C1771894023DBA6B98054E4F8079C916C7CB784042CF683344A8',1807351400000);
CREATE TABLE reservations (
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	cluster_id TEXT NOT NULL, 
	node_pool_id TEXT, 
	size TEXT NOT NULL, 
	seats BIGINT NOT NULL, 
	starts TEXT NOT NULL, 
	times BIGINT, 
	duration_ms BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_reservations PRIMARY KEY (id), 
	CONSTRAINT fk_reservations_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_reservations_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_reservations_name UNIQUE (name)
);
INSERT INTO "reservations" VALUES('grp-35p3hss0hj3f','org-vbn9dzhy67br','clu-zpt2fcfwkgns',NULL,'{"gpus":1,"preset":"L","tier":"L","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null}',1,'{"every":"week","first":"2099-01-04T09:00:00","zone":"UTC"}',1,3600000,'rsv-fc2syfxtbhr2','class');
CREATE TABLE roles (
	organization_id TEXT, 
	based_on TEXT NOT NULL, 
	permissions JSON NOT NULL, 
	description TEXT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_roles PRIMARY KEY (id), 
	CONSTRAINT fk_roles_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "roles" VALUES(NULL,'member','["view"]','','rol-n7nz0pskq87q','auditor');
CREATE TABLE runs (
	id TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	owner_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	workspace_id TEXT, 
	cluster_id TEXT NOT NULL, 
	region TEXT NOT NULL, 
	offering_id TEXT, 
	price_per_hour BIGINT NOT NULL, 
	spot BOOLEAN NOT NULL, 
	oversold TEXT, 
	spec TEXT NOT NULL, 
	max_runtime_ms BIGINT, 
	vram_mib BIGINT NOT NULL, 
	cores BIGINT NOT NULL, 
	cpu_milli BIGINT NOT NULL, 
	memory_mib BIGINT NOT NULL, 
	live BOOLEAN NOT NULL, 
	confirmed BOOLEAN NOT NULL, 
	seen BOOLEAN NOT NULL, 
	restored BOOLEAN NOT NULL, 
	stopping BOOLEAN NOT NULL, 
	queued_at BIGINT NOT NULL, 
	admitted_at BIGINT NOT NULL, 
	started_at BIGINT, 
	ended_at BIGINT, 
	address TEXT, 
	running_ms BIGINT NOT NULL, 
	posted_ms BIGINT NOT NULL, 
	paid BIGINT NOT NULL, 
	written_off BIGINT NOT NULL, 
	measure TEXT, 
	measured_at BIGINT, 
	peaks JSON, 
	typed_at BIGINT, 
	idle_warned_at BIGINT, 
	CONSTRAINT pk_runs PRIMARY KEY (id), 
	CONSTRAINT fk_runs_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_runs_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "runs" VALUES('run-h9a09xg9xaxj','ses-d9s90sht3qg8',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','wsp-6mmkcqxwg0ek','clu-zpt2fcfwkgns','default','off-4yedr1q9wk02',250000,0,NULL,'{"id":"run-h9a09xg9xaxj","session_id":"ses-d9s90sht3qg8","session_name":"finished","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":6000,"memory_mib":24576,"cards":["GPU-node-1-0"],"vram_mib":10240,"cores":2500,"exclusive":false,"borrows":false}],"command":["train"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,10240,2500,6000,24576,0,1,1,0,0,1804669200000,1804669200000,1804669200000,1804672800000,'run-h9a09xg9xaxj:29500',3600000,3600000,250000,0,'{"run_id":"run-h9a09xg9xaxj","running_ms":3600000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":5120,"cpu_milli":500,"memory_mib":100}',1804672800000,'[45000, 5120, 100, 20, 900000, 22500000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-x5xa2efv3gf9','ses-7c3fsq4bme4m',1,'usr-mm4httxn43fy','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-zpt2fcfwkgns','default','off-4yedr1q9wk02',62500,0,NULL,'{"id":"run-x5xa2efv3gf9","session_id":"ses-7c3fsq4bme4m","session_name":"notebook-7c3fsq","organization_id":"org-vbn9dzhy67br","user_id":"usr-mm4httxn43fy","user_name":"leaver","members":[{"rank":0,"node":"node-1","cpu_milli":1500,"memory_mib":6144,"cards":["GPU-node-1-0"],"vram_mib":2560,"cores":625,"exclusive":false,"borrows":false}],"command":null,"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-gsme1zvf605q","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,2560,625,1500,6144,1,0,1,0,1,1807351260000,1807351260000,1807351260000,NULL,'run-x5xa2efv3gf9:29500',140000,0,0,0,'{"run_id":"run-x5xa2efv3gf9","running_ms":140000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":1280,"cpu_milli":500,"memory_mib":100}',1807351400000,'[125000, 1280, 100, 20, 2500000, 62500000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-wf4nvqbfhdyy','ses-qfa11veh6t0g',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-zpt2fcfwkgns','default','off-4yedr1q9wk02',62500,0,NULL,'{"id":"run-wf4nvqbfhdyy","session_id":"ses-qfa11veh6t0g","session_name":"notebook","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":1500,"memory_mib":6144,"cards":["GPU-node-1-0"],"vram_mib":2560,"cores":625,"exclusive":false,"borrows":false}],"command":null,"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,2560,625,1500,6144,1,0,1,0,0,1807351320000,1807351320000,1807351320000,NULL,'run-wf4nvqbfhdyy:29500',80000,0,0,0,'{"run_id":"run-wf4nvqbfhdyy","running_ms":80000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":1280,"cpu_milli":500,"memory_mib":100}',1807351400000,'[80000, 1280, 100, 20, 1600000, 40000000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-aa9jsnyvzc26','ses-d0et7aq6y04x',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','wsp-6mmkcqxwg0ek','clu-zpt2fcfwkgns','default','off-4yedr1q9wk02',62500,0,NULL,'{"id":"run-aa9jsnyvzc26","session_id":"ses-d0et7aq6y04x","session_name":"first","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":1500,"memory_mib":6144,"cards":["GPU-node-1-0"],"vram_mib":2560,"cores":625,"exclusive":false,"borrows":false}],"command":["train"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,2560,625,1500,6144,1,0,1,0,0,1807351320000,1807351320000,1807351320000,NULL,'run-aa9jsnyvzc26:29500',80000,0,0,0,'{"run_id":"run-aa9jsnyvzc26","running_ms":80000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":1280,"cpu_milli":500,"memory_mib":100}',1807351400000,'[80000, 1280, 100, 20, 1600000, 40000000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-ft4w76pkbx7w','ses-sgphcbj8hr9v',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-zpt2fcfwkgns','default',NULL,0,0,NULL,'{"id":"run-ft4w76pkbx7w","session_id":"ses-sgphcbj8hr9v","session_name":"nightly-20270410-1002","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":2000,"memory_mib":8192,"cards":[],"vram_mib":0,"cores":0,"exclusive":false,"borrows":false}],"command":["report"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,0,0,2000,8192,1,0,1,0,0,1807351320000,1807351320000,1807351320000,NULL,'run-ft4w76pkbx7w:29500',80000,0,0,0,'{"run_id":"run-ft4w76pkbx7w","running_ms":80000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":0,"cpu_milli":500,"memory_mib":100}',1807351400000,'[80000, 0, 100, 20, 1600000, 40000000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-7nymzspqmetr','ses-rtb526fspzxc',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-zpt2fcfwkgns','default','off-4yedr1q9wk02',62500,0,NULL,'{"id":"run-7nymzspqmetr","session_id":"ses-rtb526fspzxc","session_name":"model-1","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":1500,"memory_mib":6144,"cards":["GPU-node-1-0"],"vram_mib":2560,"cores":625,"exclusive":false,"borrows":false}],"command":["engine"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,2560,625,1500,6144,1,0,1,0,0,1807351320000,1807351320000,1807351320000,NULL,'run-7nymzspqmetr:29500',80000,0,0,0,'{"run_id":"run-7nymzspqmetr","running_ms":80000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":1280,"cpu_milli":500,"memory_mib":100}',1807351400000,'[80000, 1280, 100, 20, 1600000, 40000000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-bk6papp0vxkq','ses-rmdm4pm7xxqb',1,'usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-zpt2fcfwkgns','default',NULL,0,0,NULL,'{"id":"run-bk6papp0vxkq","session_id":"ses-rmdm4pm7xxqb","session_name":"array-1nbq6b.0","organization_id":"org-vbn9dzhy67br","user_id":"usr-v0kxck6d7q4c","user_name":"ada","members":[{"rank":0,"node":"node-1","cpu_milli":2000,"memory_mib":8192,"cards":[],"vram_mib":0,"cores":0,"exclusive":false,"borrows":false}],"command":["sweep"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-y7pdbwew72ns","name":"home","is_home":true,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,0,0,2000,8192,1,0,1,0,0,1807351320000,1807351320000,1807351320000,NULL,'run-bk6papp0vxkq:29500',80000,0,0,0,'{"run_id":"run-bk6papp0vxkq","running_ms":80000,"card_idle_ms":0,"cpu_idle_ms":0,"watched_ms":null,"card_percent":20.0,"vram_mib":0,"cpu_milli":500,"memory_mib":100}',1807351400000,'[80000, 0, 100, 20, 1600000, 40000000]',NULL,NULL);
INSERT INTO "runs" VALUES('run-hrs9xs78ks3v','ses-4vwq3ezhyfhh',1,'usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-m6d590j19c87','default','off-vzqjpxk43kc0',62500,0,NULL,'{"id":"run-hrs9xs78ks3v","session_id":"ses-4vwq3ezhyfhh","session_name":"session-4vwq3e","organization_id":"org-vbn9dzhy67br","user_id":"usr-dwrnxb2cn1gj","user_name":"grace","members":[{"rank":0,"node":"workstation","cpu_milli":375,"memory_mib":1536,"cards":["SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0"],"vram_mib":1024,"cores":625,"exclusive":false,"borrows":false}],"command":["sh","-c","echo \"$(cat data/result) $TOKEN\" >> data/starts; exec sleep 600"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-9h2dr1ajf20b","name":"home","is_home":true,"read_only":false,"source":null},{"volume_id":"vol-bkq825jhc5ex","name":"data","is_home":false,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":500,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,1024,625,375,1536,0,1,1,0,1,1807351400000,1807351400000,1807351399864,1807351400000,NULL,136,136,2,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runs" VALUES('run-e2qmy9ys2r9b','ses-78szpx8n55yc',1,'usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-m6d590j19c87','default','off-vzqjpxk43kc0',62500,0,NULL,'{"id":"run-e2qmy9ys2r9b","session_id":"ses-78szpx8n55yc","session_name":"job-78szpx","organization_id":"org-vbn9dzhy67br","user_id":"usr-dwrnxb2cn1gj","user_name":"grace","members":[{"rank":0,"node":"workstation","cpu_milli":375,"memory_mib":1536,"cards":["SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0"],"vram_mib":1024,"cores":625,"exclusive":false,"borrows":false}],"command":["sh","-c","until [ -e data/go ]; do sleep 0.02; done; echo done; exit 3"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-9h2dr1ajf20b","name":"home","is_home":true,"read_only":false,"source":null},{"volume_id":"vol-bkq825jhc5ex","name":"data","is_home":false,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,1024,625,375,1536,1,0,1,0,0,1807351400000,1807351400000,1807351399963,NULL,'127.0.0.1:24355',37,0,0,0,NULL,1807351400000,NULL,NULL,NULL);
CREATE TABLE schedule_firings (
	schedule_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	due_at BIGINT, 
	fired_at BIGINT NOT NULL, 
	outcome TEXT NOT NULL, 
	message TEXT NOT NULL, 
	session_id TEXT, 
	CONSTRAINT pk_schedule_firings PRIMARY KEY (schedule_id, number), 
	CONSTRAINT fk_schedule_firings_schedule_id FOREIGN KEY(schedule_id) REFERENCES schedules (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "schedule_firings" VALUES('sch-z6s0acb9vf3y',1,NULL,1807351320000,'started','Queued.','ses-sgphcbj8hr9v');
CREATE TABLE schedules (
	cron TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	overlap TEXT NOT NULL, 
	missed TEXT NOT NULL, 
	next_at BIGINT, 
	last_due_at BIGINT NOT NULL, 
	firings BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	command JSON NOT NULL, 
	sealed_request BLOB NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_schedules PRIMARY KEY (id), 
	CONSTRAINT fk_schedules_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "schedules" VALUES('0 0 * * *','UTC','skip','latest',1807401600000,0,1,'sch-z6s0acb9vf3y','nightly','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','["report"]',X'6A5B1B0E2443AFF9D71EA8086BB32C1DAC808CED5077440E3257A3AC373265F1649A6D3984EC6DDA5DEAF3877AE4941425B23EC93E5CE3F63B987FB2BC71281E566ABFA29F76429197A288C5DAE8D623B604CFD110D4F8A77A3D4BD70D1CAD16DD04E8F37ED08AA701',1807351320000);
CREATE TABLE second_factors (
	user_id TEXT NOT NULL, 
	sealed_secret BLOB NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	last_step BIGINT NOT NULL, 
	recovery_digests JSON NOT NULL, 
	CONSTRAINT pk_second_factors PRIMARY KEY (user_id), 
	CONSTRAINT fk_second_factors_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "second_factors" VALUES('usr-fe6dsgxfpyyn',X'CEA3647E5D0629D79F02487D20B92E104BFBE7EF8FF8CA9FA5379880CC2A88BE6014C6D8F7A9F03FA3D5EB299553DFD136C42788FBB75B4AEBA937E3',1,60245042,'["5263596ea2160707396009489b1a745286f9e3156d65d1fcffff4baca7462c0f", "2f551ba38d8940fefcacffca057e178cbca474c9f1e03e29914ed97bece34d04", "796e737ddbca317cc378f82ccb3bf2d7e200af8c4885e8d8dda5793a44ee99cf", "150e2e221e76377ec90d8b1b571fd8c04306ce2c78e352c6c05ecf89dd7b6c99", "99af8cbd4a50b5a066366d7e29e05df6fb830c89e4bc1cda264ad49d1fbb3212", "bdd86a4ce14defdca451b9d5c9d57b8eee2be1fb26d7aa2a94dd4f65be9eb5c6", "75bef3abdf729de8822b9c953ce0436df2fa306c62eae940bd93e28df0c3c31c", "8ea10637581e0705d8a65d5af42349cccc199bfc2b889c37ad4955f4099f8dfa", "cc70241aa4960f8779368d1067ad7e59dec75066701c6e0c8273b3d3ed731326", "48febb6b300a0131738da5bf7521db6dbb5fef3fb62b427037ba5340584de7c3"]');
CREATE TABLE secrets (
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	sealed BLOB NOT NULL, 
	updated_at BIGINT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (user_id, name), 
	CONSTRAINT fk_secrets_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "secrets" VALUES('usr-v0kxck6d7q4c','HUB_TOKEN',X'6399CEFEE81EE2446A921CBBEEEAF1628A8CE0761089E75C81514F21A1D15E',1807351320000);
INSERT INTO "secrets" VALUES('usr-dwrnxb2cn1gj','TOKEN',X'EB9A16F1B1F1276E18B5E6BE0312E57E7520636FD611148E98123989E6E1705AF3B0F87A31',1807351400000);
CREATE TABLE serving_gateways (
	cluster_id TEXT NOT NULL, 
	stream TEXT NOT NULL, 
	sequence BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	sighting TEXT, 
	CONSTRAINT pk_serving_gateways PRIMARY KEY (cluster_id, stream)
);
INSERT INTO "serving_gateways" VALUES('clu-zpt2fcfwkgns','one',5,1807351320000,'{"health":{"ready":{"run-7nymzspqmetr":true},"drained":[],"in_flight":{}},"demand":{"end-qtbdd4cf2rbf":0}}');
CREATE TABLE session_apps (
	id TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	port BIGINT, 
	folder TEXT, 
	sharing TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_session_apps PRIMARY KEY (id), 
	CONSTRAINT fk_session_apps_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_session_apps_session_id_name UNIQUE (session_id, name)
);
INSERT INTO "session_apps" VALUES('app-s2dy0px3ww7g','ses-qfa11veh6t0g','tensorboard','tensorboard',NULL,NULL,'private',1807351320000);
CREATE TABLE session_events (
	id INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	reason TEXT, 
	message TEXT NOT NULL, 
	CONSTRAINT pk_session_events PRIMARY KEY (id), 
	CONSTRAINT fk_session_events_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "session_events" VALUES(1,'ses-d9s90sht3qg8',1804669200000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(2,'ses-d9s90sht3qg8',1804669200000,'starting',NULL,'Starting on node-1, at 0.25 credits an hour.');
INSERT INTO "session_events" VALUES(3,'ses-d9s90sht3qg8',1804669200000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(4,'ses-d9s90sht3qg8',1804672800000,'terminated','completed','It exited with code 0.');
INSERT INTO "session_events" VALUES(5,'ses-7c3fsq4bme4m',1807351260000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(6,'ses-7c3fsq4bme4m',1807351260000,'starting',NULL,'Starting on node-1, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(7,'ses-7c3fsq4bme4m',1807351260000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(8,'ses-7c3fsq4bme4m',1807351320000,'terminating','user_removed','Stopped because its owner was removed.');
INSERT INTO "session_events" VALUES(9,'ses-qfa11veh6t0g',1807351320000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(10,'ses-qfa11veh6t0g',1807351320000,'starting',NULL,'Starting on node-1, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(11,'ses-qfa11veh6t0g',1807351320000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(12,'ses-d0et7aq6y04x',1807351320000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(13,'ses-d0et7aq6y04x',1807351320000,'starting',NULL,'Starting on node-1, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(14,'ses-d0et7aq6y04x',1807351320000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(15,'ses-xr3kt65paz29',1807351320000,'queued',NULL,'Waiting for first to complete.');
INSERT INTO "session_events" VALUES(16,'ses-sgphcbj8hr9v',1807351320000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(17,'ses-rtb526fspzxc',1807351320000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(18,'ses-rmdm4pm7xxqb',1807351320000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(19,'ses-sgphcbj8hr9v',1807351320000,'starting',NULL,'Starting on node-1, free of charge.');
INSERT INTO "session_events" VALUES(20,'ses-rtb526fspzxc',1807351320000,'starting',NULL,'Starting on node-1, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(21,'ses-rmdm4pm7xxqb',1807351320000,'starting',NULL,'Starting on node-1, free of charge.');
INSERT INTO "session_events" VALUES(22,'ses-rtb526fspzxc',1807351320000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(23,'ses-rmdm4pm7xxqb',1807351320000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(24,'ses-sgphcbj8hr9v',1807351320000,'running',NULL,'Running on node-1.');
INSERT INTO "session_events" VALUES(25,'ses-4vwq3ezhyfhh',1807351400000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(26,'ses-78szpx8n55yc',1807351400000,'queued',NULL,'Queued.');
INSERT INTO "session_events" VALUES(27,'ses-4vwq3ezhyfhh',1807351400000,'starting',NULL,'Starting on workstation, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(28,'ses-78szpx8n55yc',1807351400000,'starting',NULL,'Starting on workstation, at 0.0625 credits an hour.');
INSERT INTO "session_events" VALUES(29,'ses-78szpx8n55yc',1807351400000,'running',NULL,'Running on workstation.');
INSERT INTO "session_events" VALUES(30,'ses-4vwq3ezhyfhh',1807351400000,'pausing','requested','Paused by grace@acme.test.');
INSERT INTO "session_events" VALUES(31,'ses-4vwq3ezhyfhh',1807351400000,'paused','requested','Paused by grace@acme.test.');
CREATE TABLE session_ports (
	cluster_id TEXT NOT NULL, 
	port BIGINT NOT NULL, 
	user_id TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	app_id TEXT, 
	CONSTRAINT pk_session_ports PRIMARY KEY (cluster_id, port), 
	CONSTRAINT fk_session_ports_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_session_ports_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_session_ports_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "session_ports" VALUES('clu-zpt2fcfwkgns',8800,'usr-v0kxck6d7q4c','ses-qfa11veh6t0g',NULL);
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	live_name TEXT, 
	kind TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	workspace_id TEXT, 
	parent_id TEXT, 
	needs TEXT NOT NULL, 
	program TEXT NOT NULL, 
	job TEXT, 
	sealed_env BLOB, 
	priority BIGINT NOT NULL, 
	max_runtime_ms BIGINT, 
	want TEXT NOT NULL, 
	state TEXT NOT NULL, 
	reason TEXT, 
	message TEXT, 
	asked_by_id TEXT, 
	warnings JSON NOT NULL, 
	exit_code BIGINT, 
	version BIGINT NOT NULL, 
	queued_at BIGINT NOT NULL, 
	avoid_nodes JSON NOT NULL, 
	avoid_until BIGINT, 
	deferred_for TEXT, 
	deferred_until BIGINT, 
	awaited BOOLEAN, 
	runs BIGINT NOT NULL, 
	run_id TEXT, 
	cluster_id TEXT, 
	past_running_ms BIGINT NOT NULL, 
	past_cost BIGINT NOT NULL, 
	refunded BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	ended_at BIGINT, 
	CONSTRAINT pk_sessions PRIMARY KEY (id), 
	CONSTRAINT fk_sessions_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_sessions_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_sessions_workspace_id FOREIGN KEY(workspace_id) REFERENCES workspaces (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_sessions_owner_id_live_name UNIQUE (owner_id, live_name), 
	CONSTRAINT uq_sessions_serial UNIQUE (serial)
);
INSERT INTO "sessions" VALUES('ses-d9s90sht3qg8',33,'finished',NULL,'job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','wsp-6mmkcqxwg0ek',NULL,'{"size":{"gpus":1,"preset":"L","tier":"L","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["train"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,NULL,0,NULL,'terminated','terminated','completed','It exited with code 0.',NULL,'{}',0,4,1804669200000,'[]',NULL,NULL,NULL,NULL,1,'run-h9a09xg9xaxj','clu-zpt2fcfwkgns',3600000,250000,0,1804669200000,1804672800000);
INSERT INTO "sessions" VALUES('ses-7c3fsq4bme4m',87,'notebook-7c3fsq',NULL,'interactive','usr-mm4httxn43fy','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":null,"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,NULL,0,NULL,'terminated','terminating','user_removed','Stopped because its owner was removed.',NULL,'{}',NULL,4,1807351260000,'[]',NULL,NULL,NULL,NULL,1,'run-x5xa2efv3gf9','clu-zpt2fcfwkgns',0,0,0,1807351260000,NULL);
INSERT INTO "sessions" VALUES('ses-qfa11veh6t0g',114,'notebook','notebook','interactive','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":null,"image":null,"workdir":null,"secrets":["HUB_TOKEN"],"ray":false,"circle":null}',NULL,X'5494DEF7AED33514346E4432DFC38606ACEBFAA698E34C75AF82A34861FDA7928EA76469F068',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,4,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-wf4nvqbfhdyy','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-d0et7aq6y04x',122,'first','first','job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','wsp-6mmkcqxwg0ek',NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["train"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}','{"retries":1,"retry_delay_ms":10000,"failed_tries":0,"after":[],"array_index":null}',NULL,0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,1,1,'run-aa9jsnyvzc26','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-xr3kt65paz29',127,'second','second','job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["evaluate"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}','{"retries":0,"retry_delay_ms":10000,"failed_tries":0,"after":["ses-d0et7aq6y04x"],"array_index":null}',NULL,0,NULL,'running','queued',NULL,NULL,NULL,'{}',NULL,1,1807351320000,'[]',NULL,'Waiting for first to complete.',NULL,NULL,0,NULL,NULL,0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-sgphcbj8hr9v',131,'nightly-20270410-1002',NULL,'job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'sch-z6s0acb9vf3y','{"size":{"gpus":0,"preset":"cpu","tier":"cpu","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["report"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,X'79AB94413BAA40FE62D7379EDAF02EAAD5C59F8B71A5589837310B5DE745D66C43E1BE8663AF86E02559F41FDDD8FDD32DEE100F2AB5E81A13F2EABB867B230B92454871EBDBD6B9E59A29CB923AB5DE6C',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-ft4w76pkbx7w','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-rtb526fspzxc',133,'model-1',NULL,'replica','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'end-qtbdd4cf2rbf','{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":true,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":"clu-zpt2fcfwkgns","region":null,"node_pool_id":null}','{"command":["engine"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,X'059A8A840500DA508C2AAA374BE0F6BA5E140C40E712A458E15ECCE70625CE4059B383ED436FC774984208DEA71C4418BDCD293770778F7F05704FFE452307575B1FFC2F4D0F018EA4057B7BD03EE49E42A761',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-7nymzspqmetr','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-rmdm4pm7xxqb',135,'array-1nbq6b.0',NULL,'job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'arr-1nbq6btr1t4z','{"size":{"gpus":0,"preset":"cpu","tier":"cpu","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":true,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["sweep"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}','{"retries":0,"retry_delay_ms":10000,"failed_tries":0,"after":[],"array_index":0}',X'9C129083A237115A140729E6E9194E862518649263057B1AEC60AA265933A603ECE19F4078FE42DF3B3521A5185EE6420F95F20E51A12329CE5DC20DCA66460755F619DDEABF80D5116DD4F26B753C6C758B8307',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-bk6papp0vxkq','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-4vwq3ezhyfhh',190,'session-4vwq3e',NULL,'interactive','usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":["vol-bkq825jhc5ex"],"cluster_id":"clu-m6d590j19c87","region":null,"node_pool_id":null}','{"command":["sh","-c","echo \"$(cat data/result) $TOKEN\" >> data/starts; exec sleep 600"],"image":null,"workdir":null,"secrets":["TOKEN"],"ray":false,"circle":null}',NULL,NULL,0,NULL,'paused','paused','requested','Paused by grace@acme.test.','usr-dwrnxb2cn1gj','{}',NULL,4,1807351400000,'[]',NULL,NULL,NULL,NULL,1,'run-hrs9xs78ks3v','clu-m6d590j19c87',136,2,0,1807351400000,NULL);
INSERT INTO "sessions" VALUES('ses-78szpx8n55yc',191,'job-78szpx',NULL,'job','usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":["vol-bkq825jhc5ex"],"cluster_id":"clu-m6d590j19c87","region":null,"node_pool_id":null}','{"command":["sh","-c","until [ -e data/go ]; do sleep 0.02; done; echo done; exit 3"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,NULL,0,NULL,'running','running',NULL,'Running on workstation.',NULL,'{}',NULL,3,1807351400000,'[]',NULL,NULL,NULL,NULL,1,'run-e2qmy9ys2r9b','clu-m6d590j19c87',0,0,0,1807351400000,NULL);
CREATE TABLE sign_in_links (
	user_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_sign_in_links PRIMARY KEY (user_id, kind), 
	CONSTRAINT fk_sign_in_links_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_sign_in_links_digest UNIQUE (digest)
);
INSERT INTO "sign_in_links" VALUES('usr-v0kxck6d7q4c','from_platform','39f2c395d8a2c14291dc932af9fdf8326036ab523e1504f80dd6fc3bad7084e8',1805274000000);
INSERT INTO "sign_in_links" VALUES('usr-fe6dsgxfpyyn','from_platform','cff587ccdabc4a5e9765632bacd7e4867414d322b79192638f7366dbf38bdfd4',1807956060000);
INSERT INTO "sign_in_links" VALUES('usr-mm4httxn43fy','from_platform','414be232b0c859b069f124bdfebe838181fc22e4583229f90ac8c7674bea1ffb',1807956060000);
INSERT INTO "sign_in_links" VALUES('usr-dwrnxb2cn1gj','from_platform','efeaaa4c9395bc8cf10fe325bd1e65dcd5ae01d724e969b9ed3796209304a62d',1807956200000);
INSERT INTO "sign_in_links" VALUES('usr-dwrnxb2cn1gj','mailed','d2c2c1e041a09366d52961e41f9087932ec9ef9679eb8db54bb78fbd859dc58f',1807956200000);
CREATE TABLE sign_up_settings (
	id BIGINT NOT NULL, 
	group_id TEXT, 
	domains JSON NOT NULL, 
	CONSTRAINT pk_sign_up_settings PRIMARY KEY (id), 
	CONSTRAINT fk_sign_up_settings_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "sign_up_settings" VALUES(1,'grp-35p3hss0hj3f','[]');
CREATE TABLE sign_ups (
	id TEXT NOT NULL, 
	email TEXT NOT NULL, 
	name TEXT NOT NULL, 
	group_id TEXT, 
	organization_name TEXT NOT NULL, 
	digest TEXT, 
	user_id TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_sign_ups PRIMARY KEY (id), 
	CONSTRAINT fk_sign_ups_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_sign_ups_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_sign_ups_digest UNIQUE (digest), 
	CONSTRAINT uq_sign_ups_email UNIQUE (email)
);
INSERT INTO "sign_ups" VALUES('sup-0nsj1rszkp1y','newcomer@example.test','newcomer','grp-35p3hss0hj3f','customer',NULL,NULL,1807351260000);
CREATE TABLE silences (
	id TEXT NOT NULL, 
	matchers JSON NOT NULL, 
	starts_at BIGINT NOT NULL, 
	ends_at BIGINT NOT NULL, 
	note TEXT NOT NULL, 
	created_by TEXT NOT NULL, 
	CONSTRAINT pk_silences PRIMARY KEY (id)
);
INSERT INTO "silences" VALUES('sil-3z0gm3b32m75','{"rule": "card-hot"}',1807351320000,1807354920000,'','admin@localhost');
CREATE TABLE skipped_numbers (
	kind TEXT NOT NULL, 
	first BIGINT NOT NULL, 
	last BIGINT NOT NULL, 
	CONSTRAINT pk_skipped_numbers PRIMARY KEY (kind, first)
);
INSERT INTO "skipped_numbers" VALUES('credit_note',1,1);
ANALYZE "sqlite_master";
INSERT INTO "sqlite_stat1" VALUES('alerts','ix_alerts_state','1000000 20000 sz=20 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('arrays','ix_arrays_has_room','1000000 20000 sz=4 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('bookings','ix_bookings_stray_in','1000000 20000 sz=20 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('credit_requests','ix_credit_requests_state_target_id','1000000 20000 10 sz=40 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('endpoints','ix_endpoints_live','1000000 20000 sz=4 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('nodes','ix_nodes_cluster_id','1000000 20000 sz=20 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('outbox','ix_outbox_state_due_at','1000000 20000 10 sz=24 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('runs','ix_runs_confirmed_cluster_id','1000000 20000 400 sz=24 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('runs','ix_runs_live_owner_id','1000000 20000 10 sz=24 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('sessions','ix_sessions_state_group_id','1000000 20000 10 sz=40 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('sessions','ix_sessions_state_organization_id_serial','1000000 20000 10 1 sz=44 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('sessions','ix_sessions_state_owner_id','1000000 20000 10 sz=40 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('sessions','ix_sessions_state_serial','1000000 20000 1 sz=24 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('users','ix_users_pending','1000000 20000 sz=4 noskipscan');
INSERT INTO "sqlite_stat1" VALUES('volumes','ix_volumes_cluster_id','1000000 20000 sz=20 noskipscan');
CREATE TABLE ssh_keys (
	id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	public_key TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	last_used_at BIGINT, 
	CONSTRAINT pk_ssh_keys PRIMARY KEY (id), 
	CONSTRAINT fk_ssh_keys_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_ssh_keys_user_id_fingerprint UNIQUE (user_id, fingerprint)
);
INSERT INTO "ssh_keys" VALUES('ssh-s1vptx05xz1b','usr-v0kxck6d7q4c','ssh-ed25519','SHA256:kmYcvdi2GkPeWxB6XLjrZB8JHsy2Hm8luHMFp9GMvqk','ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA',1807351260000,NULL);
CREATE TABLE storage_pools (
	cluster_id TEXT NOT NULL, 
	storage_class TEXT NOT NULL, 
	capacity_mib BIGINT, 
	tenant_id TEXT, 
	"default" BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_storage_pools PRIMARY KEY (id), 
	CONSTRAINT fk_storage_pools_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_storage_pools_name UNIQUE (name)
);
INSERT INTO "storage_pools" VALUES('clu-zpt2fcfwkgns','standard',NULL,NULL,1,'spl-w1drm01qyqr3','main');
INSERT INTO "storage_pools" VALUES('clu-m6d590j19c87','local',NULL,NULL,1,'spl-x902m2f2r9c6','local');
CREATE TABLE strays (
	cluster_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	id TEXT NOT NULL, 
	session_id TEXT, 
	session_name TEXT, 
	user_name TEXT, 
	nodes JSON NOT NULL, 
	volume TEXT, 
	stopping BOOLEAN NOT NULL, 
	found_at BIGINT NOT NULL, 
	CONSTRAINT pk_strays PRIMARY KEY (cluster_id, kind, id), 
	CONSTRAINT fk_strays_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "strays" VALUES('clu-zpt2fcfwkgns','volume','vol-sn7783mfa4sm',NULL,NULL,NULL,'[]','{"id":"vol-sn7783mfa4sm","organization_id":null,"size_mib":null,"storage_class":null}',0,1807351260000);
CREATE TABLE tallies (
	id TEXT NOT NULL, 
	sessions BIGINT NOT NULL, 
	vram_mib BIGINT NOT NULL, 
	cores BIGINT NOT NULL, 
	cpu_milli BIGINT NOT NULL, 
	memory_mib BIGINT NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (id)
);
INSERT INTO "tallies" VALUES('usr-v0kxck6d7q4c',5,7680,1875,8500,34816);
INSERT INTO "tallies" VALUES('org-vbn9dzhy67br',7,11264,3125,10375,42496);
INSERT INTO "tallies" VALUES('grp-35p3hss0hj3f',7,11264,3125,10375,42496);
INSERT INTO "tallies" VALUES('usr-mm4httxn43fy',1,2560,625,1500,6144);
INSERT INTO "tallies" VALUES('usr-dwrnxb2cn1gj',1,1024,625,375,1536);
CREATE TABLE usage_postings (
	id INTEGER NOT NULL, 
	day BIGINT NOT NULL, 
	organization_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	offering_id TEXT NOT NULL, 
	region TEXT NOT NULL, 
	cost BIGINT NOT NULL, 
	refunded BIGINT NOT NULL, 
	written_off BIGINT NOT NULL, 
	running_ms BIGINT NOT NULL, 
	card_ms BIGINT NOT NULL, 
	CONSTRAINT pk_usage_postings PRIMARY KEY (id)
);
INSERT INTO "usage_postings" VALUES(1,1807315200000,'org-vbn9dzhy67br','grp-35p3hss0hj3f','usr-dwrnxb2cn1gj','','off-vzqjpxk43kc0','default',2,0,0,136,8);
CREATE TABLE usage_series (
	id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	group_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	offering_id TEXT NOT NULL, 
	region TEXT NOT NULL, 
	CONSTRAINT pk_usage_series PRIMARY KEY (id)
);
INSERT INTO "usage_series" VALUES('4135fd94a3f0449f4570','org-vbn9dzhy67br','grp-35p3hss0hj3f','usr-v0kxck6d7q4c','wsp-6mmkcqxwg0ek','off-4yedr1q9wk02','default');
INSERT INTO "usage_series" VALUES('04ff6887684f501d5d47','org-vbn9dzhy67br','grp-35p3hss0hj3f','','wsp-6mmkcqxwg0ek','off-4yedr1q9wk02','default');
CREATE TABLE usage_totals (
	series_id TEXT NOT NULL, 
	day BIGINT NOT NULL, 
	cost BIGINT NOT NULL, 
	refunded BIGINT NOT NULL, 
	written_off BIGINT NOT NULL, 
	running_ms BIGINT NOT NULL, 
	card_ms BIGINT NOT NULL, 
	CONSTRAINT pk_usage_totals PRIMARY KEY (series_id, day)
);
INSERT INTO "usage_totals" VALUES('4135fd94a3f0449f4570',1804636800000,250000,0,0,3600000,900000);
INSERT INTO "usage_totals" VALUES('04ff6887684f501d5d47',1804636800000,250000,0,0,3600000,900000);
CREATE TABLE users (
	id TEXT NOT NULL, 
	email TEXT NOT NULL, 
	name TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	weight BIGINT NOT NULL, 
	disabled BOOLEAN NOT NULL, 
	custom_role_id TEXT, 
	is_service BOOLEAN NOT NULL, 
	pending BOOLEAN NOT NULL, 
	address_in_doubt BOOLEAN NOT NULL, 
	removed_at BIGINT, 
	volumes_kept_until BIGINT, 
	password_hash TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (id), 
	CONSTRAINT fk_users_custom_role_id FOREIGN KEY(custom_role_id) REFERENCES roles (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_users_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_users_email UNIQUE (email)
);
INSERT INTO "users" VALUES('usr-2ks5e1t3wjhf','admin@localhost','admin','org-n25ntndyje91','platform_admin',1,0,NULL,0,0,0,NULL,NULL,NULL,1804669200000);
INSERT INTO "users" VALUES('usr-v0kxck6d7q4c','ada@acme.test','ada','org-vbn9dzhy67br','member',1,0,NULL,0,0,0,NULL,NULL,NULL,1804669200000);
INSERT INTO "users" VALUES('usr-fe6dsgxfpyyn','bob@acme.test','bob','org-vbn9dzhy67br','member',1,0,NULL,0,0,0,NULL,NULL,NULL,1807351260000);
INSERT INTO "users" VALUES('usr-7wdyp3chb9wg','ci@acme.service.invalid','ci','org-vbn9dzhy67br','member',1,0,NULL,1,0,0,NULL,NULL,NULL,1807351260000);
INSERT INTO "users" VALUES('usr-mm4httxn43fy','leaver@acme.test','leaver','org-vbn9dzhy67br','member',1,1,NULL,0,0,0,1807351320000,1809943320000,NULL,1807351260000);
INSERT INTO "users" VALUES('usr-dwrnxb2cn1gj','grace@acme.test','grace','org-vbn9dzhy67br','member',1,0,NULL,0,0,0,NULL,NULL,'$argon2id$v=19$m=65536,t=3,p=4$2asqVc/QqOwiPcDKvH8Bqw$94vhfsmjClynyAF0xlntPBH15ki3pAXY/YpgXy2G/R4',1807351400000);
CREATE TABLE volumes (
	organization_id TEXT NOT NULL, 
	owner_id TEXT, 
	group_id TEXT, 
	workspace_id TEXT, 
	read_only BOOLEAN NOT NULL, 
	source TEXT, 
	cluster_id TEXT NOT NULL, 
	pool_id TEXT NOT NULL, 
	size_mib BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	message TEXT, 
	node TEXT, 
	used_mib BIGINT, 
	created_at BIGINT NOT NULL, 
	deleted_at BIGINT, 
	purging BOOLEAN NOT NULL, 
	spared BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_volumes PRIMARY KEY (id), 
	CONSTRAINT fk_volumes_cluster_id FOREIGN KEY(cluster_id) REFERENCES clusters (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_volumes_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_volumes_organization_id FOREIGN KEY(organization_id) REFERENCES organizations (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_volumes_owner_id FOREIGN KEY(owner_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_volumes_pool_id FOREIGN KEY(pool_id) REFERENCES storage_pools (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT fk_volumes_workspace_id FOREIGN KEY(workspace_id) REFERENCES workspaces (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "volumes" VALUES('org-vbn9dzhy67br','usr-v0kxck6d7q4c',NULL,NULL,0,NULL,'clu-zpt2fcfwkgns','spl-w1drm01qyqr3',20480,'ready',NULL,NULL,NULL,1804669200000,NULL,0,0,'vol-y7pdbwew72ns','home');
INSERT INTO "volumes" VALUES('org-vbn9dzhy67br','usr-mm4httxn43fy',NULL,NULL,0,NULL,'clu-zpt2fcfwkgns','spl-w1drm01qyqr3',20480,'ready',NULL,NULL,NULL,1807351260000,NULL,0,0,'vol-gsme1zvf605q','home');
INSERT INTO "volumes" VALUES('org-vbn9dzhy67br','usr-v0kxck6d7q4c',NULL,NULL,0,NULL,'clu-zpt2fcfwkgns','spl-w1drm01qyqr3',1024,'ready',NULL,NULL,NULL,1807351320000,1807351320000,0,0,'vol-8xc6bwjygk4z','old');
INSERT INTO "volumes" VALUES('org-vbn9dzhy67br','usr-dwrnxb2cn1gj',NULL,NULL,0,NULL,'clu-m6d590j19c87','spl-x902m2f2r9c6',1024,'ready',NULL,NULL,0,1807351400000,NULL,0,0,'vol-bkq825jhc5ex','data');
INSERT INTO "volumes" VALUES('org-vbn9dzhy67br','usr-dwrnxb2cn1gj',NULL,NULL,0,NULL,'clu-m6d590j19c87','spl-x902m2f2r9c6',20480,'ready',NULL,NULL,0,1807351400000,NULL,0,0,'vol-9h2dr1ajf20b','home');
CREATE TABLE webhook_networks (
	network TEXT NOT NULL, 
	CONSTRAINT pk_webhook_networks PRIMARY KEY (network)
);
INSERT INTO "webhook_networks" VALUES('10.1.0.0/16');
CREATE TABLE webhooks (
	owner_id TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	sealed_url BLOB NOT NULL, 
	sealed_secret BLOB NOT NULL, 
	format TEXT NOT NULL, 
	topics JSON NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_webhooks PRIMARY KEY (id), 
	CONSTRAINT uq_webhooks_owner_id_name UNIQUE (owner_id, name)
);
INSERT INTO "webhooks" VALUES('usr-v0kxck6d7q4c','https://hook.invalid',X'6E25AE901C6745F80C72183CD211172B213CB6A8AB53395DB05C804378331BA9A4312258F87E544905E43FA0F6288D8AD5',X'E51ABDD8172DC9C1B40E359434D66005ABC909F63996C99E8BAEF3B91F23E9F6D8DD3AEE3329F0840C52192BD3BBDB38EA590E02E2B079D278A6BD43','standard','[]',1,1807351320000,'whk-g795ff0rdzrq','chat');
CREATE TABLE workspace_spending (
	id TEXT NOT NULL, 
	posted BIGINT NOT NULL, 
	before_period BIGINT NOT NULL, 
	period_ends_at BIGINT, 
	told_percent BIGINT NOT NULL, 
	CONSTRAINT pk_workspace_spending PRIMARY KEY (id), 
	CONSTRAINT fk_workspace_spending_id FOREIGN KEY(id) REFERENCES workspaces (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "workspace_spending" VALUES('wsp-6mmkcqxwg0ek',250000,250000,1809129600000,0);
CREATE TABLE workspaces (
	group_id TEXT NOT NULL, 
	organization_id TEXT NOT NULL, 
	description TEXT NOT NULL, 
	budget BIGINT, 
	period TEXT NOT NULL, 
	zone TEXT NOT NULL, 
	at_budget TEXT NOT NULL, 
	stopped BOOLEAN NOT NULL, 
	archived BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_workspaces PRIMARY KEY (id), 
	CONSTRAINT fk_workspaces_group_id FOREIGN KEY(group_id) REFERENCES groups (id) DEFERRABLE INITIALLY DEFERRED, 
	CONSTRAINT uq_workspaces_group_id_name UNIQUE (group_id, name)
);
INSERT INTO "workspaces" VALUES('grp-35p3hss0hj3f','org-vbn9dzhy67br','',50000000,'month','UTC','warn',0,0,1804669200000,'wsp-6mmkcqxwg0ek','thesis');
CREATE INDEX ix_alerts_state ON alerts (state);
CREATE INDEX ix_allowances_due_at ON allowances (due_at);
CREATE INDEX ix_allowances_target_id ON allowances (target_id);
CREATE INDEX ix_attempts_resets_at ON attempts (resets_at);
CREATE INDEX ix_audit_group_id ON audit (group_id);
CREATE INDEX ix_audit_organization_id ON audit (organization_id);
CREATE INDEX ix_bookings_node_id ON bookings (node_id);
CREATE INDEX ix_bookings_stray_in ON bookings (stray_in);
CREATE INDEX ix_expiries_returned ON expiries (returned);
CREATE INDEX ix_holds_user_id ON holds (user_id);
CREATE INDEX ix_inbox_notice_id ON inbox (notice_id);
CREATE INDEX ix_inbox_user_id_id ON inbox (user_id, id);
CREATE INDEX ix_ledger_source_id ON ledger (source_id);
CREATE INDEX ix_ledger_target_id ON ledger (target_id);
CREATE INDEX ix_notice_keys_at ON notice_keys (at);
CREATE INDEX ix_notices_at ON notices (at);
CREATE INDEX ix_notices_unrouted ON notices (unrouted);
CREATE INDEX ix_outbox_recipient_serial ON outbox (recipient, serial);
CREATE INDEX ix_outbox_state_due_at ON outbox (state, due_at);
CREATE INDEX ix_replies_at ON replies (at);
CREATE INDEX ix_invoices_corrects ON invoices (corrects);
CREATE INDEX ix_nodes_cluster_id ON nodes (cluster_id);
CREATE INDEX ix_nodes_name ON nodes (name);
CREATE INDEX ix_rates_offering_id ON rates (offering_id);
CREATE INDEX ix_charges_invoice ON charges (invoice);
CREATE INDEX ix_charges_organization_id ON charges (organization_id);
CREATE INDEX ix_payments_invoice ON payments (invoice);
CREATE INDEX ix_users_organization_id ON users (organization_id);
CREATE INDEX ix_users_pending ON users (pending);
CREATE INDEX ix_users_volumes_kept_until ON users (volumes_kept_until);
CREATE INDEX ix_api_keys_user_id ON api_keys (user_id);
CREATE INDEX ix_arrays_has_room ON arrays (has_room);
CREATE INDEX ix_arrays_owner_id_name ON arrays (owner_id, name);
CREATE INDEX ix_credit_requests_requester_id ON credit_requests (requester_id);
CREATE INDEX ix_credit_requests_state_target_id ON credit_requests (state, target_id);
CREATE INDEX ix_dashboards_audience ON dashboards (audience);
CREATE INDEX ix_dashboards_owner_id ON dashboards (owner_id);
CREATE INDEX ix_device_requests_expires_at ON device_requests (expires_at);
CREATE INDEX ix_endpoints_live ON endpoints (live);
CREATE INDEX ix_memberships_expires_at ON memberships (expires_at);
CREATE INDEX ix_memberships_group_id ON memberships (group_id);
CREATE INDEX ix_schedules_next_at ON schedules (next_at);
CREATE UNIQUE INDEX ix_schedules_owner_id_name ON schedules (owner_id, name);
CREATE INDEX ix_sessions_avoid_until ON sessions (avoid_until);
CREATE INDEX ix_sessions_deferred_until ON sessions (deferred_until);
CREATE INDEX ix_sessions_owner_id_name ON sessions (owner_id, name);
CREATE INDEX ix_sessions_parent_id ON sessions (parent_id);
CREATE INDEX ix_sessions_state_group_id ON sessions (state, group_id);
CREATE INDEX ix_sessions_state_organization_id_serial ON sessions (state, organization_id, serial);
CREATE INDEX ix_sessions_state_owner_id ON sessions (state, owner_id);
CREATE INDEX ix_sessions_state_serial ON sessions (state, serial);
CREATE INDEX ix_sessions_workspace_id ON sessions (workspace_id);
CREATE INDEX ix_sign_ups_created_at ON sign_ups (created_at);
CREATE INDEX ix_volumes_cluster_id ON volumes (cluster_id);
CREATE INDEX ix_volumes_group_id ON volumes (group_id);
CREATE INDEX ix_volumes_name_id ON volumes (name, id);
CREATE INDEX ix_volumes_organization_id_name_id ON volumes (organization_id, name, id);
CREATE INDEX ix_volumes_owner_id ON volumes (owner_id);
CREATE INDEX ix_endpoint_keys_endpoint_id ON endpoint_keys (endpoint_id);
CREATE INDEX ix_endpoint_replicas_endpoint_id ON endpoint_replicas (endpoint_id);
CREATE INDEX ix_runs_confirmed_cluster_id ON runs (confirmed, cluster_id);
CREATE INDEX ix_runs_live_owner_id ON runs (live, owner_id);
CREATE INDEX ix_runs_session_id ON runs (session_id);
CREATE INDEX ix_session_events_session_id ON session_events (session_id);
CREATE TRIGGER ledger_no_update BEFORE update ON ledger BEGIN SELECT RAISE(ABORT, 'ledger is append-only'); END;
CREATE TRIGGER ledger_no_delete BEFORE delete ON ledger BEGIN SELECT RAISE(ABORT, 'ledger is append-only'); END;
CREATE TRIGGER invoices_no_update BEFORE update ON invoices BEGIN SELECT RAISE(ABORT, 'invoices is append-only'); END;
CREATE TRIGGER invoices_no_delete BEFORE delete ON invoices BEGIN SELECT RAISE(ABORT, 'invoices is append-only'); END;
CREATE TRIGGER letterheads_no_update BEFORE update ON letterheads BEGIN SELECT RAISE(ABORT, 'letterheads is append-only'); END;
CREATE TRIGGER letterheads_no_delete BEFORE delete ON letterheads BEGIN SELECT RAISE(ABORT, 'letterheads is append-only'); END;
CREATE TRIGGER payments_no_update BEFORE update ON payments BEGIN SELECT RAISE(ABORT, 'payments is append-only'); END;
CREATE TRIGGER payments_no_delete BEFORE delete ON payments BEGIN SELECT RAISE(ABORT, 'payments is append-only'); END;
COMMIT;
