--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: accounts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.accounts (
    profile_id bigint NOT NULL,
    name_key text NOT NULL,
    password_hash text NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.games (
    id bigint NOT NULL,
    public_id character varying(16) NOT NULL,
    profile_id bigint NOT NULL,
    source character varying(16) NOT NULL,
    variant character varying(32) NOT NULL,
    start_fen text,
    moves text NOT NULL,
    half_moves integer NOT NULL,
    white text NOT NULL,
    black text NOT NULL,
    color character varying(5),
    level character varying(16),
    result character varying(5),
    reason character varying(32),
    played_on date,
    pdn text,
    fingerprint character varying(64),
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    deleted_at timestamp with time zone
);


--
-- Name: games_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.games_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: games_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.games_id_seq OWNED BY public.games.id;


--
-- Name: library_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.library_entries (
    game_id bigint NOT NULL,
    profile_id bigint NOT NULL,
    deleted boolean NOT NULL,
    source character varying(16) NOT NULL,
    variant character varying(32) NOT NULL,
    result character varying(5),
    first_day date,
    last_day date,
    players text NOT NULL,
    date text NOT NULL,
    event text NOT NULL,
    last_fen text NOT NULL
);


--
-- Name: library_phases; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.library_phases (
    owner_id bigint NOT NULL,
    phase integer NOT NULL,
    game_id bigint NOT NULL,
    positions text NOT NULL
);


--
-- Name: mistakes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mistakes (
    profile_id bigint NOT NULL,
    puzzle_id character varying(16) NOT NULL,
    variant character varying(32) NOT NULL,
    fen text NOT NULL,
    solution text NOT NULL,
    themes text NOT NULL,
    played text,
    game character varying(16),
    due_at timestamp with time zone NOT NULL,
    state integer NOT NULL,
    stability double precision,
    difficulty double precision,
    reviewed_at timestamp with time zone
);


--
-- Name: player_ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.player_ratings (
    profile_id bigint NOT NULL,
    variant character varying(32) NOT NULL,
    value double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    rated_at timestamp with time zone NOT NULL
);


--
-- Name: plays; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.plays (
    id character varying(16) NOT NULL,
    profile_id bigint NOT NULL,
    guest_id bigint,
    version integer NOT NULL,
    state text NOT NULL,
    over boolean NOT NULL,
    due_at timestamp with time zone,
    updated_at timestamp with time zone NOT NULL
);


--
-- Name: profiles; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.profiles (
    id bigint NOT NULL,
    name character varying(40),
    local boolean NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: profiles_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.profiles_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: profiles_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.profiles_id_seq OWNED BY public.profiles.id;


--
-- Name: puzzle_ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.puzzle_ratings (
    variant character varying(32) NOT NULL,
    puzzle_id character varying(16) NOT NULL,
    value double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL
);


--
-- Name: puzzle_results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.puzzle_results (
    profile_id bigint NOT NULL,
    variant character varying(32) NOT NULL,
    puzzle_id character varying(16) NOT NULL,
    solved boolean NOT NULL,
    finished boolean NOT NULL,
    themes text NOT NULL,
    rating integer NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: rates; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rates (
    key character varying(64) NOT NULL,
    full_at double precision NOT NULL
);


--
-- Name: reviewed_moves; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reviewed_moves (
    game_id bigint NOT NULL,
    number integer NOT NULL,
    verdict text NOT NULL
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    token_hash character varying(64) NOT NULL,
    profile_id bigint NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


--
-- Name: solved_exercises; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.solved_exercises (
    profile_id bigint NOT NULL,
    variant character varying(32) NOT NULL,
    step character varying(64) NOT NULL,
    exercise character varying(16) NOT NULL,
    solved_at timestamp with time zone NOT NULL
);


--
-- Name: games id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games ALTER COLUMN id SET DEFAULT nextval('public.games_id_seq'::regclass);


--
-- Name: profiles id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.profiles ALTER COLUMN id SET DEFAULT nextval('public.profiles_id_seq'::regclass);


--
-- Data for Name: accounts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.accounts (profile_id, name_key, password_hash, created_at) FROM stdin;
\.


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0006
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (id, public_id, profile_id, source, variant, start_fen, moves, half_moves, white, black, color, level, result, reason, played_on, pdn, fingerprint, created_at, updated_at, deleted_at) FROM stdin;
6	w4wu8wmqwkjhet	1	local	international	\N	32-28 20-24 33-29 24x33x22 38-32 22-28 32x23 18x29 34x23 19x28 39-34 17-22 42-38 16-21 47-42 12-18 35-30 13-19 43-39 28-33 39x28x17x26 18-23 26-21 15-20 30-25 11-17 21x12 7x18 38-32 19-24 49-43 24-29 40-35 29x40x49x38x27 31x22x13 8x19 37-31 20-24 42-38 9-13 45-40 23-29 25-20 24x15 31-26 3-9 50-44 29-33 38x29 2-8 29-24 19x30 35x24 13-18 48-42 18-22 36-31 14-20 42-38 20x29 40-35 15-20 38-33 29x38 41-36 38-42 46-41 20-24 31-27 22x31 26x37x48 1-7 44-39 9-13 41-37 13-19 37-32 19-23 48-42 10-15 39-34 8-12 36-31 4-9 42-38 23-28 32x23 15-20 23-18 12x23 38-32 7-11 34-29 23x34 31-26 34-39 32-28 5-10 26-21 9-14 21-16 39-44 16x7 24-29 7-2 20-25 2-11 6x17 28-23 29x18 35-30 25x34	112	Ученица	Ученица	\N	\N	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:37:48.654587+00	2026-12-25 13:37:55.898748+00	\N
11	4esuxkpz3cv2r4	1	computer	russian	\N	c3-b4 d6-c5 b4:d6 c7:e5 d2-c3 b6-a5 a3-b4 e7-d6 e3-f4 b8-c7 b4-c5 d6:b4:d2 c1:e3 h6-g5 f4:d6:b8 f8-e7 b8-c7 d8:b6 b2-c3 g5-f4 e3:g5 f6:h4 f2-e3 h4:f2:d4:b2 a1:c3 g7-f6 e1-f2 h8-g7 c3-d4 f6-g5 h2-g3 g5-h4 f2-e3 h4:f2 d4-e5 f2:d4:f6 g1-f2 b6-c5 f2-g3 a7-b6 g3-h4 c5-d4 h4-g5 f6:h4	44	Ученица		white	novice	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:37:59.177972+00	2026-12-25 13:38:00.360756+00	\N
4	7eqrxz6ry2z83m	1	computer	international	\N	34-30 17-22 39-34 11-17 31-27 22x31 37x26 16-21	8	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:37:48.074535+00	2026-12-25 13:37:48.297817+00	\N
5	qrgsv5vznaezwd	1	computer	international	B:W31,32,33,K46:B17,18,19	18-22 32-28 19-24	3	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:37:48.416005+00	2026-12-25 13:37:48.486023+00	\N
2	ew2dcrdzj69r7d	1	computer	international	\N	34-29 16-21 33-28 21-26 39-33 18-22 31-27	7		Ученица	black	novice	white	resignation	2026-12-25	\N	\N	2026-12-25 13:37:47.638315+00	2026-12-25 13:37:48.54507+00	\N
1	jnvmyru4f6ys8x	1	computer	international	\N	32-27 18-22 27x18 13x22 34-29 8-13 29-24 20x29 33x24 19x30 35x24 12-18 39-33 18-23 43-39 7-12 37-32 22-28 33x22 17x28x37x26 24-20 14x25 41-37 12-18 36-31 9-14 40-34 11-17 39-33 1-7 45-40 14-19 49-43 18-22 50-45 25-30 34x25 2-8 47-41 17-21 40-35 21-27 37-32 26x37x28x39x50 38-33 50x28 35-30 16-21 42-38 28-33 38x29x18x9 4x13 25-20 15x24x35 41-36 21-26 48-42 19-24 43-39 24-30 36-31 26x37x48 46-41 48x34 45-40 35x44 41-36 27-31 36x27x18x9 3x14	70	Ученица		white	novice	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:37:44.555114+00	2026-12-25 13:37:47.566375+00	\N
3	vvmsx95y98je7d	1	computer	international	W:WK46,K47:BK1,K2	47-29 1x40	2	Ученица		white	novice	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:37:47.951754+00	2026-12-25 13:37:48.589116+00	\N
28	r9k3jpyj542scx	1	computer	international	\N	34-29 17-21 29-24 20x29	4	Ученица		white	novice	black	resignation	2026-12-25	\N	\N	2026-12-25 13:38:10.004234+00	2026-12-25 13:38:10.115655+00	2026-12-25 13:38:10.660634+00
9	7wfhwytjg2mzfr	1	local	international	\N	33-28 18-23 38-33 19-24	4	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:37:56.068146+00	2026-12-25 13:37:56.155914+00	\N
10	5u4hyep4cfsy33	1	local	international	B:W31,32,33,K46:B17,18,19	18-23	1	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:37:56.218112+00	2026-12-25 13:37:56.216454+00	\N
7	tq7jqw9yphnsq8	1	local	international	\N	32-27 18-23 37-32	3	Ученица	Ученица	\N	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:37:55.936924+00	2026-12-25 13:37:56.234932+00	\N
8	49rnfv4vkxzbpg	1	local	international	W:WK46,K47:BK1,K2	46-19	1	Ученица	Ученица	\N	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:37:56.031489+00	2026-12-25 13:37:56.241418+00	\N
16	9yn34rykgen8de	1	local	russian	\N	c3-d4 f6-g5 a3-b4 g5-f4 g3:e5 d6:f4 e3:g5 h6:f4 f2-g3 g7-f6 g3:e5:g7 f8:h6 e1-f2 b6-a5 b4-c5 h6-g5 b2-a3 e7-f6 c5-d6 c7:e5:c3:e1:g3 h2:f4:h6 h8-g7 h6:f8 b8-c7 g1-f2 c7-d6 f8:b4 a5:c3 a3-b4 c3:a5 c1-d2 f6-e5 f2-e3 d8-c7 e3-f4 e5:g3 d2-e3 g3-f2 e3:g1 c7-d6 g1-f2 d6-c5 f2-g3 a7-b6 g3-h4 c5-d4 a1-b2 d4-e3 b2-c3 a5-b4 c3:a5:c7 e3-d2 c7-b8 d2-c1 b8-d6 c1-a3 d6-g3 a3-c5 g3-c7 c5-b4 h4-g5 b4-e1 c7-d6 e1-b4	64	Ученица	Ученица	\N	\N	draw	two-against-king	2026-12-25	\N	\N	2026-12-25 13:38:01.347936+00	2026-12-25 13:38:04.181423+00	\N
30	gxzmzpkz6t8d2d	2	imported	russian	\N	c3-d4 f6-g5 b2-c3 g7-f6 a1-b2	5	Белые Ёлкины	Чёрные	\N	\N	white	\N	\N	[Event "Первенство клуба"]\n[Site "Клуб"]\n[Date "1998.??.??"]\n[Round "3"]\n[White "Белые Ёлкины"]\n[Black "Чёрные"]\n[Result "1-0"]\n[GameType "25"]\n[Annotator "Тренер"]\n\n{Перед партией} 1. c3-d4 {В центр} f6-g5 (1... d6-c5 2. b2-c3 (2. g3-h4 {Иначе})\nf6-g5) 2. b2-c3! g7-f6 $2 3. a1-b2 *\n	1f3a7d59ffd31d5a12dc11e366fdaac8	2026-12-25 13:38:11.267481+00	2026-12-25 13:38:11.267481+00	\N
19	ew5x49dcbtnv2p	1	local	russian	\N	c3-b4 h6-g5 d2-c3 b6-c5	4	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:38:04.655686+00	2026-12-25 13:38:04.848171+00	\N
20	uyawhm87bvvadw	1	local	russian	B:Wa1,c1,Kg1:Bb8,d8,h6	h6-g5	1	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:38:04.986042+00	2026-12-25 13:38:04.984273+00	\N
14	sjmx5258vafe9u	1	computer	russian	\N	a3-b4 d6-c5 b4:d6 c7:e5 c3-b4 f6-g5 b4-c5 b6:d4	8	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:38:00.712452+00	2026-12-25 13:38:00.923609+00	\N
15	d24fvapzesvdr2	1	computer	russian	B:Wa1,c1,Kg1:Bb8,d8,h6	h6-g5 g1-e3 d8-e7	3	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:38:01.034271+00	2026-12-25 13:38:01.134338+00	\N
12	de6czu5tkm3wjr	1	computer	russian	\N	g3-h4 b6-a5 f2-g3 f6-e5 e3-d4 e7-f6 g3-f4	7		Ученица	black	novice	white	resignation	2026-12-25	\N	\N	2026-12-25 13:38:00.403298+00	2026-12-25 13:38:01.22365+00	\N
13	fbb9zcmsrp4y32	1	computer	russian	W:WKa1,Kc1:BKb8,Kd8	a1-e5 b8:g3	2	Ученица		white	novice	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:38:00.6343+00	2026-12-25 13:38:01.247131+00	\N
17	dknpfe6p4vj33u	1	local	russian	\N	c3-d4 d6-c5 d4-e5	3	Ученица	Ученица	\N	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:38:04.280647+00	2026-12-25 13:38:05.025749+00	\N
18	g5tpye8g8rvfsd	1	local	russian	W:WKa1,Kc1:BKb8,Kd8	a1-f6	1	Ученица	Ученица	\N	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:38:04.517259+00	2026-12-25 13:38:05.037991+00	\N
21	6tbdtxjqn4shpx	1	computer	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2	1	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:38:08.338209+00	2026-12-25 13:38:08.336248+00	\N
22	my5zzre6693p8w	1	computer	russian	\N	c3-d4 b6-a5	2	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:38:08.922744+00	2026-12-25 13:38:09.024297+00	\N
23	4bqxajvkbazx7p	1	imported	russian	\N	c3-d4 f6-g5 b2-c3 g7-f6 a1-b2	5	Белые Ёлкины	Чёрные	\N	\N	white	\N	\N	[Event "Первенство клуба"]\n[Site "Клуб"]\n[Date "1998.??.??"]\n[Round "3"]\n[White "Белые Ёлкины"]\n[Black "Чёрные"]\n[Result "1-0"]\n[GameType "25"]\n[Annotator "Тренер"]\n\n{Перед партией} 1. c3-d4 {В центр} f6-g5 (1... d6-c5 2. b2-c3 (2. g3-h4 {Иначе})\nf6-g5) 2. b2-c3! g7-f6 $2 3. a1-b2 *\n	1f3a7d59ffd31d5a12dc11e366fdaac8	2026-12-25 13:38:09.518158+00	2026-12-25 13:38:09.518158+00	\N
24	w48ybu5aw47qkj	1	imported	international	\N	32-28 19-23 28x19 14x23 37-32 10-14	6	First board	Second board	\N	\N	draw	\N	\N	[Event "Club evening"]\n[Date "2019.05.??"]\n[White "First board"]\n[Black "Second board"]\n[Result "1-1"]\n[GameType "20"]\n\n1. 32-28 19-23 2. 28x19 14x23 {An exchange} 3. 37-32?! (3. 33-28 23x32 4. 37x28)\n10-14 *\n	0b958468942cdc748d38c46456eda8e6	2026-12-25 13:38:09.518158+00	2026-12-25 13:38:09.518158+00	\N
29	54xayyddkzf6by	2	computer	brazilian	\N	e3-f4 b6-c5 c3-b4 f6-g5	4	other		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:38:10.729433+00	2026-12-25 13:38:10.83756+00	\N
25	nt45xprd9xpnm6	1	imported	international	\N	32-28 18-23 33-29 23x32 37x28	5	Second board	First board	\N	\N	black	\N	2021-03-14	[Event "Club evening"]\n[Date "2021.03.14"]\n[White "Second board"]\n[Black "First board"]\n[Result "0-2"]\n[GameType "20"]\n\n1. 32-28 18-23 2. 33-29 23x32 3. 37x28 *\n	facd7ac2063a4f10f5e5c35da7a47375	2026-12-25 13:38:09.518158+00	2026-12-25 13:38:09.518158+00	\N
26	u3esvtp6sscgfa	1	imported	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4	2	Ученик	Тренер	\N	\N	\N	\N	\N	[Event "Этюд"]\n[White "Ученик"]\n[Black "Тренер"]\n[Result "*"]\n[GameType "25"]\n[FEN "W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5"]\n\n1. e1-f2 {Удар упущен} g5-h4 *\n	d9b5954f5fbc9bb1516e60a68df45bc0	2026-12-25 13:38:09.518158+00	2026-12-25 13:38:09.518158+00	\N
27	nywnqf83y9enbe	1	analysis	russian	\N	e3-f4 b6-a5 f2-e3	3			\N	\N	\N	\N	\N	[Event "Разбор"]\n[GameType "25"]\n\n1. e3-f4 {Чистовик} b6-a5 (1... f6-e5 {Острее}) 2. f2-e3 *\n	f9361dcfbe8495cbfd01c6792912a90d	2026-12-25 13:38:09.930824+00	2026-12-25 13:38:09.957513+00	\N
31	ax446affpp2pr9	2	imported	international	\N	32-28 19-23 28x19 14x23 37-32 10-14	6	First board	Second board	\N	\N	draw	\N	\N	[Event "Club evening"]\n[Date "2019.05.??"]\n[White "First board"]\n[Black "Second board"]\n[Result "1-1"]\n[GameType "20"]\n\n1. 32-28 19-23 2. 28x19 14x23 {An exchange} 3. 37-32?! (3. 33-28 23x32 4. 37x28)\n10-14 *\n	0b958468942cdc748d38c46456eda8e6	2026-12-25 13:38:11.267481+00	2026-12-25 13:38:11.267481+00	\N
32	ejg8a2ba4uzybq	2	imported	international	\N	32-28 18-23 33-29 23x32 37x28	5	Second board	First board	\N	\N	black	\N	2021-03-14	[Event "Club evening"]\n[Date "2021.03.14"]\n[White "Second board"]\n[Black "First board"]\n[Result "0-2"]\n[GameType "20"]\n\n1. 32-28 18-23 2. 33-29 23x32 3. 37x28 *\n	facd7ac2063a4f10f5e5c35da7a47375	2026-12-25 13:38:11.267481+00	2026-12-25 13:38:11.267481+00	\N
33	j3663nkjrfp7v4	2	imported	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4	2	Ученик	Тренер	\N	\N	\N	\N	\N	[Event "Этюд"]\n[White "Ученик"]\n[Black "Тренер"]\n[Result "*"]\n[GameType "25"]\n[FEN "W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5"]\n\n1. e1-f2 {Удар упущен} g5-h4 *\n	d9b5954f5fbc9bb1516e60a68df45bc0	2026-12-25 13:38:11.267481+00	2026-12-25 13:38:11.267481+00	\N
34	59283d58w4y4k9	4	computer	international	\N	31-26 18-23	2	waiting		white	master	\N	\N	2026-12-25	\N	\N	2026-12-25 13:38:11.348976+00	2026-12-25 13:38:12.362104+00	\N
\.


--
-- Data for Name: library_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.library_entries (game_id, profile_id, deleted, source, variant, result, first_day, last_day, players, date, event, last_fen) FROM stdin;
3	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:WK46:BK2,K40
27	1	f	analysis	russian	none	\N	\N			Разбор	B:Wf4,a3,c3,e3,g3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5
4	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W26,30,32,33,34,35,36,38,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,12,13,14,15,17,18,19,20,21
5	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W28,31,33,K46:B17,22,24
11	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:W:Be7,g7,b6,a5,d4,h4
28	1	t	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W31,32,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,18,19,21,29
12	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			B:Wd4,f4,h4,a3,c3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,g7,d6,f6,h6,a5,e5
6	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			W:W:B10,14,17,18,34,44
13	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:WKc1:BKd8,Kg3
7	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:W27,31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20,23
8	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:WK19,K47:BK1,K2
9	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			W:W28,31,32,33,34,35,36,37,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,20,23,24
10	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			W:W31,32,33,K46:B17,19,23
29	2	f	computer	brazilian	\N	2026-12-25	2026-12-25	other			W:Wb4,f4,a3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,h6,c5,g5
30	2	f	imported	russian	white	1998-01-01	1998-12-31	белые елкины черные	1998.??.??	Первенство клуба	B:Wd4,a3,c3,e3,g3,b2,d2,f2,h2,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,f6,h6,g5
14	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:We3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,e7,g7,h6,e5,g5,d4
15	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:WKe3,a1,c1:Bb8,e7,g5
31	2	f	imported	international	draw	2019-05-01	2019-05-31	first board second board	2019.05.??	Club evening	W:W31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,11,12,13,14,15,16,17,18,20,23
1	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W:B5,6,7,8,10,14,30,K34,44
32	2	f	imported	international	black	2021-03-14	2021-03-14	second board first board	2021.03.14	Club evening	B:W28,29,31,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20
33	2	f	imported	russian	none	\N	\N	ученик тренер		Этюд	W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
2	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			B:W27,28,29,32,33,35,36,37,38,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,19,20,22,26
16	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:WKd6,g5:BKb4
34	4	f	computer	international	\N	2026-12-25	2026-12-25	waiting			W:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20,23
17	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			B:We5,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,f6,h6,c5
18	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			B:WKf6,Kc1:BKb8,Kd8
19	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:Wb4,a3,c3,e3,g3,b2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,c5,g5
20	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:Wa1,c1,Kg1:Bb8,d8,g5
21	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5
22	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5
23	1	f	imported	russian	white	1998-01-01	1998-12-31	белые елкины черные	1998.??.??	Первенство клуба	B:Wd4,a3,c3,e3,g3,b2,d2,f2,h2,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,f6,h6,g5
24	1	f	imported	international	draw	2019-05-01	2019-05-31	first board second board	2019.05.??	Club evening	W:W31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,11,12,13,14,15,16,17,18,20,23
25	1	f	imported	international	black	2021-03-14	2021-03-14	second board first board	2021.03.14	Club evening	B:W28,29,31,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20
26	1	f	imported	russian	none	\N	\N	ученик тренер		Этюд	W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
\.


--
-- Data for Name: library_phases; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.library_phases (owner_id, phase, game_id, positions) FROM stdin;
1	13	1	 5MuCbtVG G4A+OQlA z98UCYl5 oz2isv+M G0Z2YLAd
1	12	1	 G0Z2YLAd ikM2NlFO hDCc2aT4 eQi7Q+Ki mb1T/X/5 GX0YlKV0 yxyVRYih
1	11	1	 yxyVRYih CKKCWLhy mRax/yP7 8Jn1uD3i Ba3hG9ZS vcc/MkDo Wbz6DAPo YvJB/gAU 6SlH+TI8 9y/52dMb /Bo9na+K
1	10	1	 /Bo9na+K Bf9ffVn0 5QwGuenY
1	9	1	 5QwGuenY FfUeNRbC 8LZOiNoa G/HS+JPf 1JWdeGOH QBdqHSFO dvlHN0wc AYBTcpHz oS9EOlNi j2hPvkQk SZYLd0vR CLP82ESd Lye8ZkNO TY0olBRM PCWcjpAO ZP881Ay5 4UkYP9+i 5nJqtRq0 6mSKAKv7 7ldvGJ3o 0hrkUV3v Z5UATWOs jFPAS8Zf
1	8	1	 jFPAS8Zf sGTOjmfL qMvbhu7d
1	7	1	 qMvbhu7d /VlJG/zo baX0RgTQ flPT7bON ChM/baMO L6How0JB
1	6	1	 L6How0JB ZpxkppTY l3N9MIrN dZEG7KlH
1	5	1	 dZEG7KlH Kp7YCXck JDUniRmi 3Vu/9drQ ASgXPAqb jPmWUqtM RMzlfIQx ziQMhvyZ bZvy7KAJ 96I5gu8a HQzshSmZ
1	4	1	 HQzshSmZ jCqVspA5 kW7eaZA/ WuZMsUvp ZIg9H4iu ofdLgOth
1	3	1	 ofdLgOth fJYtRqMi
1	13	2	 5MuCbtVG arBa2lo9 rqkdR9cq FcY6xjWO V2Z1+CNP T2wqnKXo P+TznoQz gj0LFJ41
1	1	3	 m9koNy+k zG63thRf kTlnLtMe
1	13	4	 5MuCbtVG tWT0OP4p /fnNaWqS K66lyM1S 6y1GS6Jt bXlHu4RI +NCXMvea Qkb+n5zl
1	12	4	 Qkb+n5zl z5MFTZ9E
1	2	5	 UAoUwxFX cY4eTc1/ TTl6diVB 5rWEltTz
1	13	6	 5MuCbtVG pCe0+9Qp T7mwrhhD 3z29kXPr ULN0I7Fz
1	12	6	 ULN0I7Fz xnsvlLYy 860n+EKf i2MXgmnN D/PJ6TFe Xw3DO7et
1	11	6	 Xw3DO7et leM9YDsT mU/2axAz RPm0a3Tc HDIFAo/l y009unF6 QdaUn3Gl MbKMm52v cO6JDBIs kiNQWy9T Xp8loYNF g7jV8Nxh BtIjKdL1
1	10	6	 BtIjKdL1 A2br8DzQ pJaZa2d+ KWeG7ACG b9sESyVT doBnTLvo sByN+2VW Y7NdxOJ1
1	9	6	 Y7NdxOJ1 WDdriehO ueUjnFIq LKKw/q9Z 5BK2eaMe 7PxrJupH THYhwy2e
1	8	6	 THYhwy2e jafKnIAI
1	7	6	 jafKnIAI 4IPM37qL ET9fov2a jlmpsmS1 /t/swx3l tY905aWu FwU9HCE1 D48D131o Wd8rYoCe 4nWBrZVH ceqpgYEA 8OAxVoCu MEr9hWXn q50TiL/P U+r5MEJ2
1	6	6	 U+r5MEJ2 gFfiwjNe gCzrVuzr G1ias3M5 aEW46wPv nIFIeFeE vT73GRU+ 6RoiDAbi 37ivWm43 8I5cFqSE tLnjrwYu BYyBLtV+
1	5	6	 BYyBLtV+ DzPvTNDz fcnZnv2B 0/uCk3w6 yZ+F9Rul epB9xBoO EGhvIo2X wJY6aDAc 8Jt3rilY XQB7gzpb ASMJ4uzx 3khjYIXI
1	4	6	 3khjYIXI uRZiQOBp gwCJQiKR FnyCV2Ad arIZFQuC a9iO7LYz d1zmzfKt T6fY27xJ KtipveAK Da9XY3fc b0nU7eUA nwglhMsJ vTu2Dtqq QEPx6TT8 Z+Ntjsks tN/w4xnG ZIjVF5ie XkKLCwxa TPmhnASe hj/zwowf
1	3	6	 hj/zwowf heAMEf8k 18hl+PD3 G9jEC2PO g2q0bfiP 6PF2ZztT FkM7KfE2 uhUwGWvh nDmXeHYi FCkviOlt 6UuH7oif vGi4kuc7 BgPam+hl eTqFgqpb IbIZzqDR HiyJQ7Pf yY32cHkI hxyH8mt+ wwBrkgF0
1	2	6	 wwBrkgF0 vtLbxaeT 8nCGo1K4 80JgK1r4 GT7bv22D
1	13	7	 5MuCbtVG G4A+OQlA IUyhFF/L Wrob+t/T
1	1	8	 m9koNy+k +Tl8BInE
1	13	9	 5MuCbtVG Pmfbsn5m bTvXLaMG KVF8htkj 0mNG0zZt
1	2	10	 UAoUwxFX vlj4Elcy
1	8	11	 mso9P7eq C9cnF8Th 85fbeI54 BVSM2Aeh
1	7	11	 BVSM2Aeh X86PUbJX DS37d4eu EiSZfbvf jZw8sSHi sw1TvJR+ 2THgqHRo /YQzaDht J6HNSsAN 3jvFsrAC
1	6	11	 3jvFsrAC wGK0Q4GK Le1QZvx7 ODT2iqKa
1	5	11	 ODT2iqKa h0KLy9/W 8TB8e6WK OfOnRtvM a+keqfES lP1O/jxq 3yeHG1d6 i9Op7Qe9
1	4	11	 i9Op7Qe9 JgDR0YtT MOOdQt+f
1	3	11	 MOOdQt+f nfg+TZGm 09q6OJH3 e76BDmmh dM3vag3e +oJD/ZL9 FRorsbsc CbgXTOu0 WKu8TFGO WpPiCpXY XZDIGqeK 2VIa4MOd +L498SmR
1	2	11	 +L498SmR qcM9UnVY LIeiF0K3 TgV0Xgqw 2yhg1scs OexXHF9z 8aB6au61 KltBeMJI l7xBks2K
1	8	12	 mso9P7eq eUtjBYD9 3tqPG08/ BZ2ynp6G 5Al5fh7u n1rypxDr 0KaI9HJ0 5e2zetAn
1	1	13	 4YWK85P0 2q3ydGcg pcUvs6IN
1	8	14	 mso9P7eq CN8exKCx /F1SS1X2 JvtmCQrh
1	7	14	 JvtmCQrh Bj1nbahh nF0qZqlY WTxA3Ti4 x39AYCun momPPWvV
1	2	15	 irhsGrpS NyG/FqHk fGjNEua5 /fyFDL84
1	8	16	 mso9P7eq hmVgv2M9 FifuwyPY +PgwSfGM Ab9HtG+W wVbJgxDv
1	7	16	 wVbJgxDv B5FqY00J vMGUrJRJ ReHpVHf+
1	6	16	 ReHpVHf+ B+VniGvM qQlVNZTV pf31rnA7 QiRJOhXE
1	5	16	 QiRJOhXE O2A1zsK5 yEg6rIhQ 9uCF+yCZ 3iMk0X4Y H5i+0AgX UWAvZlNV FbsSIMpS ho7l+rHM
1	4	16	 ho7l+rHM 6/9KN2Fv
1	3	16	 6/9KN2Fv lBsWprIi awpYpjIU jZJo5pRK x/ZCXyoP DtfQV9We VycggNMm 0q4Xpfug
1	2	16	 0q4Xpfug ldxCBorl 3qCFD6eF 86a1LToT viLyQz3q fsoDNlCZ h2jJfCO2 tlXUH4jJ XYZUuD/K /MneBvTT Ewe0+6L7 6fqJ9aYE
1	1	18	 4YWK85P0 TXQgFfzl
1	8	19	 mso9P7eq C9cnF8Th TI4GvGSs 1hJVS6jL 4nmmrUwH
2	8	29	 mso9P7eq C46T8zLD 2N1pQyrR AqDAmZvN l+xcYPw2
1	1	16	 6fqJ9aYE XbLeh+6l jUsz/UHN aK4azhhs 6Li9l7kZ hp5wElJ0 jrGtv5Rt 5qw8jZkn q1IDt218 q8Ley5yz 79s8ZnTs WUiTqH7b 78FiXOrX 6mkqMZrm 8LYz2yzs TH146wGj IAukgixN EZbgHG63 pKceGGLW fKikDnM5 ZUxdIDFC giV2tend iUTppjqX 8bHG0as1 PSYFSe9L 43EfgK7G
1	5	21	 RTKtxaPL owGT1X6g
1	8	23	 mso9P7eq hmVgv2M9 FifuwyPY dGEWDJEh qRiEp0oj Wd8INll2
1	13	24	 5MuCbtVG pCe0+9Qp 2kvCmtqY kp7FQzeN Qo8ymdPj
1	12	24	 Qo8ymdPj EGZY0+En BHzZ6U/A
1	13	25	 5MuCbtVG pCe0+9Qp K0UyPdlA Torf47ql Y8wENF8Q 5oYbDOAI
1	12	25	 5oYbDOAI
1	5	26	 RTKtxaPL owGT1X6g WILHQwbn
1	13	28	 5MuCbtVG arBa2lo9 ugk+cIes IC+b5t6E ft2kS8Pl
1	8	17	 mso9P7eq hmVgv2M9 x8BjAENT h39l4jHM
1	2	20	 irhsGrpS NyG/FqHk
1	8	22	 mso9P7eq hmVgv2M9 z/dJ8qgt
1	8	27	 mso9P7eq C46T8zLD obXOinwE rsyrN148
2	8	30	 mso9P7eq hmVgv2M9 FifuwyPY dGEWDJEh qRiEp0oj Wd8INll2
2	13	31	 5MuCbtVG pCe0+9Qp 2kvCmtqY kp7FQzeN Qo8ymdPj
2	12	31	 Qo8ymdPj EGZY0+En BHzZ6U/A
2	13	32	 5MuCbtVG pCe0+9Qp K0UyPdlA Torf47ql Y8wENF8Q 5oYbDOAI
2	12	32	 5oYbDOAI
2	5	33	 RTKtxaPL owGT1X6g WILHQwbn
4	13	34	 5MuCbtVG 4891JbBk SNybdkEx
\.


--
-- Data for Name: mistakes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mistakes (profile_id, puzzle_id, variant, fen, solution, themes, played, game, due_at, state, stability, difficulty, reviewed_at) FROM stdin;
1	fwr5kewj	international	W:W25,28,29,30,33,34,35,36,38,39,43,44,45,46,48,50:B3,4,5,6,8,10,12,13,14,15,16,18,19,20,21,24	28-23 19x28 30x19 14x23 25x14 10x19 33x22 18x27 29x18x7	shot	\N	\N	2026-12-25 13:47:58.955758+00	1	0.212	6.4133	2026-12-25 13:37:58.955758+00
1	kua2mh54	international	W:W25,32,33,38,42:B3,14,16,22,23	33-28 22x33 38x29x18	two-for-one	\N	\N	2026-12-25 13:47:59.082605+00	1	0.212	6.4133	2026-12-25 13:37:59.082605+00
1	nmzf2h2b	international	W:W20,29,32,33,36,37,38,39,40,42,45,48:B3,4,6,9,16,18,19,21,22,25,26,27	32-28 25x14 28x17 21x12 37-31 26x37 42x31x22x13x24	shot free-move	\N	\N	2026-12-25 13:47:59.122986+00	1	0.212	6.4133	2026-12-25 13:37:59.122986+00
1	nqtlribt	russian	W:Wf4,h4,c3,e3,g3,b2,d2,g1:Bd8,h8,d6,f6,h6,a5,e5,b4	b2-a3 d6-c5 f4:d6 c5:e7 a3:c5	attack	\N	\N	2026-12-25 13:48:07.93124+00	1	0.212	6.4133	2026-12-25 13:38:07.93124+00
1	jt6rezxh	russian	W:Wb6,a3,c3,d2,f2,a1,e1:Bd8,a7,c7,g7,a5,f4,h4	f2-e3 a7:c5 e3:g5 h4:f6 c3-b4 a5:c3 d2:b4:d6:b8	shot free-move breakthrough	\N	\N	2026-12-25 13:48:08.004476+00	1	0.212	6.4133	2026-12-25 13:38:08.004476+00
1	6gyki5yz	russian	W:Wg5,g3,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,e7,b6,d6,h6,e5	d2-c3 h6:f4 c3-d4 e5:c3 g3:e5:c7:a5	shot free-move	\N	\N	2026-12-25 13:48:08.057323+00	1	0.212	6.4133	2026-12-25 13:38:08.057323+00
1	qgj77gco	russian	W:Wd4,c3,b2,c1:Bb6,h6,f4,a3	d4-c5 b6:d4 c3:e5:g3	two-for-one	\N	\N	2026-12-25 13:48:08.196847+00	1	0.212	6.4133	2026-12-25 13:38:08.196847+00
1	cafpulq3	russian	W:Wf6,Kd4,e3,c1:Ba7,Ke5,a3	d4-a1 e5:g7 a1:h8	king-trap free-move	\N	\N	2026-12-25 13:48:08.243988+00	1	0.212	6.4133	2026-12-25 13:38:08.243988+00
1	bot2wnlkbc4q	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	c3-d4 c5:e3 d2:f4:h6	two-for-one	e1-f2	6tbdtxjqn4shpx	2026-12-25 13:38:08.855859+00	1	\N	\N	\N
\.


--
-- Data for Name: player_ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.player_ratings (profile_id, variant, value, deviation, volatility, rated_at) FROM stdin;
1	international	1239.7532389923526	119.62841117363783	0.06000374055753486	2026-12-25 13:37:59.122986+00
1	russian	1014.2246840919211	119.55250893013189	0.06000563869026217	2026-12-25 13:38:08.243988+00
\.


--
-- Data for Name: plays; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.plays (id, profile_id, guest_id, version, state, over, due_at, updated_at) FROM stdin;
jnvmyru4f6ys8x	1	\N	71	{"format":1,"id":"jnvmyru4f6ys8x","version":71,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["32-27","18-22","27x18","13x22","34-29","8-13","29-24","20x29","33x24","19x30","35x24","12-18","39-33","18-23","43-39","7-12","37-32","22-28","33x22","17x28x37x26","24-20","14x25","41-37","12-18","36-31","9-14","40-34","11-17","39-33","1-7","45-40","14-19","49-43","18-22","50-45","25-30","34x25","2-8","47-41","17-21","40-35","21-27","37-32","26x37x28x39x50","38-33","50x28","35-30","16-21","42-38","28-33","38x29x18x9","4x13","25-20","15x24x35","41-36","21-26","48-42","19-24","43-39","24-30","36-31","26x37x48","46-41","48x34","45-40","35x44","41-36","27-31","36x27x18x9","3x14"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:37:47.566375+00
7eqrxz6ry2z83m	1	\N	9	{"format":1,"id":"7eqrxz6ry2z83m","version":9,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["34-30","17-22","39-34","11-17","31-27","22x31","37x26","16-21"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:37:48.297817+00
ky4muan927vvsb	1	\N	1	{"format":1,"id":"ky4muan927vvsb","version":1,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:37:48.339241+00
qrgsv5vznaezwd	1	\N	4	{"format":1,"id":"qrgsv5vznaezwd","version":4,"opponent":"computer","variant":"international","fen":"B:W31,32,33,K46:B17,18,19","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["18-22","32-28","19-24"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:37:48.486023+00
ew2dcrdzj69r7d	1	\N	9	{"format":1,"id":"ew2dcrdzj69r7d","version":9,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"black":{"profile_id":1,"name":"Ученица"}},"moves":["34-29","16-21","33-28","21-26","39-33","18-22","31-27"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:37:48.54507+00
vvmsx95y98je7d	1	\N	4	{"format":1,"id":"vvmsx95y98je7d","version":4,"opponent":"computer","variant":"international","fen":"W:WK46,K47:BK1,K2","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["47-29","1x40"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:37:48.589116+00
w4wu8wmqwkjhet	1	\N	113	{"format":1,"id":"w4wu8wmqwkjhet","version":113,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["32-28","20-24","33-29","24x33x22","38-32","22-28","32x23","18x29","34x23","19x28","39-34","17-22","42-38","16-21","47-42","12-18","35-30","13-19","43-39","28-33","39x28x17x26","18-23","26-21","15-20","30-25","11-17","21x12","7x18","38-32","19-24","49-43","24-29","40-35","29x40x49x38x27","31x22x13","8x19","37-31","20-24","42-38","9-13","45-40","23-29","25-20","24x15","31-26","3-9","50-44","29-33","38x29","2-8","29-24","19x30","35x24","13-18","48-42","18-22","36-31","14-20","42-38","20x29","40-35","15-20","38-33","29x38","41-36","38-42","46-41","20-24","31-27","22x31","26x37x48","1-7","44-39","9-13","41-37","13-19","37-32","19-23","48-42","10-15","39-34","8-12","36-31","4-9","42-38","23-28","32x23","15-20","23-18","12x23","38-32","7-11","34-29","23x34","31-26","34-39","32-28","5-10","26-21","9-14","21-16","39-44","16x7","24-29","7-2","20-25","2-11","6x17","28-23","29x18","35-30","25x34"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:37:55.898748+00
5u4hyep4cfsy33	1	\N	2	{"format":1,"id":"5u4hyep4cfsy33","version":2,"opponent":"local","variant":"international","fen":"B:W31,32,33,K46:B17,18,19","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["18-23"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:37:56.216454+00
gfqdyrxszs5283	1	\N	1	{"format":1,"id":"gfqdyrxszs5283","version":1,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:38:00.970416+00
7wfhwytjg2mzfr	1	\N	5	{"format":1,"id":"7wfhwytjg2mzfr","version":5,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["33-28","18-23","38-33","19-24"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:37:56.155914+00
sze2dh9dz2umhv	1	\N	1	{"format":1,"id":"sze2dh9dz2umhv","version":1,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:38:04.895283+00
ew5x49dcbtnv2p	1	\N	5	{"format":1,"id":"ew5x49dcbtnv2p","version":5,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["c3-b4","h6-g5","d2-c3","b6-c5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:38:04.848171+00
v9ewp9zvuu27n5	1	\N	1	{"format":1,"id":"v9ewp9zvuu27n5","version":1,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:37:56.177455+00
49rnfv4vkxzbpg	1	\N	3	{"format":1,"id":"49rnfv4vkxzbpg","version":3,"opponent":"local","variant":"international","fen":"W:WK46,K47:BK1,K2","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["46-19"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:37:56.241418+00
4esuxkpz3cv2r4	1	\N	45	{"format":1,"id":"4esuxkpz3cv2r4","version":45,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["c3-b4","d6-c5","b4:d6","c7:e5","d2-c3","b6-a5","a3-b4","e7-d6","e3-f4","b8-c7","b4-c5","d6:b4:d2","c1:e3","h6-g5","f4:d6:b8","f8-e7","b8-c7","d8:b6","b2-c3","g5-f4","e3:g5","f6:h4","f2-e3","h4:f2:d4:b2","a1:c3","g7-f6","e1-f2","h8-g7","c3-d4","f6-g5","h2-g3","g5-h4","f2-e3","h4:f2","d4-e5","f2:d4:f6","g1-f2","b6-c5","f2-g3","a7-b6","g3-h4","c5-d4","h4-g5","f6:h4"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:38:00.360756+00
de6czu5tkm3wjr	1	\N	9	{"format":1,"id":"de6czu5tkm3wjr","version":9,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"black":{"profile_id":1,"name":"Ученица"}},"moves":["g3-h4","b6-a5","f2-g3","f6-e5","e3-d4","e7-f6","g3-f4"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:38:01.22365+00
fbb9zcmsrp4y32	1	\N	4	{"format":1,"id":"fbb9zcmsrp4y32","version":4,"opponent":"computer","variant":"russian","fen":"W:WKa1,Kc1:BKb8,Kd8","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["a1-e5","b8:g3"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:38:01.247131+00
uyawhm87bvvadw	1	\N	2	{"format":1,"id":"uyawhm87bvvadw","version":2,"opponent":"local","variant":"russian","fen":"B:Wa1,c1,Kg1:Bb8,d8,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["h6-g5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:38:04.984273+00
9yn34rykgen8de	1	\N	65	{"format":1,"id":"9yn34rykgen8de","version":65,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["c3-d4","f6-g5","a3-b4","g5-f4","g3:e5","d6:f4","e3:g5","h6:f4","f2-g3","g7-f6","g3:e5:g7","f8:h6","e1-f2","b6-a5","b4-c5","h6-g5","b2-a3","e7-f6","c5-d6","c7:e5:c3:e1:g3","h2:f4:h6","h8-g7","h6:f8","b8-c7","g1-f2","c7-d6","f8:b4","a5:c3","a3-b4","c3:a5","c1-d2","f6-e5","f2-e3","d8-c7","e3-f4","e5:g3","d2-e3","g3-f2","e3:g1","c7-d6","g1-f2","d6-c5","f2-g3","a7-b6","g3-h4","c5-d4","a1-b2","d4-e3","b2-c3","a5-b4","c3:a5:c7","e3-d2","c7-b8","d2-c1","b8-d6","c1-a3","d6-g3","a3-c5","g3-c7","c5-b4","h4-g5","b4-e1","c7-d6","e1-b4"],"outcome":{"winner":null,"reason":"two-against-king"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:38:04.181423+00
dknpfe6p4vj33u	1	\N	5	{"format":1,"id":"dknpfe6p4vj33u","version":5,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["c3-d4","d6-c5","d4-e5"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:38:05.025749+00
g5tpye8g8rvfsd	1	\N	3	{"format":1,"id":"g5tpye8g8rvfsd","version":3,"opponent":"local","variant":"russian","fen":"W:WKa1,Kc1:BKb8,Kd8","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["a1-f6"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:38:05.037991+00
r9k3jpyj542scx	1	\N	6	{"format":1,"id":"r9k3jpyj542scx","version":6,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["34-29","17-21","29-24","20x29"],"outcome":{"winner":"black","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:38:10.115655+00
54xayyddkzf6by	2	\N	5	{"format":1,"id":"54xayyddkzf6by","version":5,"opponent":"computer","variant":"brazilian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":2,"name":"other"}},"moves":["e3-f4","b6-c5","c3-b4","f6-g5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:38:10.83756+00
59283d58w4y4k9	4	\N	4	{"format":1,"id":"59283d58w4y4k9","version":4,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"master","seats":{"white":{"profile_id":4,"name":"waiting"}},"moves":["31-26","18-23","26-21"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	2026-12-25 13:38:19.882149+00	2026-12-25 13:38:14.882149+00
d24fvapzesvdr2	1	\N	4	{"format":1,"id":"d24fvapzesvdr2","version":4,"opponent":"computer","variant":"russian","fen":"B:Wa1,c1,Kg1:Bb8,d8,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["h6-g5","g1-e3","d8-e7"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:38:01.134338+00
tq7jqw9yphnsq8	1	\N	5	{"format":1,"id":"tq7jqw9yphnsq8","version":5,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["32-27","18-23","37-32"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:37:56.234932+00
sjmx5258vafe9u	1	\N	9	{"format":1,"id":"sjmx5258vafe9u","version":9,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["a3-b4","d6-c5","b4:d6","c7:e5","c3-b4","f6-g5","b4-c5","b6:d4"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:38:00.923609+00
6tbdtxjqn4shpx	1	\N	3	{"format":1,"id":"6tbdtxjqn4shpx","version":3,"opponent":"computer","variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["e1-f2"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":{"grades":{"1":"blunder"},"verdict":{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}},"number":1,"stage":"paused","shown":false}}	f	\N	2026-12-25 13:38:08.846012+00
my5zzre6693p8w	1	\N	4	{"format":1,"id":"my5zzre6693p8w","version":4,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["c3-d4","b6-a5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":{"grades":{"1":"best"},"verdict":{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c3-d4","best":"c3-d4","refutation":[],"better":["c3-d4","b6-a5","d4-c5","d6:b4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}},"number":1,"stage":"idle","shown":false}}	f	\N	2026-12-25 13:38:09.024297+00
\.


--
-- Data for Name: profiles; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.profiles (id, name, local, created_at) FROM stdin;
1	Ученица	t	2026-12-25 13:37:42.016758+00
2	other	t	2026-12-25 13:37:44.390004+00
3	newcomer	t	2026-12-25 13:37:44.425823+00
4	waiting	t	2026-12-25 13:38:11.291906+00
\.


--
-- Data for Name: puzzle_ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.puzzle_ratings (variant, puzzle_id, value, deviation, volatility) FROM stdin;
international	kua2mh54	789.2098652622494	149.22448928994254	0.06001049662989649
international	nmzf2h2b	1267.5108867298452	139.94083709601776	0.0600008037714451
russian	qgj77gco	731.4708984672978	147.67447859269467	0.06000891641367446
russian	cafpulq3	1041.5821916151197	139.9439345678242	0.06000081168587399
\.


--
-- Data for Name: puzzle_results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.puzzle_results (profile_id, variant, puzzle_id, solved, finished, themes, rating, created_at) FROM stdin;
1	international	43trnxpb	t	t	two-for-one	994	2026-12-25 13:37:58.372479+00
1	international	63twuvga	t	t	shot free-move breakthrough	1102	2026-12-25 13:37:58.488522+00
1	international	cgag7qvd	t	t	shot	1181	2026-12-25 13:37:58.581301+00
1	international	i7q7mxwi	t	t	breakthrough	1246	2026-12-25 13:37:58.645797+00
1	international	4bodj57w	t	t	shot	1299	2026-12-25 13:37:58.73879+00
1	international	co2wurcb	t	t	shot	1345	2026-12-25 13:37:58.815784+00
1	international	sutxnnax	t	t	shot	1386	2026-12-25 13:37:58.896011+00
1	international	fwr5kewj	f	f	shot	1332	2026-12-25 13:37:58.955758+00
1	international	tlmaxtko	t	t	shot majority breakthrough	1364	2026-12-25 13:37:59.038685+00
1	international	kua2mh54	f	f	two-for-one	1285	2026-12-25 13:37:59.082605+00
1	international	nmzf2h2b	f	f	shot free-move	1240	2026-12-25 13:37:59.122986+00
1	russian	w6rlymlc	t	t	two-for-one	977	2026-12-25 13:38:07.537545+00
1	russian	pjo5lenw	t	t	shot	1086	2026-12-25 13:38:07.627568+00
1	russian	bztpxres	t	t	free-move breakthrough	1169	2026-12-25 13:38:07.700508+00
1	russian	afwoctd3	t	t	shot	1234	2026-12-25 13:38:07.812564+00
1	russian	6islzmkb	t	t	breakthrough	1290	2026-12-25 13:38:07.879126+00
1	russian	nqtlribt	f	f	attack	1219	2026-12-25 13:38:07.93124+00
1	russian	jt6rezxh	f	f	shot free-move breakthrough	1157	2026-12-25 13:38:08.004476+00
1	russian	6gyki5yz	f	f	shot free-move	1102	2026-12-25 13:38:08.057323+00
1	russian	hy4b5c57	t	t	free-move breakthrough	1135	2026-12-25 13:38:08.140309+00
1	russian	qgj77gco	f	f	two-for-one	1059	2026-12-25 13:38:08.196847+00
1	russian	cafpulq3	f	f	king-trap free-move	1014	2026-12-25 13:38:08.243988+00
\.


--
-- Data for Name: rates; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rates (key, full_at) FROM stdin;
\.


--
-- Data for Name: reviewed_moves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reviewed_moves (game_id, number, verdict) FROM stdin;
2	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.4906,"chances_after":0.4906,"punished":false,"shot":null,"clear":false,"decided":false,"move":"34-29","best":"34-29","refutation":[],"better":["34-29","19-23","33-28","23x34"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	2	{"version":1,"variant":"international","fen":"B:W29,31,32,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5047,"chances_after":0.4576,"punished":false,"shot":null,"clear":false,"decided":false,"move":"16-21","best":"19-23","refutation":[],"better":["19-23","31-26","23x34","40x29"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 19-23.","ru":"Сильнее 19-23."}}
2	3	{"version":1,"variant":"international","fen":"W:W29,31,32,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20,21","grade":"good","chances_before":0.5424,"chances_after":0.4906,"punished":false,"shot":null,"clear":false,"decided":false,"move":"33-28","best":"31-26","refutation":[],"better":["31-26","11-16","37-31","6-11"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 31-26.","ru":"Сильнее 31-26."}}
2	4	{"version":1,"variant":"international","fen":"B:W28,29,31,32,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20,21","grade":"best","chances_before":0.5047,"chances_after":0.5047,"punished":false,"shot":null,"clear":false,"decided":false,"move":"21-26","best":"21-26","refutation":[],"better":["21-26","29-23","18x29","28-22"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	5	{"version":1,"variant":"international","fen":"W:W28,29,31,32,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20,26","grade":"best","chances_before":0.4859,"chances_after":0.4859,"punished":false,"shot":null,"clear":false,"decided":false,"move":"39-33","best":"39-33","refutation":[],"better":["39-33","19-23","28x19","14x23x34"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	6	{"version":1,"variant":"international","fen":"B:W28,29,31,32,33,35,36,37,38,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20,26","grade":"good","chances_before":0.5141,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"18-22","best":"20-25","refutation":[],"better":["20-25","44-39","19-23","28x19"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 20-25.","ru":"Сильнее 20-25."}}
2	7	{"version":1,"variant":"international","fen":"W:W28,29,31,32,33,35,36,37,38,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,19,20,22,26","grade":"best","chances_before":0.5,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"31-27","best":"31-27","refutation":[],"better":["31-27","22x31","36x27","19-23"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
6	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.4953,"chances_after":0.4953,"punished":false,"shot":null,"clear":false,"decided":false,"move":"32-28","best":"32-28","refutation":[],"better":["32-28","18-23","38-32","12-18"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
6	2	{"version":1,"variant":"international","fen":"B:W28,31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5047,"chances_after":0.4906,"punished":false,"shot":null,"clear":false,"decided":false,"move":"20-24","best":"18-23","refutation":[],"better":["18-23","38-32","12-18","43-38"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 18-23.","ru":"Сильнее 18-23."}}
6	3	{"version":1,"variant":"international","fen":"W:W28,31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,24","grade":"blunder","chances_before":0.5094,"chances_after":0.0557,"punished":true,"shot":null,"clear":false,"decided":false,"move":"33-29","best":"34-30","refutation":["24x33x22"],"better":["34-30","18-23","30-25","23x32","37x28"],"themes":["hanging"],"text":{"en":"Hanging piece: Black takes two men with 24x33x22.","ru":"Шашка под боем: чёрные бьют 24x33x22 и забирают две шашки."},"advice":{"en":"Better is 34-30.","ru":"Сильнее 34-30."}}
6	4	{"version":1,"variant":"international","fen":"B:W28,29,31,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,24","grade":"forced","chances_before":0.9443,"chances_after":0.9443,"punished":false,"shot":null,"clear":false,"decided":false,"move":"24x33x22","best":"24x33x22","refutation":[],"better":["24x33x22","35-30","18-23","40-35"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
12	1	{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"good","chances_before":0.5256,"chances_after":0.4872,"punished":false,"shot":null,"clear":false,"decided":false,"move":"g3-h4","best":"c3-d4","refutation":[],"better":["c3-d4","f6-g5","d4-c5","d6:b4"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is c3-d4.","ru":"Сильнее c3-d4."}}
12	2	{"version":1,"variant":"russian","fen":"B:Wh4,a3,c3,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"best","chances_before":0.5064,"chances_after":0.5064,"punished":false,"shot":null,"clear":false,"decided":false,"move":"b6-a5","best":"b6-a5","refutation":[],"better":["b6-a5","h2-g3","a7-b6","e3-f4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
12	3	{"version":1,"variant":"russian","fen":"W:Wh4,a3,c3,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5","grade":"best","chances_before":0.4808,"chances_after":0.4808,"punished":false,"shot":null,"clear":false,"decided":false,"move":"f2-g3","best":"f2-g3","refutation":[],"better":["f2-g3","a7-b6","g1-f2","b8-a7"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
12	5	{"version":1,"variant":"russian","fen":"W:Wh4,a3,c3,e3,g3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,h6,a5,e5","grade":"good","chances_before":0.532,"chances_after":0.5128,"punished":false,"shot":null,"clear":false,"decided":false,"move":"e3-d4","best":"e3-f4","refutation":[],"better":["e3-f4","a7-b6","g1-f2","g7-f6"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is e3-f4.","ru":"Сильнее e3-f4."}}
12	4	{"version":1,"variant":"russian","fen":"B:Wh4,a3,c3,e3,g3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5","grade":"good","chances_before":0.5128,"chances_after":0.4552,"punished":false,"shot":null,"clear":false,"decided":false,"move":"f6-e5","best":"a7-b6","refutation":[],"better":["a7-b6","g1-f2","b8-a7","g3-f4"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is a7-b6.","ru":"Сильнее a7-b6."}}
26	1	{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}}
26	2	{"version":1,"variant":"russian","fen":"B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":true,"decided":false,"move":"g5-h4","best":"g5-h4","refutation":[],"better":["g5-h4","c3-d4","c5:e3","d2:f4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
28	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.4906,"chances_after":0.4906,"punished":false,"shot":null,"clear":false,"decided":false,"move":"34-29","best":"34-29","refutation":[],"better":["34-29","19-23","33-28","23x34"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
28	2	{"version":1,"variant":"international","fen":"B:W29,31,32,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.5,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"17-21","best":"17-21","refutation":[],"better":["17-21","31-26","20-25","26x17"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
28	3	{"version":1,"variant":"international","fen":"W:W29,31,32,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,18,19,20,21","grade":"good","chances_before":0.5,"chances_after":0.4436,"punished":false,"shot":null,"clear":false,"decided":false,"move":"29-24","best":"31-26","refutation":[],"better":["31-26","20-25","26x17","12x21"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 31-26.","ru":"Сильнее 31-26."}}
28	4	{"version":1,"variant":"international","fen":"B:W24,31,32,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,18,19,20,21","grade":"best","chances_before":0.561,"chances_after":0.561,"punished":false,"shot":null,"clear":false,"decided":false,"move":"20x29","best":"20x29","refutation":[],"better":["20x29","33x24","19x30","35x24"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
12	6	{"version":1,"variant":"russian","fen":"B:Wd4,h4,a3,c3,g3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,h6,a5,e5","grade":"good","chances_before":0.5,"chances_after":0.4552,"punished":false,"shot":null,"clear":false,"decided":false,"move":"e7-f6","best":"e5-f4","refutation":[],"better":["e5-f4","g3:e5","d6:f4","h4-g5"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is e5-f4.","ru":"Сильнее e5-f4."}}
12	7	{"version":1,"variant":"russian","fen":"W:Wd4,h4,a3,c3,g3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,g7,d6,f6,h6,a5,e5","grade":"good","chances_before":0.5448,"chances_after":0.468,"punished":false,"shot":null,"clear":false,"decided":false,"move":"g3-f4","best":"d2-e3","refutation":[],"better":["d2-e3","c7-b6","e3-f4","b6-c5"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is d2-e3.","ru":"Сильнее d2-e3."}}
16	1	{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c3-d4","best":"c3-d4","refutation":[],"better":["c3-d4","b6-a5","d4-c5","d6:b4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
16	2	{"version":1,"variant":"russian","fen":"B:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"best","chances_before":0.4936,"chances_after":0.4936,"punished":false,"shot":null,"clear":false,"decided":false,"move":"f6-g5","best":"f6-g5","refutation":[],"better":["f6-g5","d4-c5","d6:b4","a3:c5"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
16	3	{"version":1,"variant":"russian","fen":"W:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,h6,g5","grade":"blunder","chances_before":0.5128,"chances_after":0.0926,"punished":true,"shot":null,"clear":false,"decided":false,"move":"a3-b4","best":"d4-c5","refutation":["b6-c5","d4:b6","a7:c5:a3"],"better":["d4-c5","d6:b4","a3:c5","b6:d4","e3:c5"],"themes":["two-for-one"],"text":{"en":"Two for one: Black gives up one man with b6-c5, you must capture, and Black takes two.","ru":"Одна за две: чёрные отдают одну шашку ходом b6-c5, вы обязаны бить, и чёрные забирают две."},"advice":{"en":"Better is d4-c5.","ru":"Сильнее d4-c5."}}
16	4	{"version":1,"variant":"russian","fen":"B:Wb4,d4,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,h6,g5","grade":"blunder","chances_before":0.9232,"chances_after":0.4112,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"g5-f4","best":"b6-c5","refutation":["g3:e5","d6:f4","e3:g5","h6:f4"],"better":["b6-c5","d4:b6","a7:c5:a3"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is b6-c5. Two for one: you give up one man with b6-c5, White must capture, and you take two.","ru":"Сильнее b6-c5. Одна за две: вы отдаёте одну шашку ходом b6-c5, белые обязаны бить, и вы забираете две."}}
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (token_hash, profile_id, seen_at) FROM stdin;
\.


--
-- Data for Name: solved_exercises; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.solved_exercises (profile_id, variant, step, exercise, solved_at) FROM stdin;
1	international	board	9157ffd4	2026-12-25 13:37:58.20342+00
1	international	board	c19adc3b	2026-12-25 13:37:58.215433+00
1	international	board	c05f49e8	2026-12-25 13:37:58.230699+00
1	international	two-for-one	e26dc650	2026-12-25 13:37:58.273965+00
1	russian	board	608d2277	2026-12-25 13:38:07.404749+00
1	russian	board	fd9ee042	2026-12-25 13:38:07.413697+00
1	russian	board	9269d812	2026-12-25 13:38:07.428481+00
1	russian	two-for-one	a3b0966f	2026-12-25 13:38:07.467161+00
\.


--
-- Name: games_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.games_id_seq', 34, true);


--
-- Name: profiles_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.profiles_id_seq', 4, true);


--
-- Name: accounts accounts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (profile_id);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);


--
-- Name: library_entries library_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_entries
    ADD CONSTRAINT library_entries_pkey PRIMARY KEY (game_id);


--
-- Name: library_phases library_phases_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_phases
    ADD CONSTRAINT library_phases_pkey PRIMARY KEY (owner_id, phase, game_id);


--
-- Name: mistakes mistakes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_pkey PRIMARY KEY (profile_id, puzzle_id);


--
-- Name: player_ratings player_ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.player_ratings
    ADD CONSTRAINT player_ratings_pkey PRIMARY KEY (profile_id, variant);


--
-- Name: plays plays_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_pkey PRIMARY KEY (id);


--
-- Name: profiles profiles_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (id);


--
-- Name: puzzle_ratings puzzle_ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.puzzle_ratings
    ADD CONSTRAINT puzzle_ratings_pkey PRIMARY KEY (variant, puzzle_id);


--
-- Name: puzzle_results puzzle_results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.puzzle_results
    ADD CONSTRAINT puzzle_results_pkey PRIMARY KEY (profile_id, variant, puzzle_id);


--
-- Name: rates rates_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rates
    ADD CONSTRAINT rates_pkey PRIMARY KEY (key);


--
-- Name: reviewed_moves reviewed_moves_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviewed_moves
    ADD CONSTRAINT reviewed_moves_pkey PRIMARY KEY (game_id, number);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);


--
-- Name: solved_exercises solved_exercises_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.solved_exercises
    ADD CONSTRAINT solved_exercises_pkey PRIMARY KEY (profile_id, variant, step, exercise);


--
-- Name: ix_accounts_name_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_accounts_name_key ON public.accounts USING btree (name_key);


--
-- Name: ix_games_deleted_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_games_deleted_at ON public.games USING btree (deleted_at) WHERE (deleted_at IS NOT NULL);


--
-- Name: ix_games_fingerprint; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_games_fingerprint ON public.games USING btree (profile_id, fingerprint);


--
-- Name: ix_games_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_games_profile_id ON public.games USING btree (profile_id, id);


--
-- Name: ix_games_public_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_games_public_id ON public.games USING btree (public_id, profile_id);


--
-- Name: ix_library_entries_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_library_entries_profile_id ON public.library_entries USING btree (profile_id, game_id);


--
-- Name: ix_library_phases_game_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_library_phases_game_id ON public.library_phases USING btree (game_id);


--
-- Name: ix_mistakes_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_mistakes_due_at ON public.mistakes USING btree (profile_id, due_at);


--
-- Name: ix_plays_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_plays_due_at ON public.plays USING btree (due_at);


--
-- Name: ix_plays_guest_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_plays_guest_id ON public.plays USING btree (guest_id);


--
-- Name: ix_plays_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_plays_profile_id ON public.plays USING btree (profile_id);


--
-- Name: ix_profiles_local; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_profiles_local ON public.profiles USING btree (local);


--
-- Name: ix_sessions_profile_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_sessions_profile_id ON public.sessions USING btree (profile_id);


--
-- Name: accounts accounts_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: games games_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: library_entries library_entries_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_entries
    ADD CONSTRAINT library_entries_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: library_entries library_entries_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_entries
    ADD CONSTRAINT library_entries_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: library_phases library_phases_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.library_phases
    ADD CONSTRAINT library_phases_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: mistakes mistakes_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: player_ratings player_ratings_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.player_ratings
    ADD CONSTRAINT player_ratings_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: plays plays_guest_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_guest_id_fkey FOREIGN KEY (guest_id) REFERENCES public.profiles(id) ON DELETE SET NULL;


--
-- Name: plays plays_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: puzzle_results puzzle_results_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.puzzle_results
    ADD CONSTRAINT puzzle_results_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: reviewed_moves reviewed_moves_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviewed_moves
    ADD CONSTRAINT reviewed_moves_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: sessions sessions_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- Name: solved_exercises solved_exercises_profile_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.solved_exercises
    ADD CONSTRAINT solved_exercises_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


