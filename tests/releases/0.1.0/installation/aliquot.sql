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
INSERT INTO "api_keys" VALUES('key-pghky4bjszp6','4a0141845dbb027aef2c94948bd89ba24da7e1c6d78c589d2e725b70bd8c3171','usr-v0kxck6d7q4c','','full',0,1804669200000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-zp36qvgrg90z','0aa5fcc8928b0a07f6ce70f09c2f9f48bdf3c15f5d7ab3855799c862ec10319a','usr-fe6dsgxfpyyn','','full',0,1807351260000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-x7j1cw0hy0er','4f2c522d164cbff2804a0245bd5ba3938e449d31ae095219f9a0bd1722f0d7c6','usr-7wdyp3chb9wg','','full',0,1807351260000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-a58y25nkrqmx','4cb48adbdb6ea996ef3aa9dc6b4d9a4855335ebfee521dbc83c8fd0ff6091629','usr-mm4httxn43fy','','full',0,1807351260000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-ea0rsnwxfmc5','db05c172dfe10b6f7e88ce4613d6a1fb61a574ce564095d23fd9d804bc882cf0','usr-dwrnxb2cn1gj','','full',0,1807351400000,NULL,NULL);
INSERT INTO "api_keys" VALUES('key-b1akrts8vj3x','16271bb8a2a0ba754fd31e7a438be1a5dbff0d68973f3551fd799fd0c2ae5054','usr-v0kxck6d7q4c','','full',0,1807351400000,NULL,NULL);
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
INSERT INTO "arrays" VALUES(128,'0-3',1,'running',NULL,2,0,4,1,0,0,NULL,'arr-1nbq6btr1t4z','array-1nbq6b','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','["sweep"]',X'F1778329AFA8DD5CC789C293205CA6EA64FFFB3A5B0462FFF53127403C7D2E058E74A94E8CED0B6DFB926927A699F0528416B77F0382700EFB7C62B48033A4CB7F7974A5734556883FE61A6425C92A2EDDD99E060BF22481A3A682BE0072E4E9C0CA50A0FEFFD80E',1807351320000);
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
INSERT INTO "audit" VALUES(65,1807351260000,'admin@localhost','provider.create','campus','idp-ze4mhxc4z2nn','org-vbn9dzhy67br',NULL,'{"client_id": "aliquot", "rules": [{"value": "vision", "group": "acme/vision"}], "name": "campus", "issuer": "http://127.0.0.1:40977", "organization": "acme", "client_secret": "changed"}','admin@localhost provider.create campus idp-ze4mhxc4z2nn {"client_id": "aliquot", "rules": [{"value": "vision", "group": "acme/vision"}], "name": "campus", "issuer": "http://127.0.0.1:40977", "organization": "acme", "client_secret": "changed"}');
INSERT INTO "audit" VALUES(66,1798677566176,'bob@acme.test','user.connect','bob@acme.test','usr-fe6dsgxfpyyn','org-vbn9dzhy67br','grp-35p3hss0hj3f','{"provider": "campus", "subject": "bob"}','bob@acme.test user.connect bob@acme.test usr-fe6dsgxfpyyn {"provider": "campus", "subject": "bob"}');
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
INSERT INTO "cluster_contacts" VALUES('clu-m6d590j19c87','02f68a870201c176',5,1807351400000,1807351400000);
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
INSERT INTO "clusters" VALUES('default','9235bbeaf4c5f4da2f9599b3ada2ce038997a66fe5249832d0b39f7351d272ef',NULL,'972dfd0743415ab6fe2491f0225b64681ac87a9afc3a925a913dd2eb12aac430','5800bbec9f83e796da11b0024d0bdaedeb0ca70ab31c3c0787e024c8e82fd867','{"runtime":"kubernetes","enforcement":"hami","admins_only":false,"runs_images":true,"storage_classes":["standard"],"one_node_classes":[]}','{"url":"http://localhost:8701","session_domain":null,"session_ports":[8800,8809],"ssh_port":null,"ssh_host":null,"ca":null}',1807351320000,1,1804669200000,'clu-zpt2fcfwkgns','main');
INSERT INTO "clusters" VALUES('default','997a52910ce26b072629a405b8c85fd3b45c1603515cc4347bd6d78667488f07',NULL,'a6f77c2e4e7d1c6373a39a6193f498d4ef27baf8b17a2652006ef753f32f1ab5','79bb86ad9ad9dc2ea0d5db0a8815d275dcd60561fdad1f2b91711442b812c1c6','{"runtime":"process","enforcement":"none","admins_only":false,"runs_images":false,"storage_classes":["local"],"one_node_classes":[]}',NULL,NULL,1,1807351400000,'clu-m6d590j19c87','local');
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
INSERT INTO "device_requests" VALUES('BFWNWCVP','74127058cf829c56470153368bc4d35c9404a08e76c787fd0d6bb3142ccca82d','a laptop','127.0.0.1',1807351860000,NULL);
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
INSERT INTO "endpoint_keys" VALUES('eky-nvy01n93ap8n','end-qtbdd4cf2rbf','first','c737aaa1155d35ffde4988540ed6ac0858af8e66b1cf0b32aeddaec9e9050dc3','usr-v0kxck6d7q4c','grp-35p3hss0hj3f',NULL,NULL,1807351320000,NULL,NULL);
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
INSERT INTO "endpoints" VALUES('end-qtbdd4cf2rbf','model','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','clu-zpt2fcfwkgns','serving',1,'{"min_replicas":1,"max_replicas":1,"prefill_replicas":0,"target_in_flight":16,"scale_down_after_seconds":300,"request_wait_seconds":600,"ready_timeout_seconds":1800,"routing":"prefix"}',X'B09F5E6F0FFD32CF9E8855A3D670583A2087837757E805064D8DA06D0385777A9BA2CC88A233D78926D468B5BA47BE141B0E0778F10CBF142D5A72AA3F12DC58FC364A8C1DB48B27796C161215366F9D2BA9DFE722C51418447018269008FB05DD0ABC649DE011B5DD009DB6406FC67011E7A9CE8EDE918D1A8FBD132F6AAE759C75DE046C6832D9B8BE3AD938D10A0288F0D3696A3D689E680BB4D01257B9604FCC0EC9439D1A74D75ED37BEBB706B8D3D218D35B7D8E5ABC8DA2204EF7C2335FDBC3AA4F7C835C09B95BA407AFBB2AA08E19B11033FA3E767E522194A4A7CF14E3098BC3D5ECC37E58F631F549D633639F1727DA52C8A0222D8CA2D018185978010E7F711BBAFDCDCA1F2BF98635F49B5D4D2E1DDC53E62FC743FA25189DDAE9ED5FE583A87F0827E3E1E49AC71AB6F445E7C3DC226CE6C81EACFD4DDF486762CB29F64D5C29E8B6281B9615C84045B5900B2C5E1A549EFA64BA3E3DF67E2B481ED5A2FCD2D2AF5572CB0D3F9116A060E59E3F3EE489',X'B09F5E6F0FFD32CF9E8855A3D670583A2087837757E805064D8DA06D0385777A9BA2CC88A233D78926D468B5BA47BE141B0E0778F10CBF142D5A72AA3F12DC58FC364A8C1DB48B27796C161215366F9D2BA9DFE722C51418447018269008FB05DD0ABC649DE011B5DD009DB6406FC67011E7A9CE8EDE918D1A8FBD132F6AAE759C75DE046C6832D9B8BE3AD938D10A0288F0D3696A3D689E680BB4D01257B9604FCC0EC9439D1A74D75ED37BEBB706B8D3D218D35B7D8E5ABC8DA2204EF7C2335FDBC3AA4F7C835C09B95BA407AFBB2AA08E19B11033FA3E767E522194A4A7CF14E3098BC3D5ECC37E58F631F549D633639F1727DA52C8A0222D8CA2D018185978010E7F711BBAFDCDCA1F2BF98635F49B5D4D2E1DDC53E62FC743FA25189DDAE9ED5FE583A87F0827E3E1E49AC71AB6F445E7C3DC226CE6C81EACFD4DDF486762CB29F64D5C29E8B6281B9615C84045B5900B2C5E1A549EFA64BA3E3DF67E2B481ED5A2FCD2D2AF5572CB0D3F9116A060E59E3F3EE489',1,1,1,1807351400000,0,1807351400000,0,0,NULL,NULL,NULL,NULL,'{"failures": 0, "first_tokens": 0, "first_token_ms": 0, "requests": 1, "prompt_tokens": 0, "cached_tokens": 0, "completion_tokens": 0}',1807351320000);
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
INSERT INTO "head" VALUES(1,'epo-eh1b0c4vptsv',207,0,59,'9200b210889c0063');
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
INSERT INTO "mail_server" VALUES('mail','mail.invalid',587,'starttls','gpus',X'BB006F24DE7BCD9E86B68C10A6BC83D4907024953424F023C93882D539BE3C4D4B08C0288E7F','gpus@acme.test');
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
INSERT INTO "notices" VALUES('ntc-sdqrajn59dvb',1807351400000,'alert.firing','Critical: card-failing on node-1','Card 1 of node-1 is failing: It has fallen off the bus.','/cluster/alerts','Show the alerts','["usr-2ks5e1t3wjhf"]','platform','{"card": "1", "node_id": "nod-5vccsr25xq2j", "card_id": "crd-kfqzjscyghp9", "cluster_id": "clu-zpt2fcfwkgns", "cluster": "main", "node": "node-1", "offering": "A100", "rule": "card-failing", "severity": "critical", "count": 1}',169);
INSERT INTO "notices" VALUES('ntc-w9p11tan4n4v',1807351400000,'alert.firing','Warning: warm on node-1 (2 alerts)','Temperature is 70 °C, above 60 °C (card 0, offering A100, node node-1, cluster main).
Temperature is 70 °C, above 60 °C (card 1, offering A100, node node-1, cluster main).','/cluster/alerts','Show the alerts','["usr-2ks5e1t3wjhf"]','platform','{"node_id": "nod-5vccsr25xq2j", "cluster": "main", "node": "node-1", "offering": "A100", "cluster_id": "clu-zpt2fcfwkgns", "rule": "warm", "severity": "warning", "count": 2}',171);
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
INSERT INTO "outbox" VALUES('msg-pq0qjanv62nw',107,'whk-g795ff0rdzrq','whk-g795ff0rdzrq','test.sent','A test of chat',X'40940218DE62175470D0C103D20B859B04C6434229AA369BF071C88395C7FAA3F60700F5745BC2E9E6444C0A0980BBABE4EEC4E96C39D64CA2F472D524DDBFF5AE7BEA0898EE6D4E22F172B28E4B828065A0C7E3EC68E98DE4581C5B63E79847CBF7B08FD83FA6E3F939DC17EDA0876CF9D6F15AFD90623B91F5C292D43798384E8501E8F85764BE35C3783049BCFAB1AD2A76AAA34C4A31562BC2FE98A9CBC6DD5E3B465A5D2E3CA892BC814803ADA4088B692FF32A4D02D09A57003A5A3F1ADCBEBAF5CE5845',0,'waiting',1807351320000,1807351320000,1807610520000,0,NULL);
INSERT INTO "outbox" VALUES('msg-3qw5cjnd0ppm',178,'mail','grace@acme.test','account.invitation','Your account on Campus GPUs',X'2F62BC6D0E6602DC79686AD1BEB795657489003DA38DBBDE13F4B59B869EDA95820281C2FA6127DE6DAF7313F19B4EE3E50518E9C4768C826D1EFFEA7A183128451691F4FCCFBCD14D85138F4EA28C25B2221899B76C48605D55CA4723D656CF6533A2A71E069DEBB95C7231C6AB9B4A5FD6A5F96AD227AB38C576965B2F2CEAA671B5788CE55F605E2D41061544673BFAC2A37E447C0450BBEC6F48B02898A96EC0ECBD9B93EEEEBD9716578801CA998663DBCDCD721A743563CF63615408768A708C17E4BA1D0FA60E45BA47B2D6C27C718A37BE7134901C2E4A8615A956377AE7C2CBB3CA8DDEDA6F11A47A28DD1EC18422860E556CF3142DCAC3BFA49EFF8CE8B7099E6A2F3886E802560B773FE88371FC984CDF628C9B464EBFE99577DF1CC6A2CEDE2EFE7B96F4CF73D72C8A11935A906762B73DD0C3F0DC12A5C2723576203A25968D20AE709D910E63BDDB699FE2A0EA5C8922FFBD6ADE9EC5A2E106EF3E',0,'waiting',1807351400000,1807351400000,1807610600000,0,NULL);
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
INSERT INTO "providers" VALUES('campus','http://127.0.0.1:40977','aliquot',X'056BF9B35711FC0EF9CEAA8666D2236D42F9A28BF28A56E4ACBAF9F4B936A0DD97E70050C41C93440128A49D5DBA71','openid email profile','org-vbn9dzhy67br',NULL,'[]',0,1,'idp-ze4mhxc4z2nn','campus');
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
INSERT INTO "registries" VALUES('reg-8xh3m3rs6rjw','images.example.test',NULL,'puller',X'CA02BD3CA638F45C8D301FEA0BFDA010B0C114267100C88D3DF7B91511AD3C3F23D105DD1C4461FA8203C44A230C86B30A');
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
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf d9c8b80d-76d0-431f-8e2f-3432ac10d0fb','2a918416ed5eceb08f6658c8345201780ded40a0f7ffcf571ecdec6b723819d4',X'2FDE44244F651F6608A6BD0B02E377D03B67C7D9A48137FBB2C948920E2D27DFAE427F66D6C636CA50EB481CAB3D29021FCE7B4766461C5DC0884A921DA3A3A676FFA5914C0A74FED8226F4F6625109503CD0C30D4CE3C0E309E847C675EA10B3167F5D3BC48F4F7370A90DB212F856247E6704CA5864D10D603AB230FBE0EA72A30FA4A2AA1587045169D28638A33597070D64CFC8328CF9CD05D5F754528C13AA0321B65F7029F2B34658AE47E63408481C01F95E5252FF750A3E1D7040E423E64636020F991071BD303ED1D9A09B337851B4C3B680C6A592325A6AF5A7492AB4235B1C7E8F26EB98E0CBC4C293AAE126BFBF405E8932E2C516F3BCBCB1CCC3D28C995F25ED1B4BDE60F1A8A92619DF6402D133130007799F7F6ECBB247D6D66EAA7BFAE7C57FE2381672B857EF348BD7B1FF76B883E108F28A4D0CA09499CE407A750903E0E1C6B1D7D3EFA64368D886952B033C060B60090F203D61430BBAB769768E514F94DC1641784D906866C30F24029E881568415E07D88124793FD1F13D37950D589D34A4AB1119E7B0A9611694BFE64B91667598FBA3116FA92ABB9C653D97F312FD40B429528B5C86401C11E7119B3CF496889051998F9065D0DDAA7FBDC5D6F6863E2338E38F0E6AFE2FCFE39F6FEBAF3A779C89088D3319934AF005EF5B1C63667C81BFBE581D6A024762A839FC43663B45BBF43E754A668DCE71504BD40101E44C5AD4F040D67F6D3F5D853C6393C488C5F279A5C11DF4B916BE864C8667203AEA31EA440AB15CE2EB34AFEA2B2E7F739360FC120C77A60C60A560BF15AB82049FDA1D2B0C418CD44BD0C823178A8284785B6629EA3232BE9A5412FE0CEB5D7F4554EA60E30EB8721C710C01708A79F230CB9808753831902331CDE900818F7D6363DF187A386F34D0D8DCDADD8818F20F58FD484AAD03ACD1D3689BF25D75CD216B024C08AB8140BA059FA0D58865CEF39C3F7B3AC51146311CA28CC883EBCF0FEB19DA2ED5A477D0C80A03532C9FD707EA39B2870E2E6110105A505388BB8D24338216A7467',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 79b45b44-c77a-4a67-9590-541b404e273f','e06745796a3674ed9aa70824bc0e13c2950e2431af4f395bd12acfb2b9a51cc0',X'FCE9A10E25D573A84BD15EA51AE93292F1275732FF6953D5B3697A3BA241931323B4A0C34A1EE45AADA49B3A951167027022D8D7CA8B3C96CD5C252DFA0947378947F008288D83AE0D022F97437269817FAD024DCBA87E4F7901BA35398AD60A3C6101619CF796AB40CAE646F1C2C0E9B8EF',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 637e3d41-177e-4a18-877d-7e816cb89415','da292b3373794fe67dc15fe6092e40e659e40d7583a83aa7d9f7c888792d6300',X'814898B44A2BC019BD6F46EF80D2C276E9358A273D14C1289AF35EEAC589FFF7F5C6FCA4BA846C27CEA327A87AB7CF2178281147476B8630DCAD0D79CB8B84DD55EB658C3BD8D2DFB85BC05F94451FF6579D9691F9308479721C37C07152F767975AF27ACBE1B6763714BE2746D2686C06191B4503DEC1D3EEB77C47CE502551092B80923B10022837BEA5F784249FBA7C131D9BDB59C403CC7236B46866D6',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 1a7ec5dc-9c7e-4d6c-bde2-aa45d4ba70c6','933cae0e234f598dcac3f756ef2a33cf489f1eab25c432667dc39526ea50b90c',X'5E1F33CDCCE419BB916C51C5F1DCBD7269982A78D09D57022641FBA7D2E9EDC926373B7D01345A93D0499FB18E74391AF8C68E0A0651843964CE3561B215F2C10A2A150A236C9B66C4C9F4159BBBE5F313CF26B965160D359401DD21734E98A810A6F028807C43FB7E6DCD657E44BDAD1660D0AA225AA81501821DABE1E5D220BD5A563956C54D1D48EDBCAE465EA8789F3C2DE09F1A9B7ACA5225B16328098E5E34E250327CA5C22D2EA5A8156102A09CA70C243597B9D2B702115359BD071D8A123FDD99B31B4741DE98DE712A79835F106BB24213524C8BCE56B36940F12D4B64FA205E58F56FD461C943FDC70A86B2C0BA375F70A709B8742F49DDAD6A7233F33ABCD93924855FDC61CF5BA96AF185F8365AE988E2AA86DBA9B7E87661DCC1666F3434ECF805FDE1F4E9A7A4CB1E7C186A0F7EDF4D967FC985B627EA8AFA6BD1698942CDA273D8FAED5F1F917EB02AAC0816F3D0BE1E11ABF5A74455F5059660B7082FA987252FCFA8761C73817FB919B71533C7A4518B6A83356371EAC2A58ADC6CF7208058A6DFE7A9442F2D5D70569EF2B0A7DB65A623F31AC10B703DED0255751492841F919A9C28C6205AE10E415E2C61F51E4EE651AAF123258CA4787FB1A90346A301825A75F536447C2FFC5961DF6C6CFF1EDC1A798A7C5B744B0E67D70240A984978EA9A877A89482EE7009DD7739D9D945FAE377E52BBFF808679502A572BC061DD316C09251EA2AFD1094DFDF9C5D',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 73379477-d24f-49ec-82bf-80d079612a23','bf3d73df7a6cea055a344a959b15ba5b4cb863310ca47de86c53b8f05b6d010d',X'07C2D33956CAEA1B710B1B532FC624C7C57FA7986E2B055A7E817A4A610EA578F5BCA70D4C3B6D9BA0FEAD23C6FC39B9EF7E3DBAE9F0A805424909EDD1A2EDED909A6FCBC8B0D93242F4452B51C84FDF65D64553B088481C4606D249EB9B183433E38F9E9F5F376772C89EA0A46F95EBCD56E704699E198C397EDF1187E1627E6AA9BFA41E1DFF02F7A7981BE7483866CF4F85493F388B2703BAA6B6F727F0253931C18A0B65EA24B1DDBB74078AC0FCC14BBB4172C2D04FDEF8745B5EAE292D03619F22F7A2CC99E7E7CA493CFC054E38D53B44BE796B',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf ccda9551-3685-41eb-9ee2-914efb3c8aa5','fdc737013b2b0c74991ae8f1c7a1c71170f6b0540f473ef89255aafdfc3919b9',X'AFC8D2AD25AF21AC3412BC0160ACF21463B190FDB14393087D442364C1AC2C7AE1F08BB93563654FFEE5DB6F9D65676DE133F8F01CDBB3607952B3673138E86E2121CCC295C40223A9D0028F29E726809A14657AD6808755371E607C00A1A5AF6320005D79E9F3AE362ED2BAE7366661EFFC88156FBA87975F0E6BE492A688913C932348CD84281E062D352678B14E91D80E96F7F2DBA4F990290748B2900F',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf d84c4502-c7bb-42ae-be7e-ec6555745ff9','d16b8bbf136de06848c56d3776c66ffa9b50b998ffb571b1704aac3e426dd94f',X'96F9E09169BE9003C8FB477083026FE486A23FC4DBC502A5E5F9889B7E7754D9C42266E61707660357F35285822C7299C3443B863BB884A740933FF3BDE480BE05441196CF7E8EFCA7B6788A2C7C7FF4A4578AADF8EAC5F8194BFDB8E32145B425FF76EF047A643B1F5EB5D67D91CFFD6B326658FA946F77B3EA',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 6a58270d-fd6b-4968-ba4f-63fee42eae9e','693ad4e2fbf3cb9f1e4a85489ee5a764ed774d1ce0aab274f1eee775d736fc7c',X'EE1197EC2046484EB0A98B0FF77650F0BB0318BBEBED90F6C39D70D651B6070D2B03B12DB7C37F56CC98B3543D53B5BEEEC5C670113DFD855474041C8EA9EAC36EB2F4958077DF329F8740AF57962E68B3772633CC615B7728612EA76D09C8C6702EA97DE1770F80F128BF958B4B917C1E08C98720FBE5DE71BC46CDC9791A928A1240414DA355A45F58DDB07FCB47EF41BD863E84F9C6C24FBC0B74F887A1583D53317370746D03EBC0CC58BBBEB5399AB88A1EF869E073B6',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf cf82be11-456d-4003-90cb-0374166ed6dc','ea557ae2e626c2add681ae9a3372af8e047ffee3d609f8c789bdf210bfa69213',X'F9259648BADDDC6537F812AEE372C23A816D818E8565709730BF7AF58318259551A23B65EA1D845968F1BE9E88A399934F7C1487840FBE528A6090A82DA5629D5300178C6B0C0E7D7E6FE43E58C6D24D7EC81A03365EF0C2CC5053185FDCE3CCB3A595FB5BC8E5F474C65E3C2E2BEAC341021776C51877435C0C8298C7A9BFFF2E72AF13D491B681BB9F76638B8031FC1180A7A1761C0BFBCDEF05F17D971C5AF21131B5E2D60AC8C75F99C1ACF7E2D576EA1EE684E5582B0F0079962EE36ADC424C181F55BE8675C8E7FAAC95812820D2ECD47EA5A462A272D871707F87B946A5DBFC67731D3870E7D5E09C472CD1ADC72EA650DAF8956F63AE5651D306FA10FFC26F1AADAD09CCA685BB33F3FFECD834B629EAFA9E1755217CFEFCA2456758FCE92DB8DC16AE575E41E02A93BC0930D4E5EF6034F0245F66A05A',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 30e4b288-a65f-47d4-a36a-2cbf2f3abff2','85ae2a133808776797d5c2dca36876ceecd7605c766c80cb723905a451aa531d',X'36C0AC35CF8B145296DB4AD1928A32E83E4E29F5A241E597D253E4C2E5D10AEDFA873E88869F99033DAAB024B78EC9CAA57F95C94B1C4A6DB0874AB5DD1ED071761F77C3D284879B1DF93AC1FAB417A31844910BB3D5137B129259C33DD39122ADC1DC763BF4DBAC0562F5D3CC4797002CDAE9A5DED4706158FC03E616CBBDE553DF9F531EA2116B234AF4CB1C1744082BC7BECD5EC492F4D8F88C024F33FA01B446000FDAC8638050FA0FCAA97E54C64920881F25F82B9C8A53191333143B9D15F7BE5BB86227493592AC90F1E0BDBA7B6A27A86BDA803D969409079B151A4046213360785A9BA31F04A1ABC0213DECE915D2E7FCA28BBD0D4CCF14E75AD817430E32CDE34EDBD867C1003EA26E7FE971969C2FF2BBB9B03EA8C158F09A5287C68309041B5861D208872FA38D0EA08A4DE6E589C268FAF7BADA2545E41898B0C5BCF4AE6D5728B47C1406AE4F435BF803B48176F935147FA2672458C2D354C013D6B56586FF1C6BA6CE766D408600ABA8F99833FEB333BCF03B021A321814A91F781CB9CE93B07D91B1DC171A25697EA5472777FF',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 68505b6d-e066-401b-8f84-63412513b6c8','5266b91fe91209bf5ac27f3a5b9ae6a7b517caa5c63c2d08542d0e66ca3418c2',X'0E01FB2364DF27A0491C17163351AF21440FC1A07B63CE5E5FF88483A89B795835E0DAEAE9F419EF9A3AD8460F2C539FB8BE3DFBDC4CEB41E6CF1C0EFE392E12C1B7BA2C10A1FB2C1EA68CD5CCDCDD715455A708F67B2E86761C38D4F0B323CC702CD649146072F38CD140E71C602DD3CAF7C601707C040CF8E87C801364A1DA896621CF6118D60ED47E90B42D9EE099690F3CAD24D234AEA01536E28DBF96E7D0D19CAC1141B354760687C577496DA6571D',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf f23cc6eb-289b-4b43-b3f5-ab91fdb30687','b93654ffcea3e6f3b1fc4244105a54b3e162f543fc94981efde5e6b936573be3',X'12E424D4497BB96AF547BD754034F8C0BE3C689EFC0FC8814664124E1F19F6FA2A4BFF55926FAD20A3A04EB74BF4248E5C80C8D2D067398061AB1BC85BD9352AFEC29CAFDC5B267A05FA41DFCBF3E31F609A81EC979E20B0E4C39CF9444A0CCEC67F146D8FE9745DA68123C090DA7D075C2CA7CB3637B961D884411E61676238D56294',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 70d1b38e-6ff1-4f78-a58c-9624a0eae4f0','e9edeeb9d20153dcba6aa7601490fd713db61226fb7bc51db85bebe2f5afc09f',X'AE66301AF70A329E904F7878E0AA563BBC1AB2559AB908520B52AF7A82F6158F49CA1FF81521DA6D9159ABFE8FB34923AA4F5402195A0C913A307878F619E5D1034AB2E8D95DFE6953F3043785A7C4CABBE2EF3F39325E1E3CE2C1D11AEB345613EBA8EAC7941878834FB7F8C27AAE6DC38867F0D4D2FDE83D2C5A0C8E488A3148688D41865170AF0EF255C695AD4DA9FAF3472E0C4214A4193C320638DD7B012AFC8D6E4C65C2043383BD79E44411EA13FF71DAE1242F902B46CDD9B9F44E9BCDA0CD9D18D5DD782EDF3BE621F4A1A03D304789BFE5696413BEFCC954F64FFFE9807C1F95520D9C29CEC4A1782B27C25B8D323E28F650354CC0B3DA9C24E0D0926558EDAA9A79CB67238282F5B403ECEF20827AA0BB959F14F4B9B52354D2C8B0D65B266B22A6910EFFC1661FBFAC22E3F44FB2D0D84E21BCBD42C2372B5E9798EC6161C279B33FAEC2E117A8A6C7AAAA068F9283EAB726CA2730CEC1285A4BAA6DA96E9F4107C3A359E8940B95BCC86D6546245AAEB74404CA215A903E34060BACCDABF67B5AA2F6509382DCF88624DEA2CD7A52346B58785C4B9223AF163B11A8C4FA43D3EF1169E8DA7FCDC12508CF795449B456',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf fa74a644-ca63-4eb8-924a-3ec39363f7fb','265de0481df8d5e9ba98bffc72c26b27ad6e2cc14738c818ac21adf460cdb151',X'03BBA5D0D13D3447BBAF5DDD3553900509314059744E4AED640D0088A7224719325D23B38495F92D29009BBE7CDC1BFA3328494027D185183767DF6DBB3E84333333746A9A38FD311109AA6CAD3A24EC239548D46C88D171C399C01AE0677DFF7FB8782FCCCC4A4DAD6001C795E8FEA68D717E99D672E53EE1E129D0F232CC1BF23F3A9C18301DDB06A88236925438915BEB48BCDEB8C162D5964B5897502F20BE0CD213693BACA821CA0B5228E29A94387AB166710DFFA9906BD6E9194005783218A26346CCC1986C49EFF7D26D2285693689D200F2C4C316E03FC0138E0A0DA0BC0674D81BECA0F884C3946FBCCC5F068A6C1E792783AD2E6FF9A5EB98711D610F947E1676C29617E941268FC7A2DF86D36A1C17EF560652A087B4E75113BD148CADA7DC2D70C6108C55C174DEFABC356022079B207C1E483763DA234293430ACD51D0FB44F52B2443BA3C794C159B2F37C1B2C65FB25F65E63FB05FB07DC3FEBA8D1D081D93596C63F39F415621DDC864568DD55F0C897BABF1D1D2EB7305F50DB2E0BD87C0C0035660488BA8F615CE2F2154F9B724CE4B70EE44ED05F887CE132884C19E9C2BDB369F1956B8712160F06649C6E44806FB4B71B54382B851D76BCA8BDF2478448E87B8D35702F6D71F010E04D96BCE72C1161678FBE713742B78921124ECE898CA0EB2C14E6D12E78F4F049FB8BF07DE4BA598314AE2D20916C27BE9BA57D451F535D87A9FAC0658815E27F6A5A3FEA9A19A943CD8FEB127BE52BEA66AC46D275D88839B3A19EA01D48C',1804669200000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c d47eec04-76db-4f89-bfdd-2eaeafd14e70','49bc2b66f7d13db7bde4436f6e5945931e0977365b211c37e8ca70a7d440dd99',X'6461A94387A3D46DEB23B992B50382918BFD8D621B4F438346D7B0A9F4F20E6387ED1C7229BD1F9A325CA7C354E08B17CEC981EFF6615B39D313C8DDB4DC89F35E288CE42E51B9DE235814C9FFDC0E157EA7329BC5550294C0ECA4A901800DEAAC2144EFB27D31294F32CFC8BF7CC396D7BAA2645FE0211DA71AECC0EB9B49F675815BAD8B7D0E0060EA3BAE8A8C16F16F61B8B93BBD8B654275F71CD20D0E2719D56C0480D9A791C491623DEDA0C74F27A58668B1268CD2C2216B277BC8791C101013C4B520CD112E2CF3BDAD1F1317E6F746A5DFF30819BC63D894BF5C59D53275DEEC2BAB4C3C7A27EF2FAE2A4471D215882F9C8789817DF95E70C6248FD14CF655C28AA964E59D84752217E4BAA3942D41FB435CB6A17D467DEA5FA7FE1EC09863212A0D9692073A06E254A07E694B1B5CF6D254DB32F3CC0BF61A668DB6FC9FCE995A05A67F501BED88311C1C36643688038079D57B0F72AC8A89765C5FD00AEBD69C482716E5A064186E74467092DB7AB5FC4EA98B19A6D2C6CE17B2CDD73E28EC472F1E1C016E133BDE37335B07544CF1786F0B46AC20FA932BAFB36F58037E4DE23837300F57B361BB88284E3D478907A91EABA3D566404EA90B713607A57F1DEF36A31D91BE26E19B5477148AE9576A013377C74B5533D30B0B9B54ECD801E375FBD48605CA6EB3B69DD882F95FD143D7C0DCD6C835CC45E0B999E22A3195DB4004E0FE22A30CDC5D81D3BFA7C05AAF26A11FE9F1A3A1122A1FB53AF19C591778EE7DF0A587C04B91CDF08AF781FE6045D55E0D7ACA2EAC06BF19986CF30DF6B0AAAEB31EC3585DDB94B0BC84F3C08DB9C577A1F01B64F0E352D091E79EEDE2090FBD543B858A7EBB3D6B3EAD6E31855CF6815EB6BA49F95BE70300CA8743F74A8DD0F1F693E0C4598AFA5303230DBD0CED2451F308B2828A90346A372ED7ACC1970D2DAAB93CC00E2EF2829C29423E49E688AB711EF4DFD7A225259379E4C9FF8A43D35E8F8E0F2BC7D2A168CE28B201C1B0B674F5140D33113CFE8F33BC2B37141C734368A9C91657F6613EC4D48D0B6401FA3BC3FAC182E3A3F2EA49F8F1299F6DFFD2DB1D4C3C82C958EF27DC765B33E00E0D89B3170397D2C8982C594748AFEA6ECBC6EE031B97CC6A3BBE50A0F72CF39B9255C0DD222E84084453750E2AA6EB0114',1804669200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 117fdd24-2950-4997-89b3-bb1e5b1cead4','c32da1bbd416e0658ffe0fa93e1135bb438425e3107e01a98136a05def82212d',X'18DEF950911E685C800A95AEEAAA74C110C1BD620A597BF75F50DA62808D4552A2C1146CB9B56F42581FF666417D0BE7ACC5F7300ED1005009050DD9287B8ACDBDE893747F7BB8F9D16DF9C23B465E4F7E7C9D54AC525A75C8BCB8729D3CC03434610F7E4538D2E38438EDF154C2127CB8C13A8063FD08C60C99912BD52E4BA9A14D3A088A0571728F1AF90034A23139CB9BDA93C6C8F4376AA5A0F13236FA080756ED8FC3E65D05E82A4E14564E32B2B9E6F51A9279FD4DE71825FE4186',1807351200000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf fd61d4e9-588e-422e-9529-14b04219877d','45b154ed04b0e6bbd896966d68f9910b6485c35b519803d83d912ff805287722',X'9B5EA175CEEEAA3983D5930A2F334E804A733880F137DBAE4FA6C3C0541C7F2CA003D86B9832AA3F7983F694ADC82FB758C3026EBC6F98D70C3FE9B1FC80035D356C1D9FB4B2F8E965285533FFCB0FDC38DE82D60DDB39151BB6397ECFCFB271F58F18B135A2DC95C24F2FF28B0FD3C4A14842427BAA6BEBF08D08058969EE610BCD585FD261D090ADFC95BCA1F6B1A42CE11F513C3DD97FF33DA9FF825B1F815DC3CE7D625DAF46F403CE6BE3453891A1A0A38A47DA952A6B7509E0554FFE94A4A11B12DC435D1DEB5DDED39B94F6D7C7154D18C9E718C980C8DAB558DFC084953EE6E975BA4C932B712CC83BA25738285164FBCAFC94CBD2C620D4B29C2F007098A391F23325170C3F4B3298EB7FF0CB534314D92D9E8B296CBBDCC1850214AC68D942900BA684E2C4558E32176191F0E121ECCBF60BC5040C47049677281F5623A4F254E9380D6CA1BFB3D9C2F3885F3BB6FB024A69F227F3495BE1DFF7E5059E22AAE707DDF7305482E45ABAA2D15203E78D191AB420798FEE7731343F6DBE0B3110464351A2C830FF7C1F9FA8159B97CCEA8CB893EAF137B1D096237BB695AD3A5336134CDC6B56C6CB2CA7581D4CCBFE0ABB5D892270F5BB2543B1F5A1CBD5DBCDA8ACAAF07CCEEAEBF56A269FDE753EF8D6907FC0FBB17DC2CD659C1E5F08DFBE3455516CF933D215F68D75B2E6B579EA139D3FAA6F8009B666F69410373F82609563EE24AE892850B2E509DECB65E76B90845841CFFE1164FC69FB45D5E5AA140B9780F183AFA4F47F0F472270EC0C3BEFF6E22B82A1903B3B851443F2B291E8',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 572cfebf-669e-4339-8a48-9615e21e558e','088e73c69131680b2637c2d25a8738456d86c61ae0902fc5b8fe28f67d34127a',X'4FCC46A7F6CAC81B01BA2B7F6602F1549FB7D0FEE319B2386034EF9F0F71A92DECCDA79A2993F9D1EDF4E39374B96D86CE43B3F61E0908D8F8357AFAEB852521529E3B4D57CF1C69BA821C65457897526CB54987992BA5B6833682A3C03A5604260BECBE805BEA026C842BDF6F2A0256C8FF9CA544B49F3EB090B7E4526FAB4A623E3CFFF32B5B7AD6794AF3D5A56391105CE587DE3AA33F28EF10D94C25D558EE0129BD2E82E58B9AA07EB7055C507CA1C0A01DEE0241445BF9438E2EDEE7B10CEDF02AC680E99DA839BEA25F514F792E9B319496F881C3C2D143EEB6195827D49A1A7B72311B6B9C92D3F275522B5643209FCA9C4936923F445106C397814F2192D95C0FEABA9DC2ACFFEB370545BB4AE8F26BE4B83B7AE963405F3DB24188DBFA369F475719A4BDCB87BB63B199DBA354C42B5D4CA704100B6E7573014F169466BB36BB4065DEE18CFBFE7271C647BC815B83257FBF2D2ED149FDF6D4A9A3375D4E47000DD0906FFE5F53735DD6DFABB08CF189A43A269A985D76D018D0A6221603DA95BA1909F69E2DE2457B9A9B3E4F5A2218F7D4FAF30FBA581D468BC09D7AAC79150346EE3FCDE20AE08CC9EE0C925FFBA06E4C262DB6C888DF2487EF7AF2BF6F0F2E3EF672BBFD58C027B531317590E4A5A987772E6C74A04613120D61D9358FA1572DDEB60E59BC6D7DE54AB62303C13032831CEDEF087F2A2FB8ABCF1C77648A2F8BD7EE0787F441BEB14FC4D67896143E',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 5ae16e09-16dc-4eb7-b2f6-7b0879373a0c','21119f96e11e1e805d9dacd1d5c5d08d808685ed524a0c1c02b97af55a066712',X'715F0B6FB25E5771B249FCF129C81910BC3657AD56DCE7393FC12A2DE3A4399717C9A7E87EBBAA7E77E40639607FE19BFA5D8CFDE3C224D8078A34FAC16AF7564D6B4A2921609C88A526F1351F0C8166989325229812B5925D1B20B905320DEDE63D2044171FA655B221E0789537288B47BDAACAFF52DB257B2D24B3862A489984F5352601B9BB02062BB6F2445E789C3F1259E3F8D4F9B4D82550D3AC6F19B1DC9936884D08C1C941643F8855CC96D21CDB44BC494270848B161B6356CEA409358C2B7319BD64F7890826944D8F765158CD68E7412479',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 8421857c-9359-42ec-821c-432838e5e2ee','7b975750ee994618c760b5cee209b3c6e35a3fbdb88b500fad2a9a4de742b432',X'3D9F1F90BC9027041463B8D8720E212738C1777D7DAA06308F43E826C10FCB33B80A4F7D319BEB456BB3F8EF96BB44ACDD08A1AC8842C13CDBD637421E779B2E211B78E719F33BB8718EDFF66F2AA4DAC0941B4513D30DCCB9ED46BD4D68327C1A761F2391072CBE389F39653EE9A544C20B6A3BCAF0CC1EEA73E5E329EED9E53A221E437AD0CDD336F1617CF5690F4C31BD9BE9E3C0C33828F18018BED8B4E392849985ECD39B',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf a40d6ff9-03f6-4872-940c-15327f00a445','848f581289d70e82ddf88c5c9b07a3593ffced0648fca4f8ffe178d8c2a44acd',X'99A8C8F29BF6ABE550DB9F4E1B5E99B5B9FB304E08EBDD0349ECAFFA74604F1DA9A5E1A8665635D8E622E3004D67AE733FDDEA85DE20B8BC93B160461268DED42A5654D6C60178062F2FA62AA1786457461591D512A4D378613F43C21DB78146E9A4B5C83B337E402C8038CA34099AC895EF2966D23751066D7F8CC6A1CA3612F8A849BCAA26BB810362C0D7B18112E33E7A4812E4C00524B3DB6A290A53B40330B198CBFCDFF89AF81F7C08A4BF134F8E2BE900E4FE40C7A7E101D03EED0F2E64BA23883F36CDC2897C12142F76032EC2CC82FD0485B3B600478112DE947FA31BA726CDFF8BA5CAF601E63795FB38120AA0E7C4635D9BF33CE9CF15CA52500B496951AB77BDAA805D9F54355C96F22F6B3A4C28DC64AA99DF1A5D3C0E86C00B334E16F1850472F0CD22FC20922FA0CEB3524564D5984F2E683305DF9EDDA8CEA23621318667A9A7F11424B0F9D7C7F4C79364C6684AB486B74E60C32E4DEC97F1AAC8B9C8C11E33C05EE42A2DFC83CA19EB56FAED4F4F0A2B0A35B22CCAD121FFADAD91A33A4A4A2BDF90D8352DA0155CFDE9874F70E5388A3D8A6617789240A3E7361E952AFBF9DD2A86',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 68ef583e-d6f1-4789-b3d5-45bfc4dc0eda','40e59dd579de01030b8bd4da3241748caf5baee238c14b7f337f2bacd9f84e9d',X'46D801973CE7BC7CE771838AC811C07F42DCB881C41FF5F7B1EC0C780A767C7181D7F09337E22EE671A5388D08586EAD194FDD4CF38C72B6436F3A33D641595B715F13A2072B41BF15629E7DD300F700A3D7337BADC4C75098FFC349EFB1428342B6A825A0A8A92C782DEB7C362A2750BA43486B9388DA92CB5898B1F039550EBF7BB8C095E8818DA92D1AA6FF19A9CB347FCCFC2489E4B8EA6A72774BE3F74E1A251A90BED53568CB809C90063CC6CA133073D478A75E8EAB94DA55142053598838C440237915017F25654051456B0782B38D46834775E24026A35D9197BA4546',1807351260000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 00b42c2e-66f4-450e-89ee-37850d9531f7','ad092f80e22cab082dfd0294526ee091b41b8ab7e388b816f923471ce9e280d1',X'7927287D09A3D9CEF04D81BBC2AABB655F8470A1C6B91BFAFF2689DB623284C0A3D69B2AF6107435B2FD8182680D7B6CA49D3A95CBDD7C5D23AD57D1E49EBAC7F72D6ED503BE0DF90E661276B553C9D5EF09391510EDA8A0CF4DDAEF17294135FCFBE8F722210485057B8F29909FBBA74A191FBEEA0C98D63043F39B90E186CDF534AF2667FDF416EE47DE26AF5030762E05A1550F4E2C14866F8BE870F77923B23BC3194330DA09A31AC86A5144EC7DCED5CE1009518F96CDEA83B73D91635D5B6CB0EB73B97134819DBCC998B66A6571437AC1E2227B8AD551009DA56F50C0ABFE44D1A963DA8D22AA4DB18F5FA9A107754F6FB5F1D02BB3DC59DF73A1386666829B26CE3DB51DB03CC5C4110E13081928FAF41A6B287889EC052602C9317196BE22C41F',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 39ef7811-d0cb-4963-b756-295af4f4f59e','563e6991a207b42aeab50284ad8246f58ccb65bd02548b64d16e832f1291d88b',X'BA9B0ECE8270CB64AB38E0AC75D6DF3530FE4F898BC182D4CE5A463B9A66D250EAC338FDF56D71E162AD70AD06BF7076CB0976A35846E4717CC6F3E4D5A1CF5998C94BBEC5FD6CEDF5422C83B0796A532D63CCD22113CA5F309A9EF4B1386F6A64A7D0618E43BBB2B6A6475B80E883463703BCC67C71F8AE049333D9254A99A98CF4B34183687D712B84A290B7822D3C881D250FEDF90FDC912E3388926E75AC44959EF926B10D0FCD467D2FF7CCCD58D429AEFF22470DEF98276BDDF753F43A42EF39869E657930975C3DAAFADF0968920BDADF6A450A7049B1414BA4559510B0BC734CD59F0805A9DD5F273510FEC94ED78F834CFDD273D768FB84E5520223F063570A0FBDAE7811E8AA51298A83FE148FE926AC1255434AD58494924E5DC730287145054CA2FFD1BA4FB5B98763F2AECB155A27C08A9FDB3D4E88FE111AA804DA6C1F512F2D195F740EC72AB77B0E9A25C3A738B029CC987AB6F9C2264679C79FEAE7E36E51D7FC6053E151E126534145C3DD7A5370110D973D21A9130A281D29C8FFFB91BD098E182D640A7D358B029EA36FD8A093431243C49A6F3B47F3632645605D6F94821366AA822AD86AE0B6A08266DD8F5ABEE3472B323D2E734880230088C8C2FD3060',1807351260000);
INSERT INTO "replies" VALUES('usr-fe6dsgxfpyyn 08d742dd-5453-43e8-b055-4e3462a701b0','aca96280c007157bd164a59bd5cbb29e817fe271ac807b28cde058cbba9d4b77',X'9348519A2577A8177AEFCD983E1D7EA3FF1A3040743586D13CC7F96A7D483FA6F846E6532A4998CDCF363F13DF405B07795FA6D5625CC7A2B92BF6821E9763B707E7E80C095922248A6C523640EDD646155D975137A87FAD133FFC40F8FDB5CC3A277DB93A50CC75C184F9F1089BFBDD8EB2CF4038A452539A1D00F60977956636BFE4B8D03EBC9AE10CBAEFBE6A2A19913BC74C3D5B36A6DF505994F8089111A98571648378BBB792987BE642B1C2E19DA6FCCE099ADF40FDAC0DDD6142525C846B295E269949658B344BBD843520222ED30A0759E18AA224B72D5756F1511D4EA3C7D39230818AD8DBEBFB77F98520A34CE58E9862122AF1D883EA577628BE7841244C5A84DDE4CC1D93EAEC2F0CA83818555AA1E4B3A5EDE1570AF54066F573BC7C44AB4D29E885B89FA50B88E756648E23AC3B3059BC1ACBD12ECD6C6BBCCEC0EFF9FEA4B5153DC3F9A1A23A61A17414DB5CA207A4152F811378C75163C077E7757461F4CF09A1DA2754BC15DCD96D8D955DC77402B5E6E844021EE2CD994FD590D29D1754A2F1820ACC5D509AAB46C32E4A28844C676341E35E8E9F5AB71A4852FC6D6E5E7C17628328DA816D8DEB7A7A0A4DA7A1C4095D0809A975A1318A0677267DD7FD4B8485299ECCC81DD398A74F6F920F2A9AC8F02C881AA414D4F78FE27F95047E1B53F9FEA7CCC120973943851944F96BC4B961A1F01189CB25908BE1D8E7A042171E5254AF28F60BC6C902137B9A888AD280691DA9195819C86D97A91B9F995EACE6DA9DB715205131BF54DE4B7CA685C45EDA5F586E7020388341F915670744406B4DFAFDA6DF9C02EC3A5148DC983ACF9222C50719C9D8BFF9E7F13DE86415998A6DD9808FAA46C45C3580719AB3FC48C9D500DC7A6CCB75499763812F6DBFCA95A1C6FDC24DAA1BCCEDE443780AE5958DEC6E30019F42F50485E57C12CB23B620C79895A4610268F60560DB6747F7B2132B79645A07DF65CFD70D147A787CEC22A40FA3C0B337BBC899E56D3C5AFDE80C0A9E7F16D6D74CF6A2F4AF35B9EB5F7D0C9E676FD82B7606819845C5F94A184881CCD5A7D6A19A06762043C4A239D83BAB731EF371E013B77C8D8437B3DB3024E92E61CBE1F52AF192BABDDB34A1C16EBB7E9493F09465605A40F26964F8F1C2429C745079690F6AA98406718ED1AA67A562FBF679A6244FB962DAE0C2479D264B0EB52BE5EA494900ECD417E774D8903DDED93F0C5CBE1A1C089E06AC48E5E20EF19EBEF44A8CB208F28C69884AF24C432CB79240829F8A9C3CC8DA6F4DD53B83F9025E89AC5F79DF8CF5B0D5FE3D06744CFD53766EA7970451A3A5AE6B6773ED02B88C0F905B8396B94C4B79BEAA9A2F20BE7E0A',1807351260000);
INSERT INTO "replies" VALUES('usr-fe6dsgxfpyyn 7e2ca70d-d8e4-4e01-a83d-0b047258f520','7c62948f198f8498feaebd11cb08b7b60ec51905010ee218862621e4b8f84094',X'D2385D69C392264BBC7C9013E7953FA1A0A55DD40C57292D9F93E3CDDD241E8F8C901C3ADC662C3B2002732E43BA79908B0B89147850AB6DAC9EADE749170475920C6ADA29518B6B14DCD3293AD5E9EE1E88F11CB3F59E6022A981979E92A6BEC1C425823F6DE293D6258820BABC3B6EB12FC85DEC16D5D64770011EDDD9ABCEB40485FAD56164DAB2AE3372D2C4CF8AF96CBCBDCA40A4753B5A46D1AF4ACC69CE9398D44A377DC38A4BBFCC2D9268084D998B621A53BCEA5756684F520AC14C9D18EFFEF43C5CFD2EB67B59239B43533AE1A78BD461F8CB0747F11FFBA8151F82AD0E4D60EA529FDB506B2927EFB8D92CAA61E230F187F6BCC89C67CDF0F0E233AE90',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf c2c9062c-705c-4da2-9094-5d2ef437ecf8','c7294dba47ad8b892b3f0caa93f060c8a550cc466d059f4d087c84675e4c74e1',X'0F2B6CCEA62DF59EA19FF374EAE8B99D4242DF5E102A54EEDF10B7646AF5E4A7E022EA448117B108CC00E04318C87FF91510E6391C6E61F7D305F426747CA23BB3B6F90C842AEA08DC2C38A3FF210831F041B4DFFF67A3D698B19187FC8362D46799C5F99CD2C61330D05A46D615CB14CB661B0421D017EB49E0FF99AA7A895905CAAF2450C031C07D5939F322E4F36DCC2EB40264B1A2EA6AB8D03B3D88B832D85957D739CF552E72F37D5146708E8ECF9F26507E94AD3E16C1B00B3FDE5242B04487CA464A961A9FA1BCB51767FB7D846DC5616A1C1E61DA15DE3553ADB7E0A024BE2BBEE452BF11F140059BAC1CF8DECE96015F4E96EE9366048CD770D3C6CE577EE3FAE674B487C77211ECAF7D757CBEB22CAB806A36449B896B17A3A704A8579607616F259778B902E0E590EC3863DAF59B7162FA3A28695F4735307A20C18033F442E4ECBC1AA83A92DD662A9E17C712ACE2A5563D931CC575F48033925D8520D3778DEF7CAA4D6D2E3F12EC04FD2ADFC2751FC10C9C44B9245AB8097E917C7BD7292FE696CDF9C8522CC9559C451F1564A8AE75E5F48DC259C6C3D9E4B939A11C1382AA5D44753F6E8EB76E71B72F3D6820F87FD26D7765F07DCDF74FCA0C4D93C6B0937D18E62AD42C40261B7D6788E4B20B9BE2A1FA99F5505602C1AF2D9376D7F583BF8C5A17DF0735A4D65A04CAD26CE1BD72A2B86CB5B525C7E81F637BAEBB7960DBB7B83674AE388D0C3047B2BC88D0BC24C8A07B68',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 52d19ebc-474f-4dd4-b054-cb8b618bc62e','15d27a9b688511269e623da1d8786508024984d8f787600b796d74a3b1dd07a8',X'AB5786A55813A82736A53EB004FFFA40702BE38B82E6F4DE65D4574F54C72B93E737C2E2A0AD49FAFDFBD177ED7C0D2B78BC2E219336671EB76299BEDC1F79D2D3D3BFD62A2440E0390762007D1B49E7DC0A8059D7E62703EC42633B4EA9EE92B648A30222BF43E9C0501FC6C4C4FF8DCAC2106690D9681AF06FC129A76FC75C5C815006FBFB57842CC11E8E1E43065F8D73687E5339729B4CF807DE17F2865FF7A8C3623A7BA0037242841597023560DCEA326D5F91FFA079A85A48B736652675EE7BB4672B6F714C498018E227F0497B39652640618FEA8D81',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf af7b661b-6d58-422b-9600-851e83cbe52a','7b926f2e2e59e879dce4a7878f5e9610c62dd93cd0503b3b418de1a954214ff7',X'348945D73B9C5FB86F5F5B68238A13F85D102D1A886F0DF993748D344872F16825C9432B7CB661531913AF50198F1F3282E33989A6E47377D1D97424F596E3132E061BFD2BB2E33229C31F3F7E79CFAA2FF1350680ADC81772F880ECA52E1A1A8DD4344CBE6C09F70ADED7E68573C0E48AD3B147EF1F1B49F48A4165C8BDDB950E1099F6F9442FF36E0EC14EF676162F32B5531EDFE5C12FFD2B3D656EC5E1748B3E0E7888EA87BD1D20A6BBD5B69130517477DADF55FD6024A2D991D109ACA2A47D9B40802A49D69B67078E1F919088CDFB3B51FFF288373330FCF8CDE082201A40920D63E2D14DDF9464FE398A39E7F220A37C0D578B2B18EEE273637FA808247E0F56BD09EF5E58C8BA116E99E05E6BC6BA61C58B8C0496C3739EE3273B634DF5AE03979BDD6128E7E636E5405976F5B540C307BBCE7AED34B0121D97D999EB1F624DBD31CF1C3BA95D2D19362E20F6D97233943A054AF24372ABD6C33CCEAE855EC92B455DE006E51F6636A0B9371901BA56C00F6BE08986A23ED9AF3296858F4188A455C22472AACB73762E72A1BC39A8B6ECC18330166A926C6981764EA8252E79DF01D44645B689461CA2371CAE402A7BF57D86BD2316BFCDE83C9E62968EC9',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf b2e23b18-c76a-4158-b8b3-0821560e8513','90b12305b6a4eb91ba8b718260676e5623e5a7b4ef441d1da601809939ae0835',X'994E3706987FE8A3CDDA06B3E5CA88663CEE726C3ABCB850C14187818D4532BBFE52300F93E7B26B3A17926737F2BCCB80920BFFA5D91B0B5F4FC83A83A9145DA0DD7F1CCFF271FBFA269556A454B81EB5217DF6C5CBE21B66E863324EC7880F73912378ED2D26CE4CD535197A980657173DB5A332BC24D991B6B96E3101E597720E86A7964C2E62A45365C2F29DB35E0774581586594A2A55DA8ED24E31A5219280948D2138E5E4FE7F',1807351260000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 2320f0b6-ef72-447d-90ec-e6aab941eba0','926fe6b6f78cd6a25104e573762f8cc1b628329d0e16bcc39c4bd163c925ef0f',X'857B45CB09669FCCA1AB435EA6CDCCE7EAE43A914DD2CC54DC48046E18A15B604760827E386FC82DA4574E0880E82ECE13E238C5007248DE0F03197B8663C7A49CDC454C65235C5BF0F490E98D0989D2BE28F2CC54A069B821DF3E279E4E938E63D3D26C90E3D8D5FD8604D4970646D51B744735DE68E83710D83765BC2108516A4147C4591E253B2FEB204373FC55C098FDE7758224C7C718683C4A289FAA520E3438E32390B2143589E1C42175B0E8116A7F32FD841F24F47A40938588ADEE28C67E30B33C66AE18B818EFF666C48D8A62BCB36F390B386DF97EB68E01E8B1F0B725438E0D16485746E8572D1DA81AD8887CD382A8B205C40826F0CDE79BD6862ACB60BCF6D875D58A20645C916936B988DA8F5F225B834BC448846CED59785F78FCAB064C8710338C1F39',1807351260000);
INSERT INTO "replies" VALUES('usr-mm4httxn43fy 34034821-e80e-4dd6-8fe5-43de0996ff27','11df959c87738bc49f3346f3962f398c0b196ca0daac5710ad05d38fff69fa8e',X'307764747C497647AF706A6599A62F8A6B280B4297CC48AA8729827958A72B593B2A48D94B789560B3B4E3C455D231B01E38E211251BECDFED3885B5E1BAA68B5A4F54989111D0B655DAC235D5EDF9A0F6FB818FC1A247C0C4D83C495284211E2CED6B66B4E3673E5B10EEA49D2E1717267E6CF68F4834F6803C4F4321CB52AB977F880F4C5BB1CB46C6619AF92A39848A3CD44454EC70B81367D62C60A4F767DE5A9DA47CED22847104BD36BBC0F6D18D3E4C75D1A2AFCFC00D7E0C3487B7D507F73D48E631538B82ABA6E63442CA5D13239D15EF320508C45A5E5B65013499F4D2AD86000A6456A570B919C42571D8D2466BCEA15FDE425031DEFE5A122E8F84F8344B8A9CC9D7865DD57B12C761BFBF59CECFA862BEA64385BF279332C3CD3B308C77B411EDF196AFBE4FB24CF37E5F1F6AF60C5BFC7FA403B7DDC989462C0AE7702336BD138DD034F3463EC8C3A604D20AB8B7B0455DBA2A6C306F2931AE1863927E2042915168CC59BDFCB69760CE5D9540C1E4B53B481815A8B0A83CEC455E26277F326F8AF259B5F00266FCA0B3E9722BB36AC651D7351515C5CB0F27FCF20BB022081DC7A14669B42E2D2CD8607347F0E42FC88EFF610780190AE543D0AC86B2C7B88D119E630BA4BE3C9AE66D41C804B59481B8C025580065430DEE51316D1E1CCB3E4EAD8F8BBBD8A42DE927636D0754EED28963F228B8F75341203EA23EF9F347F91F4B466E7B5E570847D99172E22E999A048BCDEEF722EC9C6547DC25C6335DD986C732213F006948823E23F8560E0E69979422B4029D05F7BC00D36E50A93665967DED3D9C59BF1FACBF5135E60983D58109C4E74195B97FF2EB3F1CBC7D959E1F2F2CB252D0C82DC7A076917BAE4AB81C4479AEDFC3E195B984B07197DD07C333E12B9203D6D09DD1C734E33A35C94827A7CB53B480C24CB97F10F726D1CC9722965706C9DE8C47B0DA27791A4C8BDA3DE34773E3F36EB4132E073FFDAABBA0BA9575FB9E130EDB47D58E59B6AE327D800C16053C1D45EE7ABFB664111D670D7B8C864116C5BD29AE894BD0920ABB302EC374B92041170C169725912BDBAE44F0C500F3921AEF539C6216E4687180E78D17BA5FA5587DE5CE0C2F606491ACF29B54BD6833BAEA8449AD24E3FADB392B1D374BFAAD0BA60C2294738B3A',1807351260000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 90329609-ffd6-4637-ba4f-9441e8385ffc','ae2fa2ee72d3a0c3cf3bec11e2d82a72079ac620880b49bb7da47cec83e358a1',X'1CAED860903EAA7FEDB26382B0B8D87646F7F6BB982DB03C2C47397E4C6BBFA86EE7943E353DF11C24C03D63D0B5C3951D66F997ED947649B5AA539AF9756D34608C74FD2F1E567DCE2584ECAFD2FC764D91BC98C937E70824D11B44AA9E6D53039BE58A7F149E3B1D12702CC1664B69CA36C59C06B931F2EEB6F0F3EAE34F96F25CFCE448E19927B8DF93C00F7EAAEA6706C51A5B1E1A937C81',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c fa711bb3-fa71-436f-8b78-d4b20cdfa1dd','12e22cf301bd5dbfa531b643a0b021941314bad998b60668527db00b1ee37889',X'AAC6C1502E7D2AA30FF643D3F87BCC76B784FDF759F9D18F827121D1F640039C07B801D1652F45F9B678AB1C16BE34680015D8BF7793AA7DEAF398C23DF5D1B54503114340BB9F6566EE9AFB248CDB7809B35885904860619203841ECF631FEF15562D66281B3F456418DA98A666898D42BE2C8CEB9FBA6935C6E140CC8C51AD7ECBF2B8BF41974BF77EDE1D75A666F4F6A8A125E8D4638CD0C74B6FA8A651AA3702D228BA57DF3AE7C422716E6EE024D82FD8735F3E094D06F3BB812C915BA96B2BB6D830B7A270F3B51C2ED17F34BBF1B934CC2965A02611E3E3FDBA220DFD81F62D0FB48D9268C6044A411C0273F1F0C20784E5EF4C9556A0DFF045F77DEC8A9E0E512BC55D354C0AB69EB66678DABD5D0EB0E21A980B9CB096A27E85898A626DCDBACD',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 3c07a5ac-3f36-433a-9672-45029a939191','ab408d06f58ed97924e10baf760658af195aabc0c24766e7a7266d3eb06f50d4',X'6ECD6D50A6966F337D83735DA12279F8B80C7910F898B9DDC4FB18D1DFCF45A3F4C7ABFE7290EA3E0E4C01D852519AB1092870B881FBB0AAD97571B9FB1FA6C8C0CE4FD6335B6FCA427B1BC978544EDCE759B8247C59B9B61AF67CBA0A6EBE1AFC47CF33940E3CD696EF9A6B28C346FBCE997908155D49859AEA4B13AE6472AEAB8B77E44ED6D79E1B28E9AC1F6F2A6D31416E336E01F59A544A1A8648A7184AA27632C1E52D2BCB586A3B780219F03B4112DE52D9157A7E4C6757A6E10563C17581C399BF3987C9EE07862A8DDC09DAB2837BADD5CDDC3CFE60DFAAFA9F38DC9B84234C935DEE49E80CAEB9C308C535CDBD562D6648BE3A0A910BB03FDCEEBC305F41A0247B9F41423180B452',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 7c1389c4-d49b-4982-ad8b-01be983e8355','27990ffb321523c013754d7d85d8121ecec97c53a5bfd2d696601a9d03dc78db',X'A533BC8FA70D53869D3F5C3A3C4FA41758154B5B8127046D5EF852AD2F0A410F3B0778C3A32A82854AA587C274BA79A765701A9B70C0B5F46D01011FE9A5C437FD28780C661182E3D3BAE79A4EEB1BADF3163FB40EB2DEF74180559AC3F706835F716D74E4862B668C7A2A80F0D3A1C2CE18F2B6C48008F542BD2C3F86A336B1C57F638273B47F2DAD663EE1D855DBA791E768AD03403D593431EECF6A59BB56A34241320416A9A0EF6A6529E72E9CD37A34C203D2661141C912F18A6F2C85AADA62B9368B2515D819FF0C14B9545FF479C8ED3E7ED1357C21A486179BA70A757FC4A783E5C3C5B05E1D6F734EC06F5566E8037C4591B0B465B8D54A9E77D254FEA5B964B19C58010D917B1EED8165905C9750DF0675A1A3100C73C5A19E3C1404D8E557AAC161ED3E389906EF9BEA8F9BF6BFCD17CC0899566B6E81030D89ABD52224D1E28051ACD57FF7086B6ADCC811096CCE603F5EC977D8F6DAC0835C53665A',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 0ca9bb92-17a2-49f0-b300-5e0f60b0c43d','22cd89e1d379fbe205bf7399c54d262ccdfc7e7a6215f62065b799694d2d035f',X'9D3FB16D063CBA0C653EFC29471529A69EC778501015825C2BBB0412B4823119453CDBBC393CFCFB9A566498BED11467764539DC9E7B40BB56A16496EA275DCDD9193D3B3EDB4E9ED2471C8C661A75CB089CE4A0D223B503CF4212D19CD87D4AB8767218272AF2410DB7E54C75338C4B49C117348F0BF70D5342B2E33248876CA86C9C845D1748461B81C2A98D269B842FA82BFDF0CF26E60FF385E522F93A1A21296FC45632FCF259A4A6D5AF3592295A566BF4E1923861181D80A6355CEA031411A8B0A0BB2AC095DE883D16F658A84B60D99BA29D03E41C21080BE857ED141A56E8ADD717AF9E181FC6B728397CBD62332576333592FE2C615D763221EBE7BDC04E5A4DFE11E3E66153AB3566535C7F03E493CDBF57C9D3BEE222642F5F8E4837981FFD4C0B279EA976067253F2B3EE1C6568877D977EFC90B6736254F41530F31F78C4A58277E4FA2A952850228679BAC49D25337E57D6B0842226A0E64D723487AFCD00E2ABE1894FF7CDC0DF52F49EAEF2F97BE3C63BA1B6C395B9A98B08D40C43E4DFE7D734FC1D56C5621A950857F813EFC282039E0B83C35FC08AB60F63A07648760C91A915888C19B6E12680D3286A185196852BF812DA39B4AD27DEFD654878B26F3E178E3C919D242ADE44253FA6B84C2E9F1F0FE9D586A04345DB922109E4FA78BCFA6472D30ABC365629175810F19C4DD0E5F10C8D81C752A87B1F373FE8A9107054E852CFE2423B0E4AD11D34A1F03A11D71A16F12F7A5DAAAC315485C0935077EE30FD1C4FF772FA3FBEEC39D579C9D79D0CFB48542A784474C0581ECBEF3509A29031F9CBE151C49B2E866AC70AD64FC2A5C65D9CDAE1D0353E59E54CDE559C10904BD5B7570D4AC995422B1EAA087D5C3F3C070A3578C3C3AF847F9E3EF828C6797A526B060DD0E4A0727E3632B5F3ACC07CE3EFACAC91D7B20FB19A728FC86B5E97343A640A0223535202651C45FC2FB653A7B4DEC4CC3F888D45F48B8FDBF53825E889FC0E519A628C00371E667D1C4C21546AAB5A917850BB4AD13C5C76F37AD48224DE24EF869F4F4BF8A02EB39193CD741542D3F8620229BBBDF52998A18FEAFD488FD036F165E780CB3D52FD5AAEB3F5B8DAE599E7DFFA81501AB091968E21934422F6BF62016DAD299103EE5745',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c f080e8fa-0f97-4e46-88cc-cc86a8d6891f','cce9ad0aa0a7746cbdb8e997c9e8ef8635411c426a2afbfd74234606ba3be8a3',X'8728CF459D12E88BC8D3F2D484AF2037FE4BA85FC1458F7B472D3EE670A3345167722C094CF4F596A448B05F1881744181EDFABC0BAB1E583471873A8565E5B8FF36244DC1104DB638BA61AC1487EDF92F10CD00F69A453A0FC43303E1E6C1C18927123C835E03ECE1004034CD69B95FC65D57022F2339F74788F25D909EC88F055C9F30A682091C0CED4D5F161BC2DAFF2E96176DF51BF7077858A4F82FBC6C914653D23EEA92BEC1B214735BCDE65D1D97320AC76C64A63E48E81E1381F3B26AEBF2ECEA3DD1E932B5C4275F6AB2981317B55C035DC323797E153E53032EB820342F59F8F57795CE3A1CB07942FCAB73A6187931C14B3F6D766406B0120A57054A7EA8A1CAF1338C864423CF15B3FCEA4BE81C6CD1E27AC03366D7AA62FB545ECEE7A19ED1AD7082FFE3BBE32B095449B00A9237F9CA1E129BB00A69D7EF7A57673B155EC5743F6E8E0EEA3BC1A14AC32996F5616FFED245CD66B674318E28FE142731010815F13261082D46F104674EECB8C1830565ADEDDEE387891F0BA3593CE42FDB9C038648DD2994E9343A934DF75A3DC2F4E38577853FFE59C4D096ECB14FE72D12155DBFFC49B5A9884C50C687221552D0F19BD604905A61364B4E82655D1F1609C796C47A322B61E7891987348BAA63607EE373D002EE8CEA1E06C50B4DCA4658DE834CF3EFD132077582CDB0EE32BFFCA7FE0BB38863DF0C9FDFA493409A7B4B05645ECC59F11484219EAF50B507B7E3D7A2F9B2F4FE4F4BB9D6AFEA4EC984271361F2D5D5E7FD47E59B6C71062331FAD64C7778C2AF92B29A4FAE647D1661BBD8469F3C500BDF52FB056510FEB6A738C1E8841454D45CD4BADC40E0B6C840FFEE002AB259765D2C9871EA78D5DA0EF612DCF3E77C2FC594E7FA6BAB8082D7A40B90A291BF470977641959D17751D8CA0633F33EADFB5D528BA74D95A0F23BC8ADEC198352877B853E4A942205F255AF8C757CB745EA146A3DFAC86355FC21E9D8210DB914A65AFF584B24BA688210F42BD7776AAF4D883C1B2C6F0D76E6E7D3E9A3FAE70A5463E7AB6BD41C9A934B2CB74F1D1F272728175FE0BE2AC37CD53FA34A41E0170C2BBC7067E1958CBC1228F0700608349D67C12C088F7C47F1FAC8A95F380383FD7E17EBEF0960B8E51E95B72FD676315BC5E32584DBC20FEC5B49',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c a507f63a-5e6c-4981-a097-f43e7d0dcc7a','f3ce9b2ede359b154abdcf752ef9e7862fc6281c262e29f53b4954e4170be8e1',X'24AE1E990F5A259162E038764224EC74997103118665C653A9DC927C880BD057024C0933B6F577F5789E0EF5CDCE0EF691A1CCBA48A343C02D9FEADF5B8585DD634138281119A66CEEDF6F075E02D1F95A167EE34D76F5F5F4F14E139A4E8B34101EE3B2BCDDD16F15589C7147079B0D18880A2B030607929627A5C84213C9CCF60EA71DE624BC36CD8892781EEDE9C2B6DC6CC9EC9A2CA8A63D1C7AB06D991B9A99DF65057771D37E9E1BAA7DB1378BCB67678220E13075AF80BEA7C40DEFD8A242F74199DB554E66AEEDEB5BA78D6A3D596AB4D990F87A87EF27B64C761A818D8E185A4CE7162859389C67E0AF7AB5FC88DBE56622CC5AD805AF733B7852CDDA7F9D6E3ED1A59737E786440A63DD47B6AD1B6F509CFE68396C17828C7AF962E30949A3CC65F5B6E64D6059CAA096E0873363668F0DC7C35A1863DEAC31C0ED907F61F68E1D5F0AAEAD44A54801BA385922E2C8E514358243B0B306187B915F8600F2E69B8FCC5B47E226D1144D97CDE49CDFDA4D999221EB4BFCBE11021F86891FB0655D885E23828DF2E813AF62B8BE65C06490B39639E1E46211E5F91A4E16221AE7F38630E106AD967548BCE70B767707672A5314D7BA50B4A129B025180976377470A82F9D3F9DAD07DCB23F6624452CA7C0CCED34DA3DD05081AB2C004958CDCDC2A24849741447F8B4CD8BA473ED019DDA2DDFEFAB41DAE93DE0FADB526800CD8E19051753DE1C1C3CE03A0FF3F7127E5EB1E2606CF8123AC3F9BB586D4D5E3093F1F15688B2FBFDF97475C1203E8AC09106A73998394CBD36F002836010B7FE45C05B7B955131A3D2E396CB71DC6E34670756554BFC58FC892A8BC6041986E687B117B4E9B0E65CFC0B863AD03EB14CA2914CAF1EA3D6B78C65840850E9CE5AFD88D598160EF3223862D94E356210FAEE9D681228750EDE5D4A7B8C88D811583661106FF867F31D042B7D3C10651D36648717C39AFEF05F73BAE3E35F6884F30D2C977ABEA7F741CAA791F8F2722A1010B7AC033DC8F6FD6C33B8CCC01436A394C717623FC43E42A0F873B3D0C7FE02B47619DB95FE1F6BBF8AB41D7DF205C826078C9039F1BD8CDCB50A69CAC3E62D10845A99384D6859CACFD4FF0C96CE89B69EDED6A81BFFB16C907A34F95AA70970A5933C8D2FA4CD0FE8F69418CD9B6E70EE949364C9D971DA0726F14C8BAF794B967C2ECF5CD66B03ED61798D3FA9048601D43666CB650F606D0E1B4123FD9DBA9C83EEE1547FE40619ACB1962995EA82682E377C8837314F4ABD985DEF31C4E0D1F88BA903C3438E89C1B925E24CB86B52C098C457038B232B27AACB76D649BD78C4EEF677F47941B13D197D6A81241A163547C0ECE24F2147D431C7213D0B69378A',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 953a02a2-4602-4fad-aeba-4b13a7c140c8','b5ecc9fd2b1930e61ec43c7645b5b5ec8b1f13d4f8c1af838104061223798de4',X'24CF75E524373C784DDB723CE6F0D89EFEEF9FEE3777DBC64BFE737E57529F4ECE6CAB2AD0601BE4986DFF85D6EA73F4E75761A1CA378D7D8174A618DE765074582CEBEEABB4427C28A254607246267E81D17C867ACB65B9E0D480CCD61A8A767E90AD5352BB4E11C4C73E6747016481D9638E6ABA63BCF2C6AA7F70D40E9CFBAC8C850D07E9BC50DE6AD78DFC0083DDF5C67BCEC8C19D1A0BB36A6642389A15DD240ACC1316B181927BFFBDE534968B7A183A00D4977BEBF43A5B0E0AD8F5BC1811D99F97B78F02B8E5F7CC16763EEA9AF7025ED566128F5ECD2337087076EB827D74DEB2198358CBDD35FE2DFDF42E54D888A1DFCED5C03B17451149B0B3A070C662C25F5E308CC41A513167BAC380418B5036C743BAFA4A6D875A48064AD74C4F0F5F1F488BE72C34A46BDDD08C2E5A547A3FED75B20FF831F50B9575724D8D3D4E2878CD848ADC1E49DE285A75BA1D6D39AA658DF88BA4507873A31C9BD682B034CADDC93EA354ED3E5734A093811E601D45BEE9D900D66235B51254C591C8A018',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c c59e6601-cda7-4cb9-9137-a5cf006e53f2','c57098bdc034b47980c381fa0a9ce4c4f7ea3852ae6248e532ae2c5862975c71',X'7CB8F3DFF6EDE0E15F8A663992AE7D6BADF3912440245CBCC781245F79CD2334B589182EAE410BFA960BC3E9B16AE8DD392BB053C344BFBFD7BA6DD2BEC6C90E8353DDDD87F8DA800D4D4D568251E13486F955CE0AC763FE14C7C2095C1A172E50F45E23E79EA09DD2D0093AB6CC3466CD5A9E868CC59A545CB05AC083F7D1D28EEDA6F8752FDAA7629418D30642ACAB901F661ECA0340E4B7C7FB41213FEFE3474E0FA0A95100D396B8167C544BF08380EF7B257D15200B349D5BF0132FBA0C259DF68F02EFE8736E721129DD07844ECCD06CDE4842F3660EDB7E798BF347E668BF3BD97199166430FD887E8ACFE83BC5519014C617733A504FB5986F40FEC51736F3216B481E314BA9170AD34C7270CB79707ED71085F9B9E23CC1FEDFEB3B740CAA9E3288D98C26A81595E1EB4671CE014B2ECB276974888202A0F869E9576AC7D7EDC1EC05A3A2CDF0912BC8B83FE9692DBD454FE390FDA2B5116C6776704B069504A0CC74F1B080417074E0FA2878E71C51DE287560FB7EAED9034CDF44F9B2C564EA3EAE',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 07f463b2-d4f7-408c-af62-8c452de78156','c5ff8cf60e17713d6de8b1ab594a35bf4dfb02af9ae4652234a82e6c94da617e',X'0BDBE73CBFEB755B737D7FAFD071FD4AA85F2B5F020B1EA5EF519B643EFE30839C61BDAA107802E3E5730EEA03CC9890E4FD8B8EB35DE7F668F5D53F35B561B20D5C48EEFB097B3E682C39BD4147943AF4015D0C4E8AAC8E0B45512F9918429012B591BE00000BBD968A0644CE955B9855F4F20040D55F40F3186DD90F7B65413FB72C033458E5941779B18FF7326E87522FE6315ED9491D27B623F754D97220E5915769EBB32E5E73842D8BE9010AA45A4B7CDF98F9D71EC57BAF27C177DCE6C8A857FE9B4DC340DA48BF360B7BD9B93169B154D5422D5EF613075E6157A28AA024AC5EC746CDBA6CC2F9E5F475B573FC079F17B1DB',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 1ac1aa30-0d2c-468d-adb5-c5605bf0370e','5dfa4162a735096f4673aba4b1f1103b95b71b2342f074d17f426eba5c11eba6',X'20919F4731ECF2BB9FE13BBF795452CBB58A00005C21B3C5AEFCA383F1656B93A1F1DCA7C4003BEC0D4AA7E6AC827F7CED364D4A2D9F270CB98CFC10E5BE13779B1CA63B34D8E994B22738FD1B3201CF3A2F1A4C09111872BF84725CEAA1F1EAB8539BFC2522D67B19ACEF62B13E642B036745643F7F354C2804CDB43F1C5EDB2EF16038769DB5855BEA1F653E72FA402C8919A22CF0FF294D49E0F5C981EF3734D662AA289820164229DFFAFC625CA8D668CEFAAE6DF58CD1DF9BDB97A852357FFD1B5D12171DFAC151D852ED74984226BB810698F8D3A5B624EF6B63B212A216AE8E63A8EC1856BC242371C8B14BBB53A0BEC9A0A2EA741E3F275A41A9F314055E29C271E94C1FCB538E9D98B3CD30F1EF081B120EA42CCEB90780D9F35C439B9B0EB9256338DAFD1F3D6188DEEBA40B2DE8F3B8D322E55A1015F1007CC25567CF5F62CC080FD681CFEC0DCFC6E983F046428BA59382E25FEC13936A07C6325F61D1B30DAA261929B9A21DB8BF23F791C9823BF4CDD9A3896616663AF31E0D82E72ABF080ECB4DB5323D4DAE083602DC04820A8AB04FAC0D2D6A148C1123432155FD3281713A838CA5251F89217775CA777B59B0D0065C63BD3365E8D1F5297AE3634679896975BD2A72D9B55B95F41BECF7D576AE7B501CB4323F8D0AD82D2FB28E6BF95B69D87086CECE3AE1D30537B8C8A741841BEED70BA7A8BBA6851261D506C014B6DD1C4090067E3756EB01D7409ED2E6B2E5ECBF94F02DA4694032944E7A4EF289B4F1286302D9A98A45C1F2F1F8DD8374867CE3E6D7F61CA692C6133836B39D8437B38709F6AAB3A68E19C96695BC5FAED3DEB7BC0CC5380608BF3E888B579BFCD015DD214501C852B53B015E5148188CA7C972DEDE2485DAC8140FF4D4C3308C6F12AA2BFCAF16B088C368EC67E851FCB6F133860E144AB956FB0C189C5259336DEE9DCFACAC09D0B5815697A91A33A2A47EB85812F5DEDCDEBEE7FF2E94F6EC5B145BA2D32113BB424C8CBA3571A3BFB02A8C27BA2F332ED35AB8301526E4FBE40588528C00F272C11E74EA439983003248EEABFEB025BE0018F6C55C9A2C90A331C0753D3861B0CAB7F4A910C134F9B09687266A4CC0FBC90597D79BBCBCC598FA6E837D8C96520F859BDA045E51E45900BAAFA855ED7C3F206F167C6AB3D1D50ACBE3C843B0DFB67063041414996FDF19ABBAF35416F47BC2263E52C8DFD8C0DC503F65490D6D39D0347FCE84491182B9A51B89D3404145E14012E1ED079652421B36C180855FACCDEAD6F43144F5F0F62C4CCFB23760D585005E48B2986B8748545E36314C78CC78E0E8C14E4ECD2A9DF14B55DCE8B7E7BB4FBDE5F258106925E4BBC692610077E504A65D95D92567D353E25C1AB0A9E57A5724902183E6F955EDDB6602D4BF175C45AABBECF66390A09F04EDEAAFD14846C5E9D5EA1C31E043C3EAA54B9F34BA5AA958E6A4865EA7BDF8E74D894FA80A9FAC816A23FD5521929B51C5BD432523EE2024418E6752850F700E2B85449B7232F82604F53357FC9300061C735B35F6D23BBDBFC3D23B75AE9AE0193E777CF9DA868C79E4283A91A193A32E70E033FF3AEAF3EF85AA2C07BA2CEABC1B0863CA07346ADE6F61BF766D714A3C0C639703AB0DFED5ED8F0D1FF34196C214F96C4654A31975129E08663C59449B42DAD01FDB7F85F965ECDE9F8849105E37BDEC5B32ECFF532E424884188D90ED047EE43D36717C8D3393E0391A2F6B4FA245736C83F48566EBEE31DF2F6B7C8A5AA84E877E781F186B461EC1105C0CF5101E53379D2356EE0647614DA5FB5AE954541D806BFB27C7B932F7EE5572CFBD738329478D66C39BAC07EDA21FD76875B21359F83833966C3522EBD7E3884B94F29647CD983317ED0941791BEB4EA47F08C55970EC0CD01C0460A6A1E24EC75C9D47F60685C8C1C7F83D9DEE02886E0D66A71E30DF20D6E079AEA93BDDB2E2C4FF5FC9CC42A265551380647185B0FD6AF7854EEB427E8A081EBB6A2C4F6322B6E36DD6FAB8A2DC41D26DFD0AEE86673824823DF2175DE28939BE6A903F5A26333C4DCA5DBA6BFE4A3A9E31AF94DE4D1E74468AD69AB66497B4495BCFDC2186B930BE3C897BF6941769023C02D01B4E67D2C6BBC2CFDF5FBF967D22617683A036520A92E683AE7CEDE1CCC4946923EEA95F07D49041BD23C4E95A89E0A0478DE00B835ED546BB3E9EA086B70FF871C7F196642659492C4ECFF1A6086C87216A74188FDF80AEABBF58AD01F706A115BF9B053C',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf a4dc98fd-8a7f-4152-a839-e1f9edeed266','fe2bd289dffe40c386726381cee3cf43858b8d63ece2134069eac3183cec70ea',X'126944A5958EDB85E9A4E2A068BDC4986021096929A9BFC41A1971EF02519727833172DE90BF133856802087493E85427B862097C93CCC4E2713B714E22297DFFD8973C3ABBDF70933A4B4F808DB8F37AEE772696BCC1E743E2466393A222171EFADD67FAA5F898C9E5FCA5DE803B22724F1315FD3696DF97A9BD437DEFB2534AB88B64FFCF53F9D9F62C235B58ED1D12D566D444FDEDDCAFA97B1A8B25C24F5EF6647741E967C289ECD72C3CF2BC85E23DD448CF7DB91DEDCC551CF2BC4FB46D896BB985505517DE1B0D700BF9FC00AF7CDD82C78CF0E2F93FD3B61AC80DFC71E011B29188B1DB43CEE1D759DF666CA95A9C671CBC9D46A9A527ED962D4EEAABF2F1FA59330BA07B28E3AA902D448EBE9D3BA4082BDC10C83C9D546997E4D5C03658E626BB4A9DF2EADAF10256298664148B1A170C07DAA7BB68BC189B57C528C564280340956',1807351320000);
INSERT INTO "replies" VALUES('usr-v0kxck6d7q4c 6569f949-f8db-4990-b463-6ad1de971dca','d035f78447339f9c3995a1ccfbcb6c6fb73f7f64ff4acbb5cb12dbe93bb3ea88',X'5C8A2E4D2831E488211195508BF4A5BED49D95E0B52CE1657BDA0D407BA56D541104D5291FE709DFD892861B16296D2B854EB5E7508679F3B4267AC91ED1AF2D9B063AF2B58245DFEB516ECBCAF849F99E2985D40B7F1DDCF20A865065DCD263026FC0DA7D22A74D830A1C902E06B4907C09F10E1357376CFD7FF2FE78FDF15FEF4EB35AEEB72D385CE103DF4D4FF2AA1718BF2C7498683E46B256A5CE0F4DAFEC8303F6F62F1051F94FED63F3DB89D3920282572513F7ED9C9F4EA0AFD74A640E10C6FB5DC1',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 3a72414c-e8bb-4bac-906f-aeb12af4b90a','3efe48843292c74250e8485bcb9dd9a2e0251b6d69220aaeddb03a8d08180b7a',X'B8B7BD64DC77AB51B4BE50DD5DED4B7381C5B2CB128CD13A5BF2C7F9F49F45E31C40481559255F242E1070ADC76149FCB395A93055109B1A829244FA85DB919EB843165E6760162507F334D8189497AF3D5A9EE5D51A5EA302260090CBB6B7017FE338ED1D856F316807F89C707BED8A710285F81BC6416D87BC6B73C13C1CA2812DCC9A7E4BF680B2A9EEBC7E74C67EA4DFEFB113BC57A8027CBFBCD228E5112F3975188A072734B608119C172C6CCBB1B415CD73BD74DBDE95BDF30A7EE85392499046BEBC6BDE86CA98C8CE2D30C7B4DF0529DC8C021ED96B273AB977504AC54F80460D1A',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 9df32dfb-0995-4580-929b-7f3196538ce8','a39f67b137e22e9082806cc894c7b08bd345730fe850bdbe33830429f93dfde8',X'E04450CE48071243711371E2D9093236864129ED5D96F46EC0772E872AB40FE268162405E4A0E236F64D852B1C96607EA3EFD8B1F5E9FB831092A04297E1C38C09C5419189294237B20EAA99DB38924071D5D33CE9DFF63AE9BDD8B8BF4540B63E2BC6086C4FFB8171D96A36B7BBDBEFD9143CB07358A761F0D89D1D5A65111C35B31A40A0290139B56436913124BF6E54B3DAB17EE9B5063103F230F441DBAC340BA1124F06F39939C0A2C9E495B016C406E5617EBADEDAE8B858D7972CFF2D85206583E03760014123D6CE8BE8DC10EAD7',1807351320000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf 51c48fa5-0c00-4564-aeca-183563295673','411b715cfb021dd58d621afe61a66c3cbe022c3211076cf5f3475357e0ea4b06',X'BDE8E51B7EBF267AFA167A196040FEFCA4FA2982BD16712A1F18D6B95E31AC9503F8566CAEACEAC1C39A1F93F6560F85F6EC27FB1DCD3E55065F870957634A7CE3870805483B11C562545A494C3499F671C53E819DBB274873BD355F8FE17BF18C74BA730B63C2EEFD1372AE239352FFD2A4127B94ED3B3E3C1596B14EB0FEEF57AE13BE4882AED6DFA5670C0483758CF8B2DDD6F7863B7C55A5EA22E2F942A02E635E30D7466DDEF936350E5304D643D937DB23D9AA1F2A51B91A9CF7B772C867D498CD7D0A9A95E06F9A78D22DF34ED562A5985A79896C121BB039DD2E76D51A534152053C87DB6FB5481C9D05EE18F54C2A480FB2E16BD6C4CD519A6017DD35FAABDFB0DC25630880321098917D40C6BCD62FD5EEBD62811792AB67D2ABDD216468DDD72AC8D89B628E5468B24234CB1163F98B72814EE2362F1D7C4CBE4530AA918E012BE995DF18F4733F281A5D68BA07564B360C06A94DF59ED579B28C8EABA77F222081BDCC1D2C09266BB086725959BF25CD9DD8004CC451F1190016E7F561B2E045DC1899CAAA4FE7E2444C2CA70094DB87DE1E794ED06A26354E908AD347184CA1303D323CA7E5F5A890C086D16C9D86F1BAD5263C433946A74D86AF350C08B4DCB7723E550CC0E48935D23C434804BBFBD5D3753D8AAC8DDCE09FA699417C4EC3F6D9726620C03C1D5638AE08D5049B2134B9698D36927170D9401B37C4849CB313BDD25C00C52C2DD1D6AF0A5593BD8D738043',1807351400000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf a2b12482-f56e-42eb-8a74-577f58d0f8be','3be9ca704fd07d88304c02ac9af4906f660e0ebc6ec155685a45efde48fd1309',X'790DDEEBBEB071DDEF7F56217418009F12A32F5AF27FE818B5D1A5C5DF69217832C990C22C0F845D2D1C9DA8CB1B6598EA2359A034F3F7E0E2A3AF4D1FB367EFD30080A3BF9C9D0850A526DA1121875A822D1EDD3F9E9590B9AC47F43CD2B78C5330842E41D0591B4111EE2BFC585C0E51B69ADCDD727B64487DEB9B741A097F156CFBBD23D7C868E5EDB9E91FE85962340FA2F39AA9D211C2CD3992E10A83EDBD9AB41480CCE0543E16D95E29111B126F37A7013D1598A40913A781D479837FA1381C2E98060B24EDD6B356F6437EFEDB3865644322C0A404',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj 967e6e98-e8f6-4be7-970a-ce5b8dc3c1b9','3a69a31563c11dab6f6a94155f4917c9e618023fde56435b30cfad10f1f5fcc2',X'3ABC1F6AD286FA3F6718966FBEF1F99EC4BE39CCFF7C4881F91CF822481ECDD54D0782B7A1F3F2A32D48B7E92DAC9C295D3B914F6EC90CC89D05F29C120406C5100028EF9B438BFC845076C4511A5E31496E2E99891350CD560C3BD2268794A29D72FBA119BAF86A5138FE94A95077BE6A42F21E00438A9AC38D39CA3BCD893C0206178DF62C772F34AD56906E7B097DC13CE60BD2D29D704858DAFEF03AD47366496C426CFBA94E39498C2F4F53628FBA7BB5198390DFC71B296D5FB775BC78064AFE5808ABCAFB973DC66E4764994F82315E288F264F4CA4327E6B16B4FA1812553D0BFF66974780AAF046AAE6280095A5A2437BF00DAD26DD8195999DD165361F251AA7C1C7B066E63DD6F4F8E421FF6EE116EF5B5EBAFF279D5A5ED54181BC8976FDF8767A7F15010026D024AB183BFEBA40011CB32FB77195606856E0D4A425DC1E85A0E8937C0E4AEAFB8DC1A7F10D89BB2B28542D52DB1EAA9BFEEC5B53353FB9915910',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj 9ba6445b-110e-4616-9798-ac61fab783ba','e9a0fd71c631b9cb8ce84c03ca8f8a0cf711069fb9f654a67a5be1ddeb93f45c',X'1B3AFEBBB172649B8EC3567048420445743370B983E7DD2A2D59D19B272DBD1941BEB33E45025D34E90946BDB5247B4E1FE3257E2F50A89C837C4091F7D2D3541654528C1E1412BD7FA536ECB2F992B59962D37666852E2BA6C50A483777D8AB0BC13AD473654EFE6DFC2842886DF8E9A4BC65184CD78F35A9C8CF568E7CD4530E7799BE94A8DE90DC62E5A6D58D41B7A7A1E34FBB29AA934567A6A0812A079853B85E08666B9638AB3B996A28DD1B00CF14AFA611E0DA460F98AB92912A13AA9B8CCAB0E1D18A56EAF9E99E40D4FD34F5C88316F1F05673A89CA393D54B826F7B2954F0EAEA784E7590516AC8EFCD5F37EF317331E18F86A6A666392E9BCE0BB1A1D0637C8C40F838E7C7B56146F54275184476ADB69ECF6D953D09E1E7F7502A24C392C99C85FF7CA29C267C76079C4A97965ECA2C4E6C4801A6A6267A5A6020595FEB54AA52237BBD65EDFCB730F85310AD551694DD638C2E61F1E99E3F01642FFAD6745198150E1BA3879C71E67985B4F3C4C2C5EE31405FFFEB0C63E153EEDD83A2AFADB9EE0A2FB823A6AD6BEC02715B00E55947B79D0A53FDEECF779A6C73EAD27194010B72ECF841240D96538B77D423BD6CC76C0B5CB3985C16F7A001492768729CEC673D9B4CB709F1D613C1BB77244D74969F1B72AA98AADF05C711FB3F3A67E0E3F773D17C2A9F7E063654FE1711366DCF51DE4F54FC6637CDD0EDE0091C25F18FAD24F67ABA2EFEB686A4A3EF72EFC05E0E46DA44733848BE50D61EBFA8DB2491B49479FC0EBFBE26BAA0E9E0738456DF5D645C91649A99CF4C17BF810B27B6607391CCE738F8D81C3E7570C8F0EE0BD0630494E9FA36A9B055FB913AC9A4DFB3D1E3C6B0EB447C6B5564672110025A8AEB537EA34BE8A168984AEF2DF5C469CA9F6ED0C9EA0806A207275AAC30B815FA1A01E5F5EE917C04A534B13A5756CB6EFB66456FED55B9A85E850EF8C27839C40ABEC80AB09E7B04597515C0094B348B2A40D6B97BDBA82C0E2D35679DC2BCD26BF11BF2A625B618FFE50614F973DA6EBEC4A1506CD32CAE46685EF28AB7F999112F46E72AFA53C722D373A9D37DE959E51834DF72C229D1800577E23003A8E2AD0FE2BD7A171B59B7EF0D148A4D8DADDEBA4B42D439B91B5D1D46FE18BEF608C63F96FD713D49AC8E9C0E0953B2BABF86431B3E61CF18AE24D08496D1A36F6B17F43C319F15B9CFD49BAC525CC78531F5C2F0C6219B540139A3F062E2EECB3FD97F1FE12338C273394592A662C229D0770CAAFDE4645883',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj 4e4a372c-9c63-44a9-bf52-ca1a39160f3b','64e8fce3650ad3c5e94e1d64aa839ce467dd04273d8d75ee8481022dad306a0a',X'F9D6FD9722C69F709132688CA5BA7D64EB95C3E60F1EDE532BE224119D4F7BF7ABC916E9277C6CDDF333BA4D0B586DF66AE004510DF7FCA368AF052FBEC31E0BEA65A7E2C96320EED6FF9C1D5CC51A5E7D5124383693D50F197D1DAA4277250EFB2EC1C82AEDBB03820E17EBBE5309C24EEF8280B40115776459BFA54E8C3FCCA207FB912DA71D90830DB6FFD1D0CCB595C0F6CF678B9D58AC600465FBA4B275F6A38547DF07C4985AACE8397F1CA14E9101126C34FFE51DE920EC79AA726E13428558FAD7AF3A2338A56A131CEFFAF6A068EF7352FB9786781C1D3D549147DE76EC696D0A8330C0669E21121518448C18B457368F8DC6C24515B01E94A09BB294A00D6397D646CBF3E0FA8919C34CC253870E4A424011F961952D504DA81195D9D76D4D6F74E07F01E247212C7C8F939C79C4699778054C8509A624FD6E02DD2937C3A23CBCA2A31FBD6A1326C4EC8988DB83A5CFBA465604E12AAC350108D05E9E26407E8D5CF7FA7F30AD4C39F07AD5036293CE9F0BA6E4E90ADC9364BBEF3E35A970EED3ABEFC54BC432DFC1A607838036FF7A5D5F555205AC7BDEC30CBF08B46DAE22D2727788221682E0ADC46F4CFAEF2E7C27CEA04B5CA03842FB89820A8D82146E0BC82A9A208CDA2C0691498C774EC0CF84C9C2F5CF15D47849A03667610A01C30BD400FB5909C078FF1B4967F6F9754693A591FAF95AF6434F42AA19AF46058B6BDBBE3FE08F0058844B70F34171B0670BCD136FB9452000ED015C0E50C02724812125706E1BB423C487B1787ECCBAE60824874EA27A9BB544E062C54A07721AD01F9FB55F877F06405F18DC0E4E557890B09239AE35866C604865474E41AC35303E74891B60D23AD2A51D72FBC916621C08E0F16A20612D24FB58D55029947BAB40C272E36B07F8BB1C4D3CCB3B939435999D79F326DBEA7C4F03CD7FFD36AF55C1F01F45F9673124D2D3537E77F62E38B80170F19CA7435586BB8C2C5C50D8B989CA870D24FB5C3B0120FF0B4CBCAB5358C59575C8977928E1F1F5DDC2E91E83FF19FEFC6A067132546B23983E2EE65143BFA13AE1E4E5D5AE03971BFFA20BFE4950D60645E45EF52C511D500FBF989A39939797651B9BC2597BCBAEC2A6636C0FD7F692CF23B7D884EFD2067F2F8244E7B90D37E6536606F66DD0F22E8FFD1608C88C57D621712A050571F110CBD49B6C0C295D218201EDAEA4464C27E658E671E3C680FB413F227255589467765DDED82C1D2C3102ED07',1807351400000);
INSERT INTO "replies" VALUES('usr-dwrnxb2cn1gj 508ce93f-7dbb-4558-aabb-9bc79e0ff971','b83d500bde43906c6b3b1e34417b74d18216e33777cfb39206b243a57765b0e1',X'A415972022B80A8FA43246CA3914D5475B74CB9BC78C9552F2D3DA63061473426631CA2518196DEA91320C9A424E9DC5F45F967A28DA971EEEA6FACD0C2573AA4024A84CB5F1467CBF1DB3C1D36FD66A07D990B81512F4FD0B3C88EEE99915723F73642B95C64D143D2C3E7ECDFA89F26CFAACD01BD3D349381DB08ABD395C8BDD51FFE8C9BA748666EEE9DBC6EA0E344EF7A23DCC5BF205994FA65DB81EF7149AB91E3E5B53015E5B3625C8E458F8230C20306F483CB62A5DB2313A0057324A314FAE7CA4FA19FC4C4768867128EA6FB31828C30BAF1DE9326D41351C92D6AB2B355007B0AF351A547050DDDD0334884060688F5DF0D281369BD5FFBAC709358CBA5F0F1B533072EE60146B7B56F2C2B7B26DDC23D418DAF0728CADC84F97257DD250B56D44049A8793D250E1BB9C744B6C46B8200BF8B367AD0FDF6B565316CF9FCC7B1EF081795D9A749466648D15C38A1A1A068EDE3AFDD37986CCCD8D5DE2F37A5DC18C5E98554AEDB0233A9C8A65C11B2D31A2B40C23E1779CB12762A016D31E1A2738B5F07C6FED1CE8DB55862D72D3167AC043068FE13975FF346982DC21B4427E0D21E6C09FAD73E84C2A11E5094A0AFDC8520E58D8402E583277EBE2D366A3276B370668859DB66E2947D726E7C2C592AAB33FF7B35DF1D23A3A52C58A190329392F8B7851481FEF28D092946631433235C31261C8DEBED292FCD293D944FDDD165327D7B037700BF2741DDFEAEF773ACA5EB8692D09687169A4EA173A395704F0DB598679BA5272FCCE101B9C290D32CF8A9A56BCDB1C82DD3E83095B857FC8A428AFCD1F4430441F226D0D0EE324A7D3EB9E91A2AB2FB155918B94ED4B76F2EFD8699597282225129905E8B8A09656DB4844027C9AA91E87EEE4EEDD9BF61CAB8B19514B0256A7DE49E5789DD26A544EB28D8B716D4B93F3917D9869AEB70E62E1D82B1A0E5712FF32C057268CA2D52FD839FD4877FF559B1E330FA7F921BC5232A07777E1CFE7A326B7BFDFEDF7F23F642F5030CB388E5228E73D95D599E3A4CB8CFC212F5307509B8303C16076F038456865AFDD261CEA3D897CD8EA5BBF13DCD58FD0F9B8E5800C3D82760DAD3365DCA91C0EF1301AFADC70E374C2154F174604EC4FC61DC0EB7D331C99DD52E99B4FD159A43EB089D56D301AC4D224529C229E7735C3D4DDFD497279ADC8BD4865FB62D9489D15CBCC222CF491171A80907F374B5DB551F00D90B2F0057A5F0D6D39EF6845F4311F62B7E5A73BBB295D7CCBD9C96A1E4D1278E4EF7E9D3192546B5A77D0B52B94AF1C4D17CD91CD6B1395725A0F388FA15A839512D4A0C619B4F0C90FD927341D01BCF76993EC8F1D89D42CAAEA0727828637B0020132DAB0BF1ABD64981B9293A0A63AF8EF18870C4DFFA52802D3D3310C2F26BE027A5EECF4E58B7FDB0A5AAF728B1F6C7587B48367DFFE6E4AA751',1807351400000);
INSERT INTO "replies" VALUES('usr-2ks5e1t3wjhf de902d25-aed1-4f91-8a51-5155447a010c','bf3d73df7a6cea055a344a959b15ba5b4cb863310ca47de86c53b8f05b6d010d',X'A01C211AA4C46B21BE778E1C9A34168F73BFB5F5D95FDE05551CE493817F260055D5D926FED58EB1838BA263875B367362CC9D5EF4E6FCAF0F6E6F2549C56156D9EE3F4338D8717F16691207C9B23459C437BA561D4FF499938A9E271760C677A1F58EEA5AA2028A38EA39D239434E995946685C829C221D5E459C52E60ACA0623649904A354854CF88BD13416C4D63E3471A8241EE14FC147E37FA66DA86DF5D63B7448E5721A90A5CE4297E284DCC194B263B706648A1AC3426D3D3F5E3B67056E6EF126926682A719E5551FBB66A0EBF6D3350AF051',1807351400000);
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
INSERT INTO "runs" VALUES('run-hrs9xs78ks3v','ses-4vwq3ezhyfhh',1,'usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-m6d590j19c87','default','off-vzqjpxk43kc0',62500,0,NULL,'{"id":"run-hrs9xs78ks3v","session_id":"ses-4vwq3ezhyfhh","session_name":"session-4vwq3e","organization_id":"org-vbn9dzhy67br","user_id":"usr-dwrnxb2cn1gj","user_name":"grace","members":[{"rank":0,"node":"workstation","cpu_milli":375,"memory_mib":1536,"cards":["SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0"],"vram_mib":1024,"cores":625,"exclusive":false,"borrows":false}],"command":["sh","-c","echo \"$(cat data/result) $TOKEN\" >> data/starts; exec sleep 600"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-9h2dr1ajf20b","name":"home","is_home":true,"read_only":false,"source":null},{"volume_id":"vol-bkq825jhc5ex","name":"data","is_home":false,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":500,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,1024,625,375,1536,0,1,1,0,1,1807351400000,1807351400000,1807351399874,1807351400000,NULL,126,126,2,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runs" VALUES('run-e2qmy9ys2r9b','ses-78szpx8n55yc',1,'usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'clu-m6d590j19c87','default','off-vzqjpxk43kc0',62500,0,NULL,'{"id":"run-e2qmy9ys2r9b","session_id":"ses-78szpx8n55yc","session_name":"job-78szpx","organization_id":"org-vbn9dzhy67br","user_id":"usr-dwrnxb2cn1gj","user_name":"grace","members":[{"rank":0,"node":"workstation","cpu_milli":375,"memory_mib":1536,"cards":["SIM-be2d8dbd-d559-5f73-b6fe-32764d7256d0"],"vram_mib":1024,"cores":625,"exclusive":false,"borrows":false}],"command":["sh","-c","until [ -e data/go ]; do sleep 0.02; done; echo done; exit 3"],"app_secret":"","image":null,"registry":null,"env":{},"workdir":null,"mounts":[{"volume_id":"vol-9h2dr1ajf20b","name":"home","is_home":true,"read_only":false,"source":null},{"volume_id":"vol-bkq825jhc5ex","name":"data","is_home":false,"read_only":false,"source":null}],"grace_ms":30000,"start_deadline_ms":900000,"settle_ms":0,"max_runtime_ms":null,"ray":false,"circle":null}',NULL,1024,625,375,1536,1,0,1,0,0,1807351400000,1807351400000,1807351399975,NULL,'127.0.0.1:30039',25,0,0,0,NULL,1807351400000,NULL,NULL,NULL);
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
INSERT INTO "schedules" VALUES('0 0 * * *','UTC','skip','latest',1807401600000,0,1,'sch-z6s0acb9vf3y','nightly','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','["report"]',X'7890636FE3289E90A9E04473B05030FA0E4DAC3F9178B201124ADDAFC8C0837E6375BBEFFB5ADB9CD8046FF08608CC0D386F16571E19FF260BB00212EFD3BF3BDDA7789909FEB1B43201ACEF2749A139202B642A524796E6D73A545CF7AB2818F84991C242FBD4EC8E',1807351320000);
CREATE TABLE second_factors (
	user_id TEXT NOT NULL, 
	sealed_secret BLOB NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	last_step BIGINT NOT NULL, 
	recovery_digests JSON NOT NULL, 
	CONSTRAINT pk_second_factors PRIMARY KEY (user_id), 
	CONSTRAINT fk_second_factors_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "second_factors" VALUES('usr-fe6dsgxfpyyn',X'C292FD4FCDD602BA4118410FB9AB3847EAC1CED317B9B99F378EFC9A5116386DAE462F0DCAB82EF98B95FE55034B93DD1AC8A9736BCF7733244593D2',1,60245042,'["903772a8045662b94787f11583b33a972eb623fd118a7b0142bb7fafae9901ff", "4e6280bf214e522b4a49a9e11f5afaa41c882b6c42cc46fe5413fe5f71286149", "835c4a6833797011b80268af85e49e17659d71d7e3f98494496e3afd69544217", "b743457641856feba00b49e52d2e3e3ce22ef3c1052097571b6be2c6ac79b708", "d5d6bcfe4429331a349298791e0c424bfa3cba66f4fd90e2a48b35a07aa79b6a", "261653e8d900bc37ddb3b937c058a37bfe27eff9e8ff3533014a5f269edd9b85", "9430dc93a6fad6f6bbb0b0d39c568ab291313710eb19fa088058206c3dbc9c09", "46f218af50fd4fbea2a856980b02b5cc4ed1376e4f955105d2655d6fd7fad7b0", "089949218f219e7439e1827fac7bc2f370042dd58d4ade72f33536dbdc192a10", "f2ae8ee5c5ee6e1e668238bad95b7b6c6163491018875237047148e5baf2e586"]');
CREATE TABLE secrets (
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	sealed BLOB NOT NULL, 
	updated_at BIGINT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (user_id, name), 
	CONSTRAINT fk_secrets_user_id FOREIGN KEY(user_id) REFERENCES users (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "secrets" VALUES('usr-v0kxck6d7q4c','HUB_TOKEN',X'3CC9A3848C06318E816CF6F898CA13B547E32528CE546628FD5FBFE3593AAF',1807351320000);
INSERT INTO "secrets" VALUES('usr-dwrnxb2cn1gj','TOKEN',X'8CE9DD110C4643DBBF71D59B8711F9C8153B983D282A285D3A0F3B502A73197193E8B28647',1807351400000);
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
INSERT INTO "sessions" VALUES('ses-qfa11veh6t0g',114,'notebook','notebook','interactive','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":null,"image":null,"workdir":null,"secrets":["HUB_TOKEN"],"ray":false,"circle":null}',NULL,X'67038B4AB79B6DCB09CC63290965414DCC8C908C0B5826F66B0FEED98F378D7668CF55BB63A7',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,4,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-wf4nvqbfhdyy','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-d0et7aq6y04x',122,'first','first','job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br','wsp-6mmkcqxwg0ek',NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["train"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}','{"retries":1,"retry_delay_ms":10000,"failed_tries":0,"after":[],"array_index":null}',NULL,0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,1,1,'run-aa9jsnyvzc26','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-xr3kt65paz29',127,'second','second','job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["evaluate"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}','{"retries":0,"retry_delay_ms":10000,"failed_tries":0,"after":["ses-d0et7aq6y04x"],"array_index":null}',NULL,0,NULL,'running','queued',NULL,NULL,NULL,'{}',NULL,1,1807351320000,'[]',NULL,'Waiting for first to complete.',NULL,NULL,0,NULL,NULL,0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-sgphcbj8hr9v',131,'nightly-20270410-1002',NULL,'job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'sch-z6s0acb9vf3y','{"size":{"gpus":0,"preset":"cpu","tier":"cpu","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["report"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,X'749829EDDE359A42B78F37D50D4E4A5CA32F1A3F1790B2DFD235CDAA08A40D7ED8181CF4FF64F5EFEAAAAC9A8750B8DD15B999BA28FEABE5745F749034BDAAEA797BC5853F1AA4F24407AA957AF746BF93',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-ft4w76pkbx7w','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-rtb526fspzxc',133,'model-1',NULL,'replica','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'end-qtbdd4cf2rbf','{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":true,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":"clu-zpt2fcfwkgns","region":null,"node_pool_id":null}','{"command":["engine"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}',NULL,X'FE98DE537918ADD4BCF23267CA1EC850292AA403096EFD8EBF1501633B91A5788BFF1F3FB350E2600B953FCC6456747D014BDE7A351C40273E476CBCE6FEB65D2795947C5C5B27F4665E5C7E4AFEB16B0C859B',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-7nymzspqmetr','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-rmdm4pm7xxqb',135,'array-1nbq6b.0',NULL,'job','usr-v0kxck6d7q4c','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,'arr-1nbq6btr1t4z','{"size":{"gpus":0,"preset":"cpu","tier":"cpu","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":true,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":[],"cluster_id":null,"region":null,"node_pool_id":null}','{"command":["sweep"],"image":null,"workdir":null,"secrets":[],"ray":false,"circle":null}','{"retries":0,"retry_delay_ms":10000,"failed_tries":0,"after":[],"array_index":0}',X'5A609D103C4964304D2CAF88A8C6B5AAE86AF7AAE757318ECC0069F589C4DD106817029131BFD377A9A792377ECD5C10B358D669EFC8016E92827F7B81318D8BFF3606428C7D7833134C45EEE88DAC0335D41679',0,NULL,'running','running',NULL,'Running on node-1.',NULL,'{}',NULL,3,1807351320000,'[]',NULL,NULL,NULL,NULL,1,'run-bk6papp0vxkq','clu-zpt2fcfwkgns',0,0,0,1807351320000,NULL);
INSERT INTO "sessions" VALUES('ses-4vwq3ezhyfhh',190,'session-4vwq3e',NULL,'interactive','usr-dwrnxb2cn1gj','grp-35p3hss0hj3f','org-vbn9dzhy67br',NULL,NULL,'{"size":{"gpus":1,"preset":"S","tier":"S","vram_mib":null,"cores":null,"cpu_milli":null,"memory_mib":null,"offering_id":null},"members":1,"together":null,"one_of_many":false,"works_in_home":false,"spot":false,"min_cuda":0,"named_image":null,"volume_ids":["vol-bkq825jhc5ex"],"cluster_id":"clu-m6d590j19c87","region":null,"node_pool_id":null}','{"command":["sh","-c","echo \"$(cat data/result) $TOKEN\" >> data/starts; exec sleep 600"],"image":null,"workdir":null,"secrets":["TOKEN"],"ray":false,"circle":null}',NULL,NULL,0,NULL,'paused','paused','requested','Paused by grace@acme.test.','usr-dwrnxb2cn1gj','{}',NULL,4,1807351400000,'[]',NULL,NULL,NULL,NULL,1,'run-hrs9xs78ks3v','clu-m6d590j19c87',126,2,0,1807351400000,NULL);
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
INSERT INTO "sign_in_links" VALUES('usr-v0kxck6d7q4c','from_platform','c9f25b7d7972e3631d6be3bd136bbbe2888381eacc72338fb2af1723c5cff75c',1805274000000);
INSERT INTO "sign_in_links" VALUES('usr-fe6dsgxfpyyn','from_platform','8c2b2e05f1ea7cb09beabd84b695ed52f1b3c16aca324603c5a9ad755207b70b',1807956060000);
INSERT INTO "sign_in_links" VALUES('usr-mm4httxn43fy','from_platform','0c0934f6de10064aea1f587126375781364c9aa2de6c95c4963dd7893faa9cc7',1807956060000);
INSERT INTO "sign_in_links" VALUES('usr-dwrnxb2cn1gj','from_platform','2d2d08872bed5a22f149fabb77497b9bee4280046a1a1750eb48a387a87f67e3',1807956200000);
INSERT INTO "sign_in_links" VALUES('usr-dwrnxb2cn1gj','mailed','ec73641f85c38f25ab07aa084d945e10f28ee350e92b9006f77e820ec6db560c',1807956200000);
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
INSERT INTO "usage_postings" VALUES(1,1807315200000,'org-vbn9dzhy67br','grp-35p3hss0hj3f','usr-dwrnxb2cn1gj','','off-vzqjpxk43kc0','default',2,0,0,126,7);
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
INSERT INTO "users" VALUES('usr-dwrnxb2cn1gj','grace@acme.test','grace','org-vbn9dzhy67br','member',1,0,NULL,0,0,0,NULL,NULL,'$argon2id$v=19$m=65536,t=3,p=4$eY5lZTfg71aW8AXU5Gz9WQ$TarNot4rHJ+L2YwTEVLaUOWdTrM3m4uyQ86HL1dRM1s',1807351400000);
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
INSERT INTO "webhooks" VALUES('usr-v0kxck6d7q4c','https://hook.invalid',X'7F41D2DE7565597C50C39B2692FF24D89ABD7E972A0D43A342B20D0368429752BC6C1CB82954AD1FDCE454EA1BBAEB68FF',X'20C8B41C3A94BA224949BA94F2EA7D84EC020AB631B14A4E7977AA13371E9F123968CF84796D6012ADB25B5F0B1B330FFD580E053C6EA42A3236AFFB','standard','[]',1,1807351320000,'whk-g795ff0rdzrq','chat');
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
