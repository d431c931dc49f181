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
6	npkafwc5t8t4at	1	local	international	\N	35-30 19-24 30x19 14x23 32-28 23x32 38x27 13-19 34-29 18-23 29x18 12x23 40-34 20-24 42-38 8-12 48-42 9-13 38-32 24-29 33x24 19x30 34x25 17-22 27x18x9 4x13 25-20 15x24 45-40 13-19 43-38 12-17 50-45 3-9 32-27 17-22 27x18x29x20 2-8 31-27 16-21 27x16 10-15 40-34 15x24 45-40 9-14 39-33 11-17 44-39 17-22 40-35 24-30 35x24x13x2x11 6x17 38-32 5-10 37-31 14-19 33-29 1-6 34-30 19-24 29x20 22-27 32x21x12 10-14 20x9 6-11 16x7	69	Ученица	Ученица	\N	\N	white	no-pieces	2026-12-25	\N	\N	2026-12-25 13:33:59.363371+00	2026-12-25 13:34:01.209687+00	\N
11	js8v5retndesjb	1	computer	russian	\N	e3-f4 f6-g5 a3-b4 g5:e3 d2:f4 d6-e5 f4:d6 e7:c5:a3 c3-b4 a3:c5 e1-d2 b6-a5 d2-e3 c7-d6 e3-d4 c5:e3 f2:d4 f8-e7 d4-c5 d6:b4 b2-c3 b4:d2 c1:e3 g7-f6 g3-f4 f6-g5 e3-d4 g5:e3:c5 a1-b2 e7-d6 b2-a3 a7-b6 g1-f2 d8-c7 f2-e3 d6-e5 e3-f4 e5:g3 h2:f4 h8-g7 f4-e5 g7-f6 e5:g7 h6:f8 a3-b4 a5:c3	46	Ученица		white	novice	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:34:03.710738+00	2026-12-25 13:34:04.60062+00	\N
1	7k94ucv9epwd9n	1	computer	international	\N	32-27 17-22 31-26 22x31 36x27 19-23 27-21 16x27 37-32 14-19 32x21 23-28 33x22 18x27x16 39-33 9-14 34-29 20-25 29-23 19x28x39 44x33 4-9 26-21 16x27 41-37 11-16 40-34 16-21 45-40 7-11 50-44 14-20 33-28 27-31 37x26x17 11x22x33 38x29 1-7 35-30 20-24 29x20 15x24x35 43-39 9-14 34-29 10-15 29-23 14-20 23-18 12x23 49-43 7-12 39-33 23-29 33x24 20x29 43-38 13-19 47-41 12-17 38-32 2-7 48-43 25-30 41-36 30-34 44-39 35x44x33 46-41 19-23 41-37 34-39 43x34 29x40 32-28 23x32x41 36x47 33-38 42x33 40-45 47-41 8-12 33-28 17-22 28x17x8 3x12 41-36 45-50 36-31 5-10 31-27 50-22 27x18 12x23	94	Ученица		white	novice	black	no-pieces	2026-12-25	\N	\N	2026-12-25 13:33:56.817573+00	2026-12-25 13:33:58.818178+00	\N
27	ds8h4zhz9nve4d	1	analysis	russian	\N	e3-f4 b6-a5 f2-e3	3			\N	\N	\N	\N	\N	[Event "Разбор"]\n[GameType "25"]\n\n1. e3-f4 {Чистовик} b6-a5 (1... f6-e5 {Острее}) 2. f2-e3 *\n	f9361dcfbe8495cbfd01c6792912a90d	2026-12-25 13:34:14.228375+00	2026-12-25 13:34:14.253796+00	\N
4	5pcacc83sjhhkv	1	computer	international	\N	32-28 18-23 34-29 23x32 38x27 19-24 42-38 20-25	8	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:33:59.070483+00	2026-12-25 13:33:59.171875+00	\N
5	4e3fbvpm9mwwn9	1	computer	international	B:W31,32,33,K46:B17,18,19	19-24 46-37 24-30	3	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:33:59.202642+00	2026-12-25 13:33:59.257054+00	\N
2	8sh2an2mun5u46	1	computer	international	\N	31-27 19-23 37-31 23-28 32x23 18x29 34x23	7		Ученица	black	novice	white	resignation	2026-12-25	\N	\N	2026-12-25 13:33:58.861432+00	2026-12-25 13:33:59.303338+00	\N
3	th6dugxxj76kyr	1	computer	international	W:WK46,K47:BK1,K2	47-20 1-23	2	Ученица		white	novice	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:33:59.007118+00	2026-12-25 13:33:59.318974+00	\N
19	6a6qbmuw2g6agc	1	local	russian	\N	a3-b4 f6-e5 b4-a5 h6-g5	4	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:34:06.772125+00	2026-12-25 13:34:06.943649+00	\N
9	fxc3q69twt2asg	1	local	international	\N	34-30 16-21 31-27 18-22	4	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:34:01.467024+00	2026-12-25 13:34:01.579192+00	\N
10	qwf8szhtannhx9	1	local	international	B:W31,32,33,K46:B17,18,19	19-23	1	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:34:01.659911+00	2026-12-25 13:34:01.657939+00	\N
7	6puqfy2gm8hdd5	1	local	international	\N	31-26 20-25 36-31	3	Ученица	Ученица	\N	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:34:01.287704+00	2026-12-25 13:34:01.689613+00	\N
8	vhr77rtx583fjp	1	local	international	W:WK46,K47:BK1,K2	47-36	1	Ученица	Ученица	\N	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:34:01.418684+00	2026-12-25 13:34:01.706963+00	\N
16	fcx3tb436egw7q	1	local	russian	\N	e3-d4 b6-a5 d4-c5 d6:b4 a3:c5 f6-g5 b2-a3 e7-d6 c5:e7 d8:f6 g3-h4 a5-b4 a3:c5 f6-e5 h4:f6:d4 f8-e7 c3-b4 a7-b6 c5:a7 c7-d6 b4-a5 h6-g5 d4-e5 d6:f4 a1-b2 g7-f6 h2-g3 f4:h2 d2-e3 g5-h4 a5-b6 f6-e5 f2-g3 h2:f4:d2 c1:e3 e5-f4 e3:g5 h4:f6 b2-a3 b8-c7 b6:d8 h8-g7 d8-b6 f6-e5 b6-c5 e5-f4 c5:f8:h6:e3	47	Ученица	Ученица	\N	\N	white	no-pieces	2026-12-25	\N	\N	2026-12-25 13:34:05.160751+00	2026-12-25 13:34:06.361976+00	\N
20	2wzaa9wxbxvnvn	1	local	russian	B:Wa1,c1,Kg1:Bb8,d8,h6	b8-c7	1	Ученица	Ученица	\N	\N	\N	\N	2026-12-25	\N	\N	2026-12-25 13:34:07.063187+00	2026-12-25 13:34:07.061434+00	\N
17	4an84xfyhg5xmr	1	local	russian	\N	e3-d4 f6-e5 d4:f6	3	Ученица	Ученица	\N	\N	white	resignation	2026-12-25	\N	\N	2026-12-25 13:34:06.438563+00	2026-12-25 13:34:07.121438+00	\N
30	ynaw5cnqwt2da7	2	imported	russian	\N	c3-d4 f6-g5 b2-c3 g7-f6 a1-b2	5	Белые Ёлкины	Чёрные	\N	\N	white	\N	\N	[Event "Первенство клуба"]\n[Site "Клуб"]\n[Date "1998.??.??"]\n[Round "3"]\n[White "Белые Ёлкины"]\n[Black "Чёрные"]\n[Result "1-0"]\n[GameType "25"]\n[Annotator "Тренер"]\n\n{Перед партией} 1. c3-d4 {В центр} f6-g5 (1... d6-c5 2. b2-c3 (2. g3-h4 {Иначе})\nf6-g5) 2. b2-c3! g7-f6 $2 3. a1-b2 *\n	1f3a7d59ffd31d5a12dc11e366fdaac8	2026-12-25 13:34:16.019305+00	2026-12-25 13:34:16.019305+00	\N
18	rcm23cvfwbad8h	1	local	russian	W:WKa1,Kc1:BKb8,Kd8	a1-d4	1	Ученица	Ученица	\N	\N	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:34:06.675302+00	2026-12-25 13:34:07.142082+00	\N
14	2mnq46ck444q62	1	computer	russian	\N	c3-d4 f6-g5 g3-f4 g7-f6 h2-g3 g5-h4 b2-c3 d6-c5	8	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:34:04.920069+00	2026-12-25 13:34:05.026824+00	\N
15	cp7b79eq9yxfs8	1	computer	russian	B:Wa1,c1,Kg1:Bb8,d8,h6	d8-c7 g1-b6 c7:a5	3	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:34:05.056478+00	2026-12-25 13:34:05.102762+00	\N
12	8dyhrfvck8ev45	1	computer	russian	\N	c3-d4 d6-c5 d2-c3 f6-g5 c3-b4 e7-d6 g3-h4	7		Ученица	black	novice	white	resignation	2026-12-25	\N	\N	2026-12-25 13:34:04.66202+00	2026-12-25 13:34:05.131088+00	\N
13	bn72pke5nyrg8s	1	computer	russian	W:WKa1,Kc1:BKb8,Kd8	c1-e3 d8-b6	2	Ученица		white	novice	draw	agreement	2026-12-25	\N	\N	2026-12-25 13:34:04.858709+00	2026-12-25 13:34:05.137837+00	\N
21	jdsjm35xed5d22	1	computer	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2	1	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:34:11.792593+00	2026-12-25 13:34:11.788416+00	\N
22	atpmaqyke3pkn8	1	computer	russian	\N	c3-d4 h6-g5	2	Ученица		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:34:12.734116+00	2026-12-25 13:34:13.035844+00	\N
23	5xvvqj3uabtpna	1	imported	russian	\N	c3-d4 f6-g5 b2-c3 g7-f6 a1-b2	5	Белые Ёлкины	Чёрные	\N	\N	white	\N	\N	[Event "Первенство клуба"]\n[Site "Клуб"]\n[Date "1998.??.??"]\n[Round "3"]\n[White "Белые Ёлкины"]\n[Black "Чёрные"]\n[Result "1-0"]\n[GameType "25"]\n[Annotator "Тренер"]\n\n{Перед партией} 1. c3-d4 {В центр} f6-g5 (1... d6-c5 2. b2-c3 (2. g3-h4 {Иначе})\nf6-g5) 2. b2-c3! g7-f6 $2 3. a1-b2 *\n	1f3a7d59ffd31d5a12dc11e366fdaac8	2026-12-25 13:34:13.529776+00	2026-12-25 13:34:13.529776+00	\N
24	tezj3kdckmger4	1	imported	international	\N	32-28 19-23 28x19 14x23 37-32 10-14	6	First board	Second board	\N	\N	draw	\N	\N	[Event "Club evening"]\n[Date "2019.05.??"]\n[White "First board"]\n[Black "Second board"]\n[Result "1-1"]\n[GameType "20"]\n\n1. 32-28 19-23 2. 28x19 14x23 {An exchange} 3. 37-32?! (3. 33-28 23x32 4. 37x28)\n10-14 *\n	0b958468942cdc748d38c46456eda8e6	2026-12-25 13:34:13.529776+00	2026-12-25 13:34:13.529776+00	\N
25	23yscpsnk5yf9k	1	imported	international	\N	32-28 18-23 33-29 23x32 37x28	5	Second board	First board	\N	\N	black	\N	2021-03-14	[Event "Club evening"]\n[Date "2021.03.14"]\n[White "Second board"]\n[Black "First board"]\n[Result "0-2"]\n[GameType "20"]\n\n1. 32-28 18-23 2. 33-29 23x32 3. 37x28 *\n	facd7ac2063a4f10f5e5c35da7a47375	2026-12-25 13:34:13.529776+00	2026-12-25 13:34:13.529776+00	\N
26	ep8mutacxc2squ	1	imported	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4	2	Ученик	Тренер	\N	\N	\N	\N	\N	[Event "Этюд"]\n[White "Ученик"]\n[Black "Тренер"]\n[Result "*"]\n[GameType "25"]\n[FEN "W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5"]\n\n1. e1-f2 {Удар упущен} g5-h4 *\n	d9b5954f5fbc9bb1516e60a68df45bc0	2026-12-25 13:34:13.529776+00	2026-12-25 13:34:13.529776+00	\N
28	wfb7wkq93uyg7h	1	computer	international	\N	34-30 17-21 31-26 19-23	4	Ученица		white	novice	black	resignation	2026-12-25	\N	\N	2026-12-25 13:34:14.301066+00	2026-12-25 13:34:14.371983+00	2026-12-25 13:34:15.019534+00
29	tkyn56zh252wg9	2	computer	brazilian	\N	g3-h4 b6-a5 h4-g5 f6:h4	4	other		white	novice	\N	\N	2026-12-25	\N	\N	2026-12-25 13:34:15.150615+00	2026-12-25 13:34:15.221793+00	\N
34	ax75b6g7jw98fx	4	computer	international	\N	31-26 18-23	2	waiting		white	master	\N	\N	2026-12-25	\N	\N	2026-12-25 13:34:16.175373+00	2026-12-25 13:34:17.190633+00	\N
31	8kku69krjvd42q	2	imported	international	\N	32-28 19-23 28x19 14x23 37-32 10-14	6	First board	Second board	\N	\N	draw	\N	\N	[Event "Club evening"]\n[Date "2019.05.??"]\n[White "First board"]\n[Black "Second board"]\n[Result "1-1"]\n[GameType "20"]\n\n1. 32-28 19-23 2. 28x19 14x23 {An exchange} 3. 37-32?! (3. 33-28 23x32 4. 37x28)\n10-14 *\n	0b958468942cdc748d38c46456eda8e6	2026-12-25 13:34:16.019305+00	2026-12-25 13:34:16.019305+00	\N
32	2x5g6ndqrycf5z	2	imported	international	\N	32-28 18-23 33-29 23x32 37x28	5	Second board	First board	\N	\N	black	\N	2021-03-14	[Event "Club evening"]\n[Date "2021.03.14"]\n[White "Second board"]\n[Black "First board"]\n[Result "0-2"]\n[GameType "20"]\n\n1. 32-28 18-23 2. 33-29 23x32 3. 37x28 *\n	facd7ac2063a4f10f5e5c35da7a47375	2026-12-25 13:34:16.019305+00	2026-12-25 13:34:16.019305+00	\N
33	93h3763xtb73hm	2	imported	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	e1-f2 g5-h4	2	Ученик	Тренер	\N	\N	\N	\N	\N	[Event "Этюд"]\n[White "Ученик"]\n[Black "Тренер"]\n[Result "*"]\n[GameType "25"]\n[FEN "W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5"]\n\n1. e1-f2 {Удар упущен} g5-h4 *\n	d9b5954f5fbc9bb1516e60a68df45bc0	2026-12-25 13:34:16.019305+00	2026-12-25 13:34:16.019305+00	\N
\.


--
-- Data for Name: library_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.library_entries (game_id, profile_id, deleted, source, variant, result, first_day, last_day, players, date, event, last_fen) FROM stdin;
28	1	t	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W26,30,32,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,18,20,21,23
1	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W:B6,7,10,15,23
2	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			B:W23,27,31,33,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,20
3	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:WK20,K46:BK2,K23
29	2	f	computer	brazilian	\N	2026-12-25	2026-12-25	other			W:Wa3,c3,e3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,h6,a5,h4
30	2	f	imported	russian	white	1998-01-01	1998-12-31	белые елкины черные	1998.??.??	Первенство клуба	B:Wd4,a3,c3,e3,g3,b2,d2,f2,h2,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,f6,h6,g5
31	2	f	imported	international	draw	2019-05-01	2019-05-31	first board second board	2019.05.??	Club evening	W:W31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,11,12,13,14,15,16,17,18,20,23
4	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W27,29,31,33,35,36,37,38,39,40,41,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,24,25
5	1	f	computer	international	\N	2026-12-25	2026-12-25	ученица			W:W31,32,33,K37:B17,18,30
16	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			B:Wa7,a3,Ke3,e1,g1:B
32	2	f	imported	international	black	2021-03-14	2021-03-14	second board first board	2021.03.14	Club evening	B:W28,29,31,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20
17	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			B:Wf6,a3,c3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,h6
11	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:W:Bb8,f8,c7,b6,c5,c3
18	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			B:WKd4,Kc1:BKb8,Kd8
6	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:W7,9,12,30,31,36,39,41,42,46,47,49:B
7	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:W26,31,32,33,34,35,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,25
8	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			B:WK36,K46:BK1,K2
12	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			B:Wb4,d4,h4,a3,e3,b2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,g7,b6,d6,h6,c5,g5
9	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			W:W27,30,32,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,19,20,21,22
10	1	f	local	international	\N	2026-12-25	2026-12-25	ученица ученица			W:W31,32,33,K46:B17,18,23
13	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:WKe3,Ka1:BKb8,Kb6
33	2	f	imported	russian	none	\N	\N	ученик тренер		Этюд	W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
19	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:Wa5,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,e5,g5
14	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:Wd4,f4,a3,c3,e3,g3,d2,f2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,f6,h6,c5,h4
15	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:Wa1,c1:Bb8,h6,a5
20	1	f	local	russian	\N	2026-12-25	2026-12-25	ученица ученица			W:Wa1,c1,Kg1:Bd8,c7,h6
21	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5
22	1	f	computer	russian	\N	2026-12-25	2026-12-25	ученица			W:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,g5
23	1	f	imported	russian	white	1998-01-01	1998-12-31	белые елкины черные	1998.??.??	Первенство клуба	B:Wd4,a3,c3,e3,g3,b2,d2,f2,h2,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,f6,h6,g5
24	1	f	imported	international	draw	2019-05-01	2019-05-31	first board second board	2019.05.??	Club evening	W:W31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,11,12,13,14,15,16,17,18,20,23
25	1	f	imported	international	black	2021-03-14	2021-03-14	second board first board	2021.03.14	Club evening	B:W28,29,31,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20
26	1	f	imported	russian	none	\N	\N	ученик тренер		Этюд	W:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,h4
27	1	f	analysis	russian	none	\N	\N			Разбор	B:Wf4,a3,c3,e3,g3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5
34	4	f	computer	international	\N	2026-12-25	2026-12-25	waiting			W:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20,23
\.


--
-- Data for Name: library_phases; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.library_phases (owner_id, phase, game_id, positions) FROM stdin;
1	13	1	 5MuCbtVG G4A+OQlA rRDprowV 1Pdt4Dgc lSxRgdID B2TXShzR
1	12	1	 B2TXShzR uwRuJsi5 BBIwOswr k2mrWbIX Sh2NUYbb 35ULivHB b6hm2HtT wVZgVvtt Dj9f1088
1	11	1	 Dj9f1088 KDOKhoV/ cWwol0PI 12Ba4R6Q dr+Vh5PT A3sbD7xR x29HzTlR ffEdv4VR
1	10	1	 ffEdv4VR eVoe13mf FYZVRLvh Er/maJgU z+6RPFjP
1	9	1	 z+6RPFjP nPDPlUsB yqDmXrwG NLx45oy3 ayWf8COo xbpotkDR MsE0kqe9 AL2dzRS9 2gyW9fxd QrFmY36w 4vmwluQO 2/rVKYwk G+Li1qRp
1	8	1	 G+Li1qRp y9o4bAz1 otKVwExB MT7y6tiT +a8V7SvO //SDb4A+
1	7	1	 //SDb4A+ OrBrORls rVb7PVBo Qe6c5xEP od/CKHNU H7MR2KI9 vEtK9si6 hKKHHKWs kYpKGPts XMaEz1UB
1	6	1	 XMaEz1UB mJFEvp0g 8a9m5L6e KXakScoR AnR2+W1M vC1QtOwy fCXRSBvj spL+gTZ7 VbIUz7Oy MMYloIx6 JcFZ0shR f+E67NSf +3vuYCDn wD8l6bqg IUUaD5qU jnbvEHjA aeB4yihe unvJZPv1 JKM2W9Wp
1	5	1	 JKM2W9Wp v9JwyokW AA2UzRDb 4oiXe6s3 JmJ1lnQV O7EmFRk/ STgqi+vj
1	4	1	 STgqi+vj pGBC7epE PULWZYfo BwjV7D5W
1	3	1	 BwjV7D5W 16chB6rL VeUVDBmb +rq6/1up VbK30y/E 1f/Tkepn O0VYkamC TyPKxQlQ 5r6Bg9GD
1	2	1	 5r6Bg9GD yLIrl/EY zY/uXL69 FG21h7mq w48zE8J/ vqI/5EuL qPUmC24f HY8G2/y1 Kj8u0zDc f1biT1Jd
1	1	1	 f1biT1Jd
1	13	2	 5MuCbtVG jyJbAtYs 66foAzt+ JpvFnLB2 4kkR1E5z LXgFp6Zf DUVEg8px
1	12	2	 DUVEg8px qyboD2Z/
1	1	3	 m9koNy+k FmLIaNEb jHPyEzyB
1	13	4	 5MuCbtVG pCe0+9Qp K0UyPdlA Pkbwzf52 DVrAIjrp Yklji7Rv
1	12	4	 Yklji7Rv LBih255V fBVZBxVr 4rM6gxAp
1	2	5	 UAoUwxFX vbpaFihG XuqfAw1J tPt+/GzY
1	13	6	 5MuCbtVG DM1/zqFw rqPvs/CQ /3Oijy4r FFaXe43O
1	12	6	 FFaXe43O klt+whRk zPau76OI gsIH9lbr 7QwgYW1J FaiTp3ER z0aizjpD STdGkDT0
1	11	6	 STdGkDT0 UdcI1u2I Ln5I/FDT 0E1Vr9FI L6SFfWtA bSfb8Epv 8VYXdwAt PtJWWV5o qWi2iX6+ TL+3MBRT mWchPU67 lhfSPOVD
1	10	6	 lhfSPOVD eEwvoK0Z Mxkeis2Y iU/HkZFL
1	9	6	 iU/HkZFL nvppZm8v kj8etlCJ oMKzYeol 6dwDxJXq oDgGmw0i oi5IcZzw c66FJh2v NWTEmbbK Ylf/teIP vYzyDHdX 5+TyQC0Y rRHLk48S
1	8	6	 rRHLk48S vr/5vdVB Gd+6cRfP gTPehtdy rqYfJ+N8
1	7	6	 rqYfJ+N8 WB7qf9er hi5mV3kt ozKc1zXJ 6rjVJVMR t4SnHBj1 jnfjaViH PLeUsk44 ZInzKaev QI9lMsWJ 4asJxTsl nwnSZb/t QH9iawuF
1	6	6	 QH9iawuF VA0AmBbo
1	5	6	 VA0AmBbo djiaK7ND 6YwhSIFO 3QUg0ON2 pVJzl7Cy LpgFuFPZ IP23Eo2R YHcAMLtR wugqCzGU O+1buHpX fyW6BYS8 h3NNugJQ
1	4	6	 h3NNugJQ AKI2CAoE Wx2uMfQE GSPldk52 RaEv47fy
1	13	7	 5MuCbtVG 4891JbBk IccRRNug dCN29k8u
1	1	8	 m9koNy+k GWpetrcT
1	13	9	 5MuCbtVG tWT0OP4p UGLAp0h0 cT6UPY2B YEJs7rxj
1	2	10	 UAoUwxFX ip4dQWr7
1	8	11	 mso9P7eq C46T8zLD e4g6mbtP a5AjSgPZ 9if9kBbL
1	7	11	 9if9kBbL JVgkhl6x yCUp2wq5 EPDHkpMD XieLlYF7
1	6	11	 XieLlYF7 nA2YWblM JxKovpSq EQDthxYJ ptgKyLhy R7o8uRBC H9pTBJUX VfxBrWWg Cd9U5cR8
1	5	11	 Cd9U5cR8 ZwTnDPy6 MdjcD1JD FGwHMKaw IWJVS6vZ AoOhpecv oGlRM8Ib
1	4	11	 oGlRM8Ib X/GjjPwe Ub01OsKs 2KbGp7QF ZaQaVAYD tAQ7yp2q +/s0Iurq
1	3	11	 +/s0Iurq raxn1adw Gx6IBOn7 7HyiznPh exvVFw1R Mvmw8lvY 3YmukgWQ hY491bJM 3AOXoC79 CP10tJKT kJ1iKVeG FbUg78/K Vn/Lb4mY nu635CZC KmZyPNQ0 /0X/XzF0
1	2	11	 /0X/XzF0 H6n2+FSH XCwzV1iJ MAgz0vOX
1	8	12	 mso9P7eq hmVgv2M9 x8BjAENT mHoIZXW2 Co1raA/U ubVxyO4s jco9+Cx2 iDNyccem
1	1	13	 4YWK85P0 BVValMDu USSJE4Zs
1	8	14	 mso9P7eq hmVgv2M9 FifuwyPY Ado6ym5W WkKwcMRu 4nXBrFVZ t8705Lhk RqNh46ST GMv/RKMD
1	2	15	 irhsGrpS VZmQHnR/ hYUQDPcN WgfX47KY
1	1	15	 WgfX47KY
1	8	16	 mso9P7eq dPoEld3x rJsshQep FTZIu0I3 ec7nvvBN
1	7	16	 ec7nvvBN gvdL/ArN f2aiDpji fJAcB1/x o61CxwIA KkmopgiG vHDI4YAV
1	6	16	 vHDI4YAV /GGZ33pd LKB6eFpd rogM5PAE 3s/PrzcG gG8tLU5B
1	5	16	 gG8tLU5B Rivka8rf 1oXZErrR OLPPGxEa bZC50UIl IanOEC+m +ceOv1TH C8q7bAke /q17L70w 1Ql+T0DJ ju6NbWis A/oQJwZX Xo0k0c6A ynXXVDrl
1	4	16	 ynXXVDrl ciP9Kn/r YgkYRmDX u6hxTQX6 2BjMf6PG 0Ua/jv0a da/nU2/p pR+p2MYf
1	3	16	 pR+p2MYf atmroH8D SyhUhZu2 3CP6m89K cYA4zPuX Fhw3QGdR QDj88IyG
1	2	16	 QDj88IyG BOcrq1+E YHzM63tz rc6jClQw KD/GwErt Iw2QU/nj +SssMLMt
1	1	16	 +SssMLMt
1	8	17	 mso9P7eq dPoEld3x VQoaLST2 pCHSEVqx
1	7	17	 pCHSEVqx
1	1	18	 4YWK85P0 9Fw4JzVV
1	8	19	 mso9P7eq CN8exKCx Ch7ItuOo vi7yd68n 6G9J5Nrj
1	2	20	 irhsGrpS efWzG1MF
1	5	21	 RTKtxaPL owGT1X6g
1	8	22	 mso9P7eq hmVgv2M9 c2EKqjhm
1	8	23	 mso9P7eq hmVgv2M9 FifuwyPY dGEWDJEh qRiEp0oj Wd8INll2
1	13	24	 5MuCbtVG pCe0+9Qp 2kvCmtqY kp7FQzeN Qo8ymdPj
1	12	24	 Qo8ymdPj EGZY0+En BHzZ6U/A
1	13	25	 5MuCbtVG pCe0+9Qp K0UyPdlA Torf47ql Y8wENF8Q 5oYbDOAI
1	12	25	 5oYbDOAI
1	5	26	 RTKtxaPL owGT1X6g WILHQwbn
1	13	28	 5MuCbtVG tWT0OP4p R5JxwcXo 6natYsQD BHfkcxjJ
2	8	30	 mso9P7eq hmVgv2M9 FifuwyPY dGEWDJEh qRiEp0oj Wd8INll2
2	13	31	 5MuCbtVG pCe0+9Qp 2kvCmtqY kp7FQzeN Qo8ymdPj
2	12	31	 Qo8ymdPj EGZY0+En BHzZ6U/A
2	13	32	 5MuCbtVG pCe0+9Qp K0UyPdlA Torf47ql Y8wENF8Q 5oYbDOAI
2	12	32	 5oYbDOAI
2	5	33	 RTKtxaPL owGT1X6g WILHQwbn
4	13	34	 5MuCbtVG 4891JbBk SNybdkEx
1	8	27	 mso9P7eq C46T8zLD obXOinwE rsyrN148
2	8	29	 mso9P7eq eUtjBYD9 3tqPG08/ newxvSJV niv+n+P5
2	7	29	 niv+n+P5
\.


--
-- Data for Name: mistakes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mistakes (profile_id, puzzle_id, variant, fen, solution, themes, played, game, due_at, state, stability, difficulty, reviewed_at) FROM stdin;
1	kua2mh54	international	W:W25,32,33,38,42:B3,14,16,22,23	33-28 22x33 38x29x18	two-for-one	\N	\N	2026-12-25 13:44:03.611327+00	1	0.212	6.4133	2026-12-25 13:34:03.611327+00
1	azsg73kv	international	W:WK1,K28,48:B31,K34,40	28-23 34x7 1x12x45	two-for-one	\N	\N	2026-12-25 13:44:03.663759+00	1	0.212	6.4133	2026-12-25 13:34:03.663759+00
1	qgj77gco	russian	W:Wd4,c3,b2,c1:Bb6,h6,f4,a3	d4-c5 b6:d4 c3:e5:g3	two-for-one	\N	\N	2026-12-25 13:44:11.609433+00	1	0.212	6.4133	2026-12-25 13:34:11.609433+00
1	36vqpkg5	russian	W:Wf4,h4,a3,e3,b2,d2,h2,a1,c1,e1:Bb8,f8,h8,a7,c7,e7,g7,d6,h6,c5	e3-d4 c5:e3:g5 h4:f6:d8:a5	shot breakthrough	\N	\N	2026-12-25 13:44:11.673587+00	1	0.212	6.4133	2026-12-25 13:34:11.673587+00
1	bot2wnlkbc4q	russian	W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5	c3-d4 c5:e3 d2:f4:h6	two-for-one	e1-f2	jdsjm35xed5d22	2026-12-25 13:34:12.614603+00	1	\N	\N	\N
\.


--
-- Data for Name: player_ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.player_ratings (profile_id, variant, value, deviation, volatility, rated_at) FROM stdin;
1	international	776.1206664163869	188.13230262089485	0.06000464426033008	2026-12-25 13:34:03.663759+00
1	russian	737.891046482283	192.5087071836794	0.06000516463597674	2026-12-25 13:34:11.673587+00
\.


--
-- Data for Name: plays; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.plays (id, profile_id, guest_id, version, state, over, due_at, updated_at) FROM stdin;
7k94ucv9epwd9n	1	\N	95	{"format":1,"id":"7k94ucv9epwd9n","version":95,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["32-27","17-22","31-26","22x31","36x27","19-23","27-21","16x27","37-32","14-19","32x21","23-28","33x22","18x27x16","39-33","9-14","34-29","20-25","29-23","19x28x39","44x33","4-9","26-21","16x27","41-37","11-16","40-34","16-21","45-40","7-11","50-44","14-20","33-28","27-31","37x26x17","11x22x33","38x29","1-7","35-30","20-24","29x20","15x24x35","43-39","9-14","34-29","10-15","29-23","14-20","23-18","12x23","49-43","7-12","39-33","23-29","33x24","20x29","43-38","13-19","47-41","12-17","38-32","2-7","48-43","25-30","41-36","30-34","44-39","35x44x33","46-41","19-23","41-37","34-39","43x34","29x40","32-28","23x32x41","36x47","33-38","42x33","40-45","47-41","8-12","33-28","17-22","28x17x8","3x12","41-36","45-50","36-31","5-10","31-27","50-22","27x18","12x23"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:33:58.818178+00
jdsjm35xed5d22	1	\N	3	{"format":1,"id":"jdsjm35xed5d22","version":3,"opponent":"computer","variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["e1-f2"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":{"grades":{"1":"blunder"},"verdict":{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}},"number":1,"stage":"paused","shown":false}}	f	\N	2026-12-25 13:34:12.606982+00
6puqfy2gm8hdd5	1	\N	5	{"format":1,"id":"6puqfy2gm8hdd5","version":5,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["31-26","20-25","36-31"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:34:01.689613+00
cp7b79eq9yxfs8	1	\N	4	{"format":1,"id":"cp7b79eq9yxfs8","version":4,"opponent":"computer","variant":"russian","fen":"B:Wa1,c1,Kg1:Bb8,d8,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["d8-c7","g1-b6","c7:a5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:34:05.102762+00
8dyhrfvck8ev45	1	\N	9	{"format":1,"id":"8dyhrfvck8ev45","version":9,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"black":{"profile_id":1,"name":"Ученица"}},"moves":["c3-d4","d6-c5","d2-c3","f6-g5","c3-b4","e7-d6","g3-h4"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:34:05.131088+00
bn72pke5nyrg8s	1	\N	4	{"format":1,"id":"bn72pke5nyrg8s","version":4,"opponent":"computer","variant":"russian","fen":"W:WKa1,Kc1:BKb8,Kd8","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["c1-e3","d8-b6"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:34:05.137837+00
atpmaqyke3pkn8	1	\N	4	{"format":1,"id":"atpmaqyke3pkn8","version":4,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["c3-d4","h6-g5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":{"grades":{"1":"best"},"verdict":{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c3-d4","best":"c3-d4","refutation":[],"better":["c3-d4","b6-a5","d4-c5","d6:b4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}},"number":1,"stage":"idle","shown":false}}	f	\N	2026-12-25 13:34:13.035844+00
ax75b6g7jw98fx	4	\N	4	{"format":1,"id":"ax75b6g7jw98fx","version":4,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"master","seats":{"white":{"profile_id":4,"name":"waiting"}},"moves":["31-26","18-23","26-21"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	2026-12-25 13:34:25.578734+00	2026-12-25 13:34:20.578734+00
5pcacc83sjhhkv	1	\N	9	{"format":1,"id":"5pcacc83sjhhkv","version":9,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["32-28","18-23","34-29","23x32","38x27","19-24","42-38","20-25"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:33:59.171875+00
6t5zp2a5pypmuw	1	\N	1	{"format":1,"id":"6t5zp2a5pypmuw","version":1,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:33:59.187097+00
4e3fbvpm9mwwn9	1	\N	4	{"format":1,"id":"4e3fbvpm9mwwn9","version":4,"opponent":"computer","variant":"international","fen":"B:W31,32,33,K46:B17,18,19","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["19-24","46-37","24-30"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:33:59.257054+00
8sh2an2mun5u46	1	\N	9	{"format":1,"id":"8sh2an2mun5u46","version":9,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"black":{"profile_id":1,"name":"Ученица"}},"moves":["31-27","19-23","37-31","23-28","32x23","18x29","34x23"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:33:59.303338+00
th6dugxxj76kyr	1	\N	4	{"format":1,"id":"th6dugxxj76kyr","version":4,"opponent":"computer","variant":"international","fen":"W:WK46,K47:BK1,K2","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["47-20","1-23"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:33:59.318974+00
npkafwc5t8t4at	1	\N	70	{"format":1,"id":"npkafwc5t8t4at","version":70,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["35-30","19-24","30x19","14x23","32-28","23x32","38x27","13-19","34-29","18-23","29x18","12x23","40-34","20-24","42-38","8-12","48-42","9-13","38-32","24-29","33x24","19x30","34x25","17-22","27x18x9","4x13","25-20","15x24","45-40","13-19","43-38","12-17","50-45","3-9","32-27","17-22","27x18x29x20","2-8","31-27","16-21","27x16","10-15","40-34","15x24","45-40","9-14","39-33","11-17","44-39","17-22","40-35","24-30","35x24x13x2x11","6x17","38-32","5-10","37-31","14-19","33-29","1-6","34-30","19-24","29x20","22-27","32x21x12","10-14","20x9","6-11","16x7"],"outcome":{"winner":"white","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:34:01.209687+00
qwf8szhtannhx9	1	\N	2	{"format":1,"id":"qwf8szhtannhx9","version":2,"opponent":"local","variant":"international","fen":"B:W31,32,33,K46:B17,18,19","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["19-23"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:34:01.657939+00
vhr77rtx583fjp	1	\N	3	{"format":1,"id":"vhr77rtx583fjp","version":3,"opponent":"local","variant":"international","fen":"W:WK46,K47:BK1,K2","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["47-36"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:34:01.706963+00
fxc3q69twt2asg	1	\N	5	{"format":1,"id":"fxc3q69twt2asg","version":5,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["34-30","16-21","31-27","18-22"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:34:01.579192+00
hg9ykkp233b4hc	1	\N	1	{"format":1,"id":"hg9ykkp233b4hc","version":1,"opponent":"local","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:34:01.604218+00
js8v5retndesjb	1	\N	47	{"format":1,"id":"js8v5retndesjb","version":47,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["e3-f4","f6-g5","a3-b4","g5:e3","d2:f4","d6-e5","f4:d6","e7:c5:a3","c3-b4","a3:c5","e1-d2","b6-a5","d2-e3","c7-d6","e3-d4","c5:e3","f2:d4","f8-e7","d4-c5","d6:b4","b2-c3","b4:d2","c1:e3","g7-f6","g3-f4","f6-g5","e3-d4","g5:e3:c5","a1-b2","e7-d6","b2-a3","a7-b6","g1-f2","d8-c7","f2-e3","d6-e5","e3-f4","e5:g3","h2:f4","h8-g7","f4-e5","g7-f6","e5:g7","h6:f8","a3-b4","a5:c3"],"outcome":{"winner":"black","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:34:04.60062+00
2mnq46ck444q62	1	\N	9	{"format":1,"id":"2mnq46ck444q62","version":9,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["c3-d4","f6-g5","g3-f4","g7-f6","h2-g3","g5-h4","b2-c3","d6-c5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:34:05.026824+00
9t59hkhpnq647g	1	\N	1	{"format":1,"id":"9t59hkhpnq647g","version":1,"opponent":"computer","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:34:05.039821+00
fcx3tb436egw7q	1	\N	48	{"format":1,"id":"fcx3tb436egw7q","version":48,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["e3-d4","b6-a5","d4-c5","d6:b4","a3:c5","f6-g5","b2-a3","e7-d6","c5:e7","d8:f6","g3-h4","a5-b4","a3:c5","f6-e5","h4:f6:d4","f8-e7","c3-b4","a7-b6","c5:a7","c7-d6","b4-a5","h6-g5","d4-e5","d6:f4","a1-b2","g7-f6","h2-g3","f4:h2","d2-e3","g5-h4","a5-b6","f6-e5","f2-g3","h2:f4:d2","c1:e3","e5-f4","e3:g5","h4:f6","b2-a3","b8-c7","b6:d8","h8-g7","d8-b6","f6-e5","b6-c5","e5-f4","c5:f8:h6:e3"],"outcome":{"winner":"white","reason":"no-pieces"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:34:06.361976+00
zbn9cr23ggtruf	1	\N	1	{"format":1,"id":"zbn9cr23ggtruf","version":1,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":[],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:34:06.986013+00
rcm23cvfwbad8h	1	\N	3	{"format":1,"id":"rcm23cvfwbad8h","version":3,"opponent":"local","variant":"russian","fen":"W:WKa1,Kc1:BKb8,Kd8","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["a1-d4"],"outcome":{"winner":null,"reason":"agreement"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:34:07.142082+00
wfb7wkq93uyg7h	1	\N	6	{"format":1,"id":"wfb7wkq93uyg7h","version":6,"opponent":"computer","variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","level":"novice","seats":{"white":{"profile_id":1,"name":"Ученица"}},"moves":["34-30","17-21","31-26","19-23"],"outcome":{"winner":"black","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:34:14.371983+00
tkyn56zh252wg9	2	\N	5	{"format":1,"id":"tkyn56zh252wg9","version":5,"opponent":"computer","variant":"brazilian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":"novice","seats":{"white":{"profile_id":2,"name":"other"}},"moves":["g3-h4","b6-a5","h4-g5","f6:h4"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:34:15.221793+00
6a6qbmuw2g6agc	1	\N	5	{"format":1,"id":"6a6qbmuw2g6agc","version":5,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["a3-b4","f6-e5","b4-a5","h6-g5"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:34:06.943649+00
2wzaa9wxbxvnvn	1	\N	2	{"format":1,"id":"2wzaa9wxbxvnvn","version":2,"opponent":"local","variant":"russian","fen":"B:Wa1,c1,Kg1:Bb8,d8,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["b8-c7"],"outcome":null,"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	f	\N	2026-12-25 13:34:07.061434+00
4an84xfyhg5xmr	1	\N	5	{"format":1,"id":"4an84xfyhg5xmr","version":5,"opponent":"local","variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","level":null,"seats":{"white":{"profile_id":1,"name":"Ученица"},"black":{"profile_id":1,"name":"Ученица"}},"moves":["e3-d4","f6-e5","d4:f6"],"outcome":{"winner":"white","reason":"resignation"},"offer":null,"declined":null,"rematch_id":null,"clock":null,"coach":null}	t	\N	2026-12-25 13:34:07.121438+00
\.


--
-- Data for Name: profiles; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.profiles (id, name, local, created_at) FROM stdin;
1	Ученица	t	2026-12-25 13:33:55.164805+00
2	other	t	2026-12-25 13:33:56.750047+00
3	newcomer	t	2026-12-25 13:33:56.770103+00
4	waiting	t	2026-12-25 13:34:16.062041+00
\.


--
-- Data for Name: puzzle_ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.puzzle_ratings (variant, puzzle_id, value, deviation, volatility) FROM stdin;
\.


--
-- Data for Name: puzzle_results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.puzzle_results (profile_id, variant, puzzle_id, solved, finished, themes, rating, created_at) FROM stdin;
1	international	43trnxpb	t	t	two-for-one	994	2026-12-25 13:34:03.514813+00
1	international	63twuvga	t	t	shot free-move breakthrough	1102	2026-12-25 13:34:03.581326+00
1	international	kua2mh54	f	f	two-for-one	887	2026-12-25 13:34:03.611327+00
1	international	azsg73kv	f	f	two-for-one	776	2026-12-25 13:34:03.663759+00
1	russian	w6rlymlc	t	t	two-for-one	977	2026-12-25 13:34:11.4554+00
1	russian	pjo5lenw	t	t	shot	1086	2026-12-25 13:34:11.561327+00
1	russian	qgj77gco	f	f	two-for-one	854	2026-12-25 13:34:11.609433+00
1	russian	36vqpkg5	f	f	shot breakthrough	738	2026-12-25 13:34:11.673587+00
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
2	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.4953,"chances_after":0.4953,"punished":false,"shot":null,"clear":false,"decided":false,"move":"31-27","best":"31-27","refutation":[],"better":["31-27","17-21","33-28","11-17"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	2	{"version":1,"variant":"international","fen":"B:W27,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.5094,"chances_after":0.5094,"punished":false,"shot":null,"clear":false,"decided":false,"move":"19-23","best":"19-23","refutation":[],"better":["19-23","33-28","17-21","28x19"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	3	{"version":1,"variant":"international","fen":"W:W27,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,23","grade":"best","chances_before":0.4859,"chances_after":0.4859,"punished":false,"shot":null,"clear":false,"decided":false,"move":"37-31","best":"37-31","refutation":[],"better":["37-31","17-21","41-37","21-26"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	4	{"version":1,"variant":"international","fen":"B:W27,31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,23","grade":"blunder","chances_before":0.5141,"chances_after":0.2652,"punished":true,"shot":null,"clear":false,"decided":false,"move":"23-28","best":"14-19","refutation":["32x23","18x29","33x24","20x29","34x23","17-21","42-37","21x32","37x28"],"better":["14-19","34-30","10-14","30-25"],"themes":[],"text":{"en":"White starts with 32x23 and in 5 moves wins one man.","ru":"Белые начинают с 32x23 и за 5 ходов выигрывают одну шашку."},"advice":{"en":"Better is 14-19.","ru":"Сильнее 14-19."}}
2	5	{"version":1,"variant":"international","fen":"W:W27,31,32,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,28","grade":"best","chances_before":0.7121,"chances_after":0.7121,"punished":false,"shot":null,"clear":true,"decided":false,"move":"32x23","best":"32x23","refutation":[],"better":["32x23","18x29","33x24","20x29"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
2	6	{"version":1,"variant":"international","fen":"B:W23,27,31,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20","grade":"forced","chances_before":0.2652,"chances_after":0.2652,"punished":false,"shot":null,"clear":false,"decided":false,"move":"18x29","best":"18x29","refutation":[],"better":["18x29","33x24","20x29","34x23"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
2	7	{"version":1,"variant":"international","fen":"W:W27,31,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,20,29","grade":"good","chances_before":0.7348,"chances_after":0.7004,"punished":false,"shot":null,"clear":false,"decided":false,"move":"34x23","best":"33x24","refutation":[],"better":["33x24","20x29","34x23","17-21"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 33x24.","ru":"Сильнее 33x24."}}
6	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5,"chances_after":0.467,"punished":false,"shot":null,"clear":false,"decided":false,"move":"35-30","best":"33-28","refutation":[],"better":["33-28","17-22","28x17","12x21"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 33-28.","ru":"Сильнее 33-28."}}
6	2	{"version":1,"variant":"international","fen":"B:W30,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"good","chances_before":0.5424,"chances_after":0.4859,"punished":false,"shot":null,"clear":false,"decided":false,"move":"19-24","best":"20-25","refutation":[],"better":["20-25","40-35","15-20","45-40"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 20-25.","ru":"Сильнее 20-25."}}
6	3	{"version":1,"variant":"international","fen":"W:W30,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20,24","grade":"forced","chances_before":0.5141,"chances_after":0.5141,"punished":false,"shot":null,"clear":false,"decided":false,"move":"30x19","best":"30x19","refutation":[],"better":["30x19","14x23","33-28","9-14"],"themes":[],"text":{"en":"The only legal move.","ru":"Единственный возможный ход."},"advice":{"en":"","ru":""}}
6	4	{"version":1,"variant":"international","fen":"B:W19,31,32,33,34,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20","grade":"best","chances_before":0.4859,"chances_after":0.4859,"punished":false,"shot":null,"clear":false,"decided":false,"move":"14x23","best":"14x23","refutation":[],"better":["14x23","33-28","9-14","28x19"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
12	1	{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c3-d4","best":"c3-d4","refutation":[],"better":["c3-d4","b6-a5","d4-c5","d6:b4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
12	2	{"version":1,"variant":"russian","fen":"B:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"good","chances_before":0.5,"chances_after":0.4616,"punished":false,"shot":null,"clear":false,"decided":false,"move":"d6-c5","best":"b6-a5","refutation":[],"better":["b6-a5","d4-c5","d6:b4","a3:c5"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is b6-a5.","ru":"Сильнее b6-a5."}}
12	7	{"version":1,"variant":"russian","fen":"W:Wb4,d4,a3,e3,g3,b2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,g7,b6,d6,h6,c5,g5","grade":"blunder","chances_before":0.5574,"chances_after":0.006,"punished":true,"shot":null,"clear":false,"decided":false,"move":"g3-h4","best":"g3-f4","refutation":["f8-e7","h4:f6","g7:e5:c3:a5"],"better":["g3-f4","b6-a5","d4:b6","a5:c3","b2:d4","a7:c5","d4:b6","c7:a5"],"themes":["three-for-one","free-move"],"text":{"en":"Three for one: Black ignores the attack and plays f8-e7; you must capture, and Black takes three men for one.","ru":"Одна за три: чёрные не уходят из-под боя, а играют f8-e7; вы обязаны бить, и чёрные забирают три шашки за одну."},"advice":{"en":"Better is g3-f4.","ru":"Сильнее g3-f4."}}
12	3	{"version":1,"variant":"russian","fen":"W:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,f6,h6,c5","grade":"good","chances_before":0.5,"chances_after":0.4744,"punished":false,"shot":null,"clear":false,"decided":false,"move":"d2-c3","best":"b2-c3","refutation":[],"better":["b2-c3","f6-g5","c3-b4","b6-a5"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is b2-c3.","ru":"Сильнее b2-c3."}}
12	4	{"version":1,"variant":"russian","fen":"B:Wd4,a3,c3,e3,g3,b2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,f6,h6,c5","grade":"best","chances_before":0.5128,"chances_after":0.5128,"punished":false,"shot":null,"clear":false,"decided":false,"move":"f6-g5","best":"f6-g5","refutation":[],"better":["f6-g5","g3-h4","g5-f4","e3:g5"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
12	5	{"version":1,"variant":"russian","fen":"W:Wd4,a3,c3,e3,g3,b2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,h6,c5,g5","grade":"best","chances_before":0.5,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"c3-b4","best":"c3-b4","refutation":[],"better":["c3-b4","g5-h4","b4:d6","e7:c5"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
12	6	{"version":1,"variant":"russian","fen":"B:Wb4,d4,a3,e3,g3,b2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,h6,c5,g5","grade":"good","chances_before":0.5128,"chances_after":0.4362,"punished":false,"shot":null,"clear":false,"decided":false,"move":"e7-d6","best":"g5-h4","refutation":[],"better":["g5-h4","b4:d6","e7:c5","b2-c3"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is g5-h4.","ru":"Сильнее g5-h4."}}
16	1	{"version":1,"variant":"russian","fen":"W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"good","chances_before":0.5128,"chances_after":0.4808,"punished":false,"shot":null,"clear":false,"decided":false,"move":"e3-d4","best":"c3-d4","refutation":[],"better":["c3-d4","b6-a5","d4-c5","d6:b4"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is c3-d4.","ru":"Сильнее c3-d4."}}
16	2	{"version":1,"variant":"russian","fen":"B:Wd4,a3,c3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6","grade":"best","chances_before":0.5,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"b6-a5","best":"b6-a5","refutation":[],"better":["b6-a5","d4-c5","d6:b4","a3:c5"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
26	1	{"version":1,"variant":"russian","fen":"W:Wc3,b2,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"blunder","chances_before":0.9396,"chances_after":0.4808,"punished":false,"shot":"missed","clear":true,"decided":false,"move":"e1-f2","best":"c3-d4","refutation":["g5-h4","c3-d4","c5:e3","d2:f4"],"better":["c3-d4","c5:e3","d2:f4:h6"],"themes":["two-for-one"],"text":{"en":"You missed a shot that would win one man. The idea: two for one.","ru":"Вы не заметили удар, которым можно было выиграть одну шашку. Идея: одна за две."},"advice":{"en":"Better is c3-d4. Two for one: you give up one man with c3-d4, Black must capture, and you take two.","ru":"Сильнее c3-d4. Одна за две: вы отдаёте одну шашку ходом c3-d4, чёрные обязаны бить, и вы забираете две."}}
26	2	{"version":1,"variant":"russian","fen":"B:Wc3,b2,d2,f2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,c7,c5,g5","grade":"best","chances_before":0.5192,"chances_after":0.5192,"punished":false,"shot":null,"clear":true,"decided":false,"move":"g5-h4","best":"g5-h4","refutation":[],"better":["g5-h4","c3-d4","c5:e3","d2:f4"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
28	1	{"version":1,"variant":"international","fen":"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.4953,"chances_after":0.4953,"punished":false,"shot":null,"clear":false,"decided":false,"move":"34-30","best":"34-30","refutation":[],"better":["34-30","20-25","32-28","25x34"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
28	2	{"version":1,"variant":"international","fen":"B:W30,31,32,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20","grade":"best","chances_before":0.5,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"17-21","best":"17-21","refutation":[],"better":["17-21","31-26","20-25","26x17"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
28	3	{"version":1,"variant":"international","fen":"W:W30,31,32,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,18,19,20,21","grade":"best","chances_before":0.5,"chances_after":0.5,"punished":false,"shot":null,"clear":false,"decided":false,"move":"31-26","best":"31-26","refutation":[],"better":["31-26","20-25","26x17","12x21"],"themes":[],"text":{"en":"The best move.","ru":"Лучший ход."},"advice":{"en":"","ru":""}}
28	4	{"version":1,"variant":"international","fen":"B:W26,30,32,33,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,18,19,20,21","grade":"good","chances_before":0.5047,"chances_after":0.4906,"punished":false,"shot":null,"clear":false,"decided":false,"move":"19-23","best":"20-25","refutation":[],"better":["20-25","26x17","12x21","37-31"],"themes":[],"text":{"en":"A good move.","ru":"Хороший ход."},"advice":{"en":"Better is 20-25.","ru":"Сильнее 20-25."}}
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
1	international	board	9157ffd4	2026-12-25 13:34:03.3663+00
1	international	board	c19adc3b	2026-12-25 13:34:03.383008+00
1	international	board	c05f49e8	2026-12-25 13:34:03.39348+00
1	international	two-for-one	e26dc650	2026-12-25 13:34:03.426634+00
1	russian	board	608d2277	2026-12-25 13:34:11.189525+00
1	russian	board	fd9ee042	2026-12-25 13:34:11.221575+00
1	russian	board	9269d812	2026-12-25 13:34:11.267617+00
1	russian	two-for-one	a3b0966f	2026-12-25 13:34:11.349904+00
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


